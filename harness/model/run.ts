/** One case with what a program did on it, judged under every accepted reading. */

import type { TestCase } from './case.ts';
import type { Answered, Choice, Game, Judgement } from './game.ts';
import type { Outcome } from './program.ts';
import { pointsTouched, type Ruleset } from './readings.ts';

export interface Run<Case = unknown> {
  readonly test: TestCase;
  readonly instance: Case;
  readonly outcome: Outcome;
  /** Under each of the ruleset's choices; none when the program gave no answer. */
  readonly judgements: ReadonlyMap<Choice, Judgement>;
}

function inFamily(judgement: Judgement, { rule }: TestCase): Judgement {
  if (judgement.right || !judgement.byFamily || rule === null || rule === judgement.rule) return judgement;
  return { ...judgement, rule, weak: false, suspects: [] };
}

export function runOf<Case>(
  ruleset: Ruleset<Case>,
  test: TestCase,
  instance: Case,
  outcome: Outcome,
): Run<Case> {
  const { game, choices } = ruleset;
  const judgements = new Map<Choice, Judgement>();
  if (outcome.status !== 'answered') return { test, instance, outcome, judgements };
  const points = choices.length > 1 ? pointsTouched(game, instance, test.task) : [];
  const judged = new Map<string, Judgement>();
  for (const choice of choices) {
    const key = points.map((id) => choice[id]).join();
    const judgement =
      judged.get(key) ?? inFamily(game.judge(instance, outcome.output, choice, test.expected), test);
    judged.set(key, judgement);
    judgements.set(choice, judgement);
  }
  return { test, instance, outcome, judgements };
}

export function failsUnder({ judgements }: Run, choice: Choice): boolean {
  return judgements.get(choice)?.right !== true;
}

/** It neither answered nor crashed: it ran into a limit, or its task did not compile. */
export function hitLimit({ outcome }: Pick<Run, 'outcome'>): boolean {
  return outcome.status !== 'answered' && outcome.status !== 'runtime-error';
}

export function isGrouped({ test }: Run): boolean {
  return Boolean(test.groups?.length);
}

/** Wrong whichever way the open points are read. */
export function failsOutright({ judgements }: Run): boolean {
  return [...judgements.values()].every((judgement) => !judgement.right);
}

/** What a known mistake has to predict: the output, or null for a crash or a hang. */
export function outputOf({ outcome }: Run): string | null {
  return outcome.status === 'answered' ? outcome.output : null;
}

/** A case that is not part of the suite, made from one that is. */
export async function derivedTest<Case>(
  ruleset: Ruleset<Case>,
  from: TestCase,
  instance: Case,
): Promise<TestCase> {
  const expected = await ruleset.game.solve(instance, ruleset.pins);
  const { groups, ...origin } = from;
  return { ...origin, input: ruleset.game.print(instance), expected };
}

/** As the game's judges of a whole run take it. */
export function answered<Case>({ instance, outcome }: Run<Case>): Answered<Case> {
  return { case: instance, output: outcome.output };
}

/** Where several answers are right, two texts may differ and still be the same behaviour. */
export function mayDiffer<Case>(game: Game<Case>, first: Run<Case>, second: Run<Case>): boolean {
  return game.hasSeveralAnswers?.(first.instance) === true && failsOutright(first) === failsOutright(second);
}
