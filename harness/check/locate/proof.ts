/**
 * A repair is proven when the edited program, built plainly, no longer has the failure, on the cases that ran and on
 * fresh ones that had no part in choosing it, and fails nothing that passed.
 */
import { batches } from '../../base/lists.ts';
import type { TestCase } from '../../model/case.ts';
import { otherBuild } from '../../model/other-build.ts';
import type { Program } from '../../model/program.ts';
import { answered, hitLimit, type Run } from '../../model/run.ts';
import type { Proposal } from '../../source/repairs/code.ts';
import { drawnLike, neighboursOf } from './cases.ts';
import type { Edited, Session } from './session.ts';
import type { Target } from './target.ts';

export type Proof =
  | ({ readonly isProven: true } & Edited)
  /** With what the program did, before the edit, on a case that speaks against it. */
  | { readonly isProven: false; readonly against?: Run };

const FRESH = { fast: 100, slow: 10 } as const;
/** Where no case can be made, so many of those that ran must have had no part in the choice. */
const MIN_UNSEEN = 10;
const BATCH = 100;
const SANITIZED_CASES = 8;
const MOST_UNCOVERED = 0.25;

/** The tally keeps no more than the first of the right answers, so the suite is walked again for the rest. */
async function* unkept({ checking: { tally, suite } }: Session): AsyncGenerator<TestCase> {
  const skipped = new Set(tally.skipped.map(({ position }) => position));
  let position = 0;
  for await (const test of tally.ran > tally.kept.size ? suite : []) {
    if (position >= tally.met) return;
    if (!tally.kept.has(position) && !skipped.has(position)) yield test;
    position++;
  }
}

/** Near the failing cases, and from their families, since the failure is likeliest to come back there. */
async function* fresh(session: Session, failing: readonly TestCase[]): AsyncGenerator<TestCase> {
  const [count, salt] = [FRESH[session.current.pace()], 100 + session.buildsLeft];
  const seen = new Set(session.runs.keys());
  const near = await neighboursOf(session, failing.slice(0, count / 2), count, salt);
  for (const test of [...near, ...(await drawnLike(session, failing, count, salt))])
    if (seen.size < seen.add(test.input).size) yield test;
}

/** Whether the answers together show a fault, such as a biased choice, that they did not show before. */
function hasNewRunFault(session: Session, target: Target, runs: readonly Run[]): boolean {
  const { judged, tally } = session.checking;
  // Cases that were made near a failing one are no fair sample.
  const fair = new Set(tally.runs(target.run.test.task).map(({ test }) => test.input));
  const rulesBroken = (all: readonly Run[]): string[] => {
    const own = all.filter(({ test, outcome }) => fair.has(test.input) && outcome.status === 'answered');
    const [right = [], wrong] = [true, false].map((wanted) =>
      own.filter((run) => target.isRight(run) === wanted).map(answered),
    );
    return (judged.ruleset.game.judgeRun?.(right, target.choice, wrong) ?? []).map(({ rule }) => rule);
  };
  return rulesBroken(runs).some((rule) => !rulesBroken([...session.runs.values()]).includes(rule));
}

/** A crash may hide another mistake. But an edit that only cuts the work short also ends it, and leaves most answers wrong. */
function onlyUncovers(session: Session, target: Target, runs: readonly Run[]): boolean {
  if (target.isPartial || target.fault.rule !== null || target.others.length > 0) return false;
  const touched = runs.filter(({ test }) => {
    const before = session.runs.get(test.input);
    // The old program is run on a new case only where the edited one is wrong.
    return !before || target.shows(before);
  });
  const left = touched.filter((run) => target.faultsIn(run).some(({ ofForm }) => !ofForm));
  return left.length > MOST_UNCOVERED * touched.length;
}

/** An edit may give right answers by luck, as by reading the zero that lies before an array. */
async function addsHazard(
  session: Session,
  edits: readonly Proposal[],
  tests: readonly TestCase[],
): Promise<boolean> {
  const before = await session.built('sanitized');
  const after =
    before && (await otherBuild(session.checking.judged.program, 'sanitized', session.copyWith(edits)));
  if (!before || !after) return false;
  const inputs = tests.slice(0, SANITIZED_CASES).map(({ input }) => input);
  const outcomes = await after.search.answer(inputs).finally(() => after.close());
  const suspect = inputs.filter((_, at) => outcomes[at]?.hazard?.isUndefined);
  return suspect.length > 0 && (await before.search.answer(suspect)).some(({ hazard }) => !hazard);
}

async function proofOf(
  session: Session,
  target: Target,
  edits: readonly Proposal[],
  edited: Program,
  used: ReadonlySet<string>,
): Promise<Proof> {
  const { latest: own } = target;
  const [confirmed] = await session.run(edited.fresh, [own.test]);
  if (!confirmed || !target.isMended(own, confirmed)) return { isProven: false };

  const runs = [confirmed];
  // All its answers have to fit the same readings.
  let choices = session.checking.judged.ruleset.choices.filter((choice) =>
    target.allowsUnder(choice, own, confirmed),
  );
  const ran = [...session.runs.values()].filter((run) => run.test.input !== own.test.input);
  const failing = ran.filter((run) => target.shows(run)).map(({ test }) => test);
  // Another failure's time-out would be waited for again, and can get no worse.
  const rest = ran.filter((run) => !target.shows(run) && !hitLimit(run)).map(({ test }) => test);
  for (const tests of [failing, rest, unkept(session), fresh(session, [own.test, ...failing])]) {
    for await (const batch of batches(tests, BATCH)) {
      const after = await session.run(edited.search, batch);
      runs.push(...after);
      const wrong = after.filter((run) => choices.some((choice) => !target.isRight(run, choice)));
      const unknown = wrong.flatMap(({ test }) => (session.runs.has(test.input) ? [] : test));
      for (const run of await session.run(session.current.search, unknown))
        session.runs.set(run.test.input, run);
      for (const run of wrong) {
        const was = session.runs.get(run.test.input);
        choices = choices.filter((choice) => was && target.allowsUnder(choice, was, run));
        if (choices.length === 0) return { isProven: false, against: was };
      }
      if (after.length < batch.length) return { isProven: false };
    }
  }
  const canDraw = session.checking.judged.ruleset.game.families.length > 0;
  const isTested = canDraw || runs.filter(({ test }) => !used.has(test.input)).length >= MIN_UNSEEN;
  const holds =
    isTested &&
    !onlyUncovers(session, target, runs) &&
    !hasNewRunFault(session, target, runs) &&
    !(await addsHazard(session, edits, [own.test, ...failing]));
  return holds ? { isProven: true, edits, program: edited, runs } : { isProven: false };
}

/** `used` are the inputs that had a part in choosing the edits. The program of a proof is the caller's to close. */
export async function prove(
  session: Session,
  target: Target,
  edits: readonly Proposal[],
  used: ReadonlySet<string>,
  built?: Program,
): Promise<Proof> {
  const program = built ?? (await session.build(session.copyWith(edits)));
  let proof: Proof = { isProven: false };
  try {
    if (program) proof = await proofOf(session, target, edits, program, used);
    return proof;
  } finally {
    if (!proof.isProven) await program?.close();
  }
}
