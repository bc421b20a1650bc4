/** For one task: what the program gets wrong, each thing once, named where a known mistake explains it. */

import { simplestFirst } from '../cases/shrink/order.ts';
import { type Suite, streamSuite } from '../cases/suite.ts';
import type { Choice, Mistake } from '../model/game.ts';
import { failsUnder, hitLimit, kindOf, type Run } from '../model/run.ts';
import { counterexampleFor, counterexamplesByKind } from './counterexamples.ts';
import { diagnose, fits, type Hypothesis } from './diagnose.ts';
import type { JudgedProgram } from './judged-program.ts';
import type { Tally } from './tally.ts';

export interface Finding<Case> {
  /** Confirmed in a new process. */
  readonly run: Run<Case>;
  readonly choice: Choice;
  readonly mistake?: Mistake<Case>;
}

export interface Inquiry<Case> {
  readonly judged: JudgedProgram<Case>;
  readonly tally: Tally<Case>;
  readonly suite: Suite;
  readonly seed: number;
  readonly ranking: readonly Choice[];
}

const TIE_BREAK_POOL = 1000;
const TIE_BREAK_RUNS = 12;

/** Runs cases on which rival explanations disagree, until one is left or nothing tells them apart. */
async function tellApart<Case>(
  { judged, seed }: Inquiry<Case>,
  task: string,
  rivals: Hypothesis<Case>[],
): Promise<Hypothesis<Case>[]> {
  const { ruleset } = judged;
  let left = rivals;
  let runs = 0;
  for await (const test of streamSuite(ruleset.game, {
    seed,
    count: TIE_BREAK_POOL,
    tasks: [task],
    pins: ruleset.pins,
  })) {
    if (left.length <= 1 || runs >= TIE_BREAK_RUNS) break;
    const instance = ruleset.game.parse(test.input);
    const answers = left.slice(0, 8).map(({ whole, choice }) => whole.answer(instance, choice));
    if (new Set(answers).size === 1) continue;
    runs++;
    const [run] = await judged.search([test]);
    left = left.filter((each) => fits(each, run as Run<Case>));
  }
  return left;
}

/** The tally drops late answers that were the engine's own; an explanation has to fit those too. */
async function fitsDropped<Case>(
  { judged, tally, suite }: Inquiry<Case>,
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
    const run = { test, instance: judged.ruleset.game.parse(test.input), outcome, judgements: new Map() };
    if (!fits(hypothesis, run)) return false;
  }
  return true;
}

async function explained<Case>(
  inquiry: Inquiry<Case>,
  task: string,
  onlyGiven: boolean,
): Promise<Finding<Case>[] | undefined> {
  const { judged, tally, ranking } = inquiry;
  const runs = tally.runs(task);
  let rivals = diagnose(judged.ruleset, task, runs, ranking);
  if (rivals.length > 1) rivals = onlyGiven ? [] : await tellApart(inquiry, task, rivals);
  const [hypothesis] = rivals;
  if (!hypothesis || !(await fitsDropped(inquiry, task, hypothesis))) return undefined;

  const { choice, parts } = hypothesis;
  const failures = runs.filter((run) => failsUnder(run, choice));
  const leads: Run<Case>[] = [];
  for (const mistake of parts) {
    leads.push(
      onlyGiven ? (failures[0] as Run<Case>) : await counterexampleFor(judged, hypothesis, mistake, failures),
    );
  }
  const confirmed = await judged.confirm(leads);
  if (!confirmed.every((run) => failsUnder(run, choice) && fits(hypothesis, run))) return undefined;
  return confirmed.map((run, index) => ({ run, choice, mistake: parts[index] }));
}

async function unexplained<Case>(
  { judged, tally, ranking }: Inquiry<Case>,
  task: string,
  onlyGiven: boolean,
): Promise<Finding<Case>[]> {
  const choice = ranking[0] as Choice;
  const runs = tally.runs(task);
  const failures = runs.filter((run) => failsUnder(run, choice));
  // Limits were confirmed as they were met. One that every case hits is already shown on the simplest.
  const shrinks = (start: Run<Case>): boolean => !onlyGiven && !(hitLimit(start) && runs.every(hitLimit));
  const leads = await counterexamplesByKind(judged, failures, choice, shrinks);

  const byKind = new Map<string, Finding<Case>>();
  for (const lead of simplestFirst(judged.ruleset.game, leads)) {
    const kind = kindOf(lead, choice);
    if (byKind.has(kind)) continue;
    const [run = lead] = hitLimit(lead) && failures.includes(lead) ? [] : await judged.confirm([lead]);
    const standing = failsUnder(run, choice) ? run : failures.find((each) => each.outcome.status === kind);
    if (standing) byKind.set(kind, { run: standing, choice });
  }
  const findings = [...byKind.values()];
  // Chance is the likeliest cause of a wrong answer that nothing explains.
  const first = findings[0]?.run;
  if (first?.outcome.status === 'answered')
    await judged.repeat(first, judged.program.pace() === 'fast' ? 8 : 3);
  return findings;
}

export async function findingsFor<Case>(inquiry: Inquiry<Case>, task: string): Promise<Finding<Case>[]> {
  const runs = inquiry.tally.runs(task);
  if (!runs.some((run) => failsUnder(run, inquiry.ranking[0] as Choice))) return [];
  const onlyGiven = runs.every(({ test }) => test.source === 'given');
  const gaveUp = inquiry.tally.skipped.some(({ test }) => test.task === task);
  const named = gaveUp ? undefined : await explained(inquiry, task, onlyGiven);
  return named ?? (inquiry.judged.outdated ? [] : unexplained(inquiry, task, onlyGiven));
}
