/** The cases that may become judge tests, and the wrong solvers that a set of tests has to catch. */

import type { TestCase } from '../../model/case.ts';
import type { Choice, Game, Mistake } from '../../model/game.ts';
import { appliesTo, taskOf } from '../../model/parts.ts';
import type { Outcome } from '../../model/program.ts';
import { choicesOn, unfairPoints, unpinnedPoints } from '../../model/readings.ts';
import type { Run } from '../../model/run.ts';
import { failsOutright, runOf } from '../../model/run.ts';
import type { Edit } from '../../source/edit.ts';

export interface Candidate<Case> extends TestCase {
  readonly instance: Case;
  /** What each suspect that is wrong on it does. */
  readonly catches: ReadonlyMap<SuspectName, Outcome>;
  readonly situations: readonly string[];
  /** The sentences of the boundaries that it reaches. */
  readonly boundaries: readonly string[];
  /** Those of them on which its answer was seen to hang. */
  readonly decisive?: readonly string[];
  /** Those that a right program takes on it. Absent where it was not traced. */
  readonly branches?: readonly string[];
}

/** A known mistake, a teacher's wrong program or a mutant of the solution, as a report names it. */
export interface SuspectName {
  readonly kind: 'mistake' | 'program' | 'mutant';
  readonly id: string;
  readonly rule: string | null;
  readonly sentence: string;
  /** What makes a mutant. */
  readonly edit?: Pick<Edit, 'kind' | 'file' | 'line' | 'before' | 'after'>;
}

export interface Suspect<Case> {
  readonly name: SuspectName;
  /** Its run on each case where it is wrong, and undefined where it is right. May stop early. */
  failures(cases: readonly Candidate<Case>[]): Promise<(Run<Case> | undefined)[]>;
}

/** A judge has one answer per test, so a test may not touch even the open points that `check` lets pass. */
export function isFair<Case>(game: Game<Case>, instance: Case, pins: Choice): boolean {
  return game.whyNotAllowed?.(instance) === undefined && unfairPoints(game, instance, pins).length === 0;
}

export function unexamined<Case>(test: TestCase, instance: Case): Candidate<Case> {
  return { ...test, instance, catches: new Map(), situations: [], boundaries: [] };
}

export async function candidateOf<Case>(
  game: Game<Case>,
  instance: Case,
  pins: Choice,
  from: Pick<TestCase, 'source' | 'rule' | 'draw'>,
): Promise<Candidate<Case>> {
  const { source, rule, draw } = from;
  const [input, task] = [game.print(instance), taskOf(game, instance)];
  return unexamined(
    { input, expected: await game.solve(instance, pins), task, source, rule, draw },
    instance,
  );
}

/** Judged as an exported test is: under the pins, and under any reading that the output validator allows. */
export function exportedRun<Case>(
  game: Game<Case>,
  test: Candidate<Case>,
  outcome: Outcome,
  pins: Choice,
): Run<Case> {
  const { instance } = test;
  const run = runOf({ game, pins, choices: [pins] }, test, instance, outcome);
  if (!failsOutright(run) || unfairPoints(game, instance, pins).length > 0) return run;
  const others = choicesOn(game, unpinnedPoints(game, instance, pins), pins).slice(1);
  return others.length > 0 ? runOf({ game, pins, choices: [pins, ...others] }, test, instance, outcome) : run;
}

export function knownMistakes<Case>(
  game: Game<Case>,
  tasks: readonly string[],
  pins: Choice,
): Suspect<Case>[] {
  /** Many mistakes give one case the same wrong answer. */
  const judged = new WeakMap<Candidate<Case>, Map<string | null, Run<Case> | undefined>>();
  function failure(mistake: Mistake<Case>, test: Candidate<Case>): Run<Case> | undefined {
    const output = appliesTo(mistake, test.task) ? mistake.answer(test.instance, pins) : test.expected;
    if (output === test.expected) return undefined;
    const known = judged.get(test) ?? new Map();
    if (!known.has(output)) judged.set(test, known.set(output, failureWith(output, test)));
    return known.get(output);
  }
  function failureWith(output: string | null, test: Candidate<Case>): Run<Case> | undefined {
    const status = output === null ? 'runtime-error' : 'answered';
    const run = exportedRun(game, test, { status, output: output ?? '', messages: '' }, pins);
    return failsOutright(run) ? run : undefined;
  }
  return game.mistakes
    .filter((mistake) => !mistake.onlyInRuns && tasks.some((task) => appliesTo(mistake, task)))
    .map((mistake) => ({
      name: { kind: 'mistake', id: mistake.id, rule: mistake.rule, sentence: mistake.sentence },
      failures: async (cases) => cases.map((test) => failure(mistake, test)),
    }));
}

/** Finds what each case catches and what happens in it. */
export async function examine<Case, Each extends Candidate<Case>>(
  game: Game<Case>,
  cases: readonly Each[],
  suspects: readonly Suspect<Case>[],
): Promise<Each[]> {
  const examined = cases.map((each) => ({
    ...each,
    catches: new Map(),
    situations: [...new Set(game.situations?.(each.instance))],
  }));
  for (const { name, failures } of suspects) {
    for (const [at, run] of (await failures(cases)).entries())
      if (run) examined[at]?.catches.set(name, run.outcome);
  }
  return examined;
}
