/** Looks for undefined behaviour: on the case of each failure, and on some of the cases that passed. */
import type { TestCase } from '../../model/case.ts';
import type { Choice } from '../../model/game.ts';
import { hazardNote } from '../../model/hazard-note.ts';
import type { Note, Outcome } from '../../model/program.ts';
import { screened } from '../../model/readings.ts';
import { failsOutright, type Run, runOf } from '../../model/run.ts';
import type { Charge } from '../charges.ts';
import type { JudgedProgram } from '../judged-program.ts';
import type { Tally } from '../tally.ts';
import { type Cause, type Sanitizers, samePlace } from './sanitizers.ts';
import { worded } from './words.ts';

/** A sanitized run costs as much as twenty plain ones. */
const CASES = { examples: 10, spread: 30, largest: 8, telling: 60 };
const MAX_FAILURES = 12;
/** Small, since a report takes as long again as a batch. */
const BATCH = 8;
/** Passing cases that the sanitized build gets wrong, with no cause to be found. */
const MAX_FALSE_LEADS = 3;

export interface Sanitized {
  readonly charges: Charge[];
  /** What the program gets away with, and the run in which it does. */
  readonly breach?: { readonly note: Note; readonly run: Run };
}

export interface Evidence {
  readonly judged: JudgedProgram<unknown>;
  readonly tally: Tally<unknown>;
  readonly choice: Choice;
  /** Cases that between them reach all the code that the guided search reached. */
  readonly telling: readonly TestCase[];
}

function spread<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(most, items.length);
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)] as Item);
}

/** The shortest first, so that the first finding has a small input. */
function passingCases({ tally, choice, telling }: Evidence): TestCase[] {
  const byLength = (first: TestCase, second: TestCase): number => first.input.length - second.input.length;
  const passed = tally.accepted(choice).map(({ test }) => test);
  const chosen = [
    ...passed.filter(({ source }) => source === 'example').slice(0, CASES.examples),
    ...spread(passed.toSorted(byLength), CASES.spread),
    ...passed.toSorted(byLength).slice(-CASES.largest),
    ...spread(telling, CASES.telling),
  ];
  return [...new Map(chosen.map((test) => [test.input, test])).values()].sort(byLength);
}

async function explained(sanitizers: Sanitizers, charge: Charge): Promise<Charge> {
  const { failure, run } = charge;
  if (!run) return charge;
  const [filled] = await sanitizers.run([run.test.input]);
  const cause = filled && (await sanitizers.causeOf(run.test.input, filled, run.outcome));
  // An abort or a full stack explains only a crash.
  if (!cause || (isDefined(cause) && run.outcome.status !== 'runtime-error')) return charge;
  const { clause, found } = worded(cause, sanitizers.program);
  const reason = `${failure.reason} On this input the program ${clause}.`;
  return { ...charge, failure: { ...failure, reason, ...(found && { sanitizer: found }) } };
}

const isDefined = (cause: Cause): boolean => 'what' in cause && !cause.isUndefined;

async function firstBreach(
  sanitizers: Sanitizers,
  evidence: Evidence,
): Promise<{ cause: Cause; run: Run } | undefined> {
  const { ruleset, habits, program } = evidence.judged;
  const judge = (test: TestCase, outcome: Outcome): Run =>
    habits.excuse(runOf(ruleset, test, ruleset.game.parse(test.input), outcome));
  const waiting = passingCases(evidence);
  let falseLeads = 0;
  while (waiting.length > 0) {
    const batch = waiting.splice(0, BATCH);
    const outcomes = await sanitizers.run(batch.map(({ input }) => input));
    for (const [at, filled] of outcomes.entries()) {
      const test = batch[at] as TestCase;
      if (filled.status === 'time-limit') return undefined;
      if (!failsOutright(judge(test, filled))) continue;
      // A case of the guided search has met neither the plain build nor the whole screen.
      const run = judge(test, (await program.fresh.answer([test.input]))[0] as Outcome);
      const counts = !failsOutright(run) && (await screened(ruleset.game, [run])).length > 0;
      const cause = counts ? await sanitizers.causeOf(test.input, filled, run.outcome) : undefined;
      if (cause && !isDefined(cause)) return { cause, run };
      if (++falseLeads >= MAX_FALSE_LEADS) return undefined;
    }
  }
  return undefined;
}

export async function sanitize(
  sanitizers: Sanitizers,
  evidence: Evidence,
  found: readonly Charge[],
): Promise<Sanitized> {
  if (evidence.judged.outdated || !(await sanitizers.exist())) return { charges: [...found] };
  const charges: Charge[] = [];
  for (const [at, charge] of found.entries())
    charges.push(at < MAX_FAILURES ? await explained(sanitizers, charge) : charge);
  const breach = await firstBreach(sanitizers, evidence);
  if (!breach) return { charges };
  const { run } = breach;
  const { clause, found: place } = worded(breach.cause, sanitizers.program);
  const isTold = ({ failure }: Charge): boolean =>
    place ? samePlace(failure.sanitizer, place) : failure.reason.includes(clause);
  if (charges.some(isTold)) return { charges };
  const text = hazardNote(evidence.judged.ruleset.game, run.test.input, clause);
  return { charges, breach: { note: { text, breaksContract: true }, run } };
}
