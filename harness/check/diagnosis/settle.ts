/** Settles a diagnosis with further runs, so that only what they bear out is named. */

import { type Suite, streamSuite } from '../../cases/suite.ts';
import type { Choice, Game, Mistake } from '../../model/game.ts';
import { failsUnder, hitLimit, type Run } from '../../model/run.ts';
import type { JudgedProgram } from '../judged-program.ts';
import type { Tally } from '../tally.ts';
import { diagnose } from './diagnose.ts';
import { answerOf, FIT, fitOf, type Hypothesis, replacing, sameAnswer } from './hypothesis.ts';
import { PROOF } from './proof.ts';

export interface Inquiry<Case> {
  readonly judged: JudgedProgram<Case>;
  readonly tally: Tally<Case>;
  readonly suite: Suite;
  readonly seed: number;
  readonly ranking: readonly Choice[];
}

export interface Diagnosis<Case> extends Hypothesis<Case> {
  /** The parts that no other known mistake could stand in for. */
  readonly named: readonly Mistake<Case>[];
}

const FURTHER = { pool: 1000, runs: 12, rivals: 8, rounds: 3 };

/** Runs further cases, out of a pool, while `isWanted` asks for them. */
async function* furtherRuns<Case>(
  { judged, seed }: Inquiry<Case>,
  task: string,
  isWanted: (instance: Case, expected: string) => boolean,
): AsyncGenerator<Run<Case>> {
  const { game, pins } = judged.ruleset;
  let runs = 0;
  for await (const test of streamSuite(game, { seed: seed + 1, count: FURTHER.pool, tasks: [task], pins })) {
    if (!isWanted(game.parse(test.input), test.expected)) continue;
    const [run] = (await judged.search([test])) as [Run<Case>];
    if (hitLimit(run)) return;
    yield run;
    if (++runs >= FURTHER.runs) return;
  }
}

/** Runs cases on which rival explanations disagree, until one is left or nothing tells them apart. */
async function tellApart<Case>(
  inquiry: Inquiry<Case>,
  task: string,
  rivals: Hypothesis<Case>[],
): Promise<Hypothesis<Case>[]> {
  let left = rivals;
  const differ = (instance: Case): boolean =>
    new Set(left.slice(0, FURTHER.rivals).map(({ whole, choice }) => whole?.answer(instance, choice))).size >
    1;
  for await (const run of furtherRuns(inquiry, task, differ)) {
    const fits = left.map((each) => fitOf(inquiry.judged.ruleset.game, each, run));
    left = left.filter((_, index) => fits[index] === Math.max(...fits));
    if (left.length === 1) break;
  }
  return left;
}

/** The parts that so few runs bear out that they may fit by chance. */
function thinParts<Case>(
  game: Game<Case>,
  hypothesis: Hypothesis<Case>,
  runs: readonly Run<Case>[],
): Mistake<Case>[] {
  const failures = runs.filter((run) => failsUnder(run, hypothesis.choice));
  return hypothesis.parts.filter((part) => {
    const rest = replacing(game, hypothesis, part);
    let support = 0;
    const bearsOut = (run: Run<Case>): boolean =>
      !rest || fitOf(game, rest, run) < fitOf(game, hypothesis, run);
    return !failures.some((run) => bearsOut(run) && ++support >= PROOF.runs);
  });
}

/** A run that goes against one of these parts, on a case where it would show. */
async function refutation<Case>(
  inquiry: Inquiry<Case>,
  task: string,
  hypothesis: Hypothesis<Case>,
  parts: readonly Mistake<Case>[],
): Promise<Run<Case> | undefined> {
  const { game } = inquiry.judged.ruleset;
  const { whole, choice } = hypothesis;
  const shows = (instance: Case, expected: string): boolean =>
    parts.some((part) => {
      const output = part.answer(instance, choice);
      const rest = replacing(game, hypothesis, part)?.whole;
      if (rest) return !sameAnswer(whole?.answer(instance, choice) ?? null, rest.answer(instance, choice));
      return output === null || !game.judge(instance, output, choice, expected).right;
    });
  for await (const run of furtherRuns(inquiry, task, shows))
    if (fitOf(game, hypothesis, run) === FIT.none) return run;
  return undefined;
}

/** The tally drops late answers that were the engine's own; an explanation has to fit those too. */
async function fitsDropped<Case>(
  { judged, tally, suite }: Inquiry<Case>,
  task: string,
  hypothesis: Hypothesis<Case>,
): Promise<boolean> {
  if (tally.kept.size === tally.ran) return true;
  const { game } = judged.ruleset;
  const skipped = new Set(tally.skipped.map(({ position }) => position));
  let position = -1;
  for await (const test of suite) {
    if (++position >= tally.met) break;
    if (test.task !== task || tally.kept.has(position) || skipped.has(position)) continue;
    const outcome = { status: 'answered', output: test.expected, messages: '' } as const;
    const run = { test, instance: game.parse(test.input), outcome, judgements: new Map() };
    if (fitOf(game, hypothesis, run) !== FIT.whole) return false;
  }
  return true;
}

/** With `onlyGiven`, no case but the suite's may be run. */
export async function diagnosisOf<Case>(
  inquiry: Inquiry<Case>,
  task: string,
  onlyGiven: boolean,
): Promise<Diagnosis<Case> | undefined> {
  const { judged, tally, ranking } = inquiry;
  const { game } = judged.ruleset;
  // Where cases were given up on, those that hit the limit are too few to speak for the rest.
  const gaveUp = tally.skipped.some(({ test }) => test.task === task);
  const runs = tally.runs(task).filter((run) => !(gaveUp && hitLimit(run)));
  for (let round = 0; round < FURTHER.rounds && runs.length > 0; round++) {
    let rivals = diagnose(judged.ruleset, task, runs, ranking);
    if (rivals.length > 1) rivals = onlyGiven ? [] : await tellApart(inquiry, task, rivals);
    const [best, ...others] = rivals;
    if (!best) return undefined;
    const thin = thinParts(game, best, runs);
    if (thin.length > 0 && onlyGiven) return undefined;
    const against = thin.length > 0 && (await refutation(inquiry, task, best, thin));
    if (against) {
      runs.push(against);
      continue;
    }
    if (!(await fitsDropped(inquiry, task, best))) return undefined;
    const twins = others.filter((other) =>
      runs.every((run) => sameAnswer(answerOf(other, run), answerOf(best, run))),
    );
    return { ...best, named: best.parts.filter((part) => twins.every(({ parts }) => parts.includes(part))) };
  }
  return undefined;
}
