/** For one task: what the program gets wrong, each thing once, named where a known mistake explains it. */

import { simplestFirst } from '../cases/shrink/order.ts';
import { type Suite, streamSuite } from '../cases/suite.ts';
import type { Choice, Mistake } from '../model/game.ts';
import { counterexampleFor, counterexamplesByKind } from './counterexamples.ts';
import { diagnose, fits, type Hypothesis } from './diagnose.ts';
import type { Examinee } from './examinee.ts';
import { failsUnder, hitLimit, kindOf, type Observation } from './observation.ts';
import type { Tally } from './tally.ts';

export interface Finding<Case> {
  /** Confirmed in a new process. */
  readonly seen: Observation<Case>;
  readonly choice: number;
  readonly mistake?: Mistake<Case>;
}

export interface Inquiry<Case> {
  readonly examinee: Examinee<Case>;
  readonly tally: Tally<Case>;
  readonly suite: Suite;
  readonly seed: number;
  readonly ranking: readonly number[];
}

const TIE_BREAK_POOL = 1000;
const TIE_BREAK_RUNS = 12;

/** Runs cases on which rival explanations disagree, until one is left or nothing tells them apart. */
async function tellApart<Case>(
  { examinee, seed }: Inquiry<Case>,
  task: string,
  rivals: Hypothesis<Case>[],
): Promise<Hypothesis<Case>[]> {
  const { ruleset } = examinee;
  let left = rivals;
  let runs = 0;
  for await (const test of streamSuite(ruleset.game, {
    seed,
    count: TIE_BREAK_POOL,
    tasks: [task],
    pins: ruleset.pins,
  })) {
    if (left.length <= 1 || runs >= TIE_BREAK_RUNS) break;
    const subject = ruleset.game.parse(test.input);
    const answers = left
      .slice(0, 8)
      .map(({ whole, choice }) => whole.answer(subject, ruleset.choices[choice] as Choice));
    if (new Set(answers).size === 1) continue;
    runs++;
    const [seen] = await examinee.search([test]);
    left = left.filter((each) => fits(ruleset, each, seen as Observation<Case>));
  }
  return left;
}

/** The tally drops late answers that were the engine's own; an explanation has to fit those too. */
async function fitsDropped<Case>(
  { examinee, tally, suite }: Inquiry<Case>,
  task: string,
  hypothesis: Hypothesis<Case>,
): Promise<boolean> {
  if (tally.kept.size === tally.ran) return true;
  const skipped = new Set(tally.skipped.map(({ position }) => position));
  let position = -1;
  for await (const test of suite) {
    if (++position >= tally.met) break;
    if (test.task !== task || tally.kept.has(position) || skipped.has(position)) continue;
    const outcome = { status: 'answered', output: test.expected, messages: '' } as const;
    const seen = { test, subject: examinee.ruleset.game.parse(test.input), outcome, judgements: [] };
    if (!fits(examinee.ruleset, hypothesis, seen)) return false;
  }
  return true;
}

async function explained<Case>(
  inquiry: Inquiry<Case>,
  task: string,
  onlyGiven: boolean,
): Promise<Finding<Case>[] | undefined> {
  const { examinee, tally, ranking } = inquiry;
  const observations = tally.observations(task);
  let rivals = diagnose(examinee.ruleset, task, observations, ranking);
  if (rivals.length > 1) rivals = onlyGiven ? [] : await tellApart(inquiry, task, rivals);
  const [hypothesis] = rivals;
  if (!hypothesis || !(await fitsDropped(inquiry, task, hypothesis))) return undefined;

  const { choice, parts } = hypothesis;
  const failures = observations.filter((seen) => failsUnder(seen, choice));
  const leads: Observation<Case>[] = [];
  for (const mistake of parts) {
    leads.push(
      onlyGiven
        ? (failures[0] as Observation<Case>)
        : await counterexampleFor(examinee, hypothesis, mistake, failures),
    );
  }
  const confirmed = await examinee.confirm(leads);
  if (!confirmed.every((seen) => failsUnder(seen, choice) && fits(examinee.ruleset, hypothesis, seen)))
    return undefined;
  return confirmed.map((seen, index) => ({ seen, choice, mistake: parts[index] }));
}

async function unexplained<Case>(
  { examinee, tally, ranking }: Inquiry<Case>,
  task: string,
  onlyGiven: boolean,
): Promise<Finding<Case>[]> {
  const choice = ranking[0] as number;
  const observations = tally.observations(task);
  const failures = observations.filter((seen) => failsUnder(seen, choice));
  // Limits were confirmed as they were met. One that every case hits is already shown on the simplest.
  const shrinks = (start: Observation<Case>): boolean =>
    !onlyGiven && !(hitLimit(start) && observations.every(hitLimit));
  const leads = await counterexamplesByKind(examinee, failures, choice, shrinks);

  const byKind = new Map<string, Finding<Case>>();
  for (const lead of simplestFirst(examinee.ruleset.game, leads)) {
    const kind = kindOf(lead, choice);
    if (byKind.has(kind)) continue;
    const [seen = lead] = hitLimit(lead) && failures.includes(lead) ? [] : await examinee.confirm([lead]);
    const standing = failsUnder(seen, choice) ? seen : failures.find((each) => each.outcome.status === kind);
    if (standing) byKind.set(kind, { seen: standing, choice });
  }
  const findings = [...byKind.values()];
  if (findings[0]) await examinee.lookForChance(findings[0].seen);
  return findings;
}

export async function findingsFor<Case>(inquiry: Inquiry<Case>, task: string): Promise<Finding<Case>[]> {
  const observations = inquiry.tally.observations(task);
  if (!observations.some((seen) => failsUnder(seen, inquiry.ranking[0] as number))) return [];
  const onlyGiven = observations.every(({ test }) => test.source === 'given');
  const gaveUp = inquiry.tally.skipped.some(({ test }) => test.task === task);
  return (
    (gaveUp ? undefined : await explained(inquiry, task, onlyGiven)) ?? unexplained(inquiry, task, onlyGiven)
  );
}
