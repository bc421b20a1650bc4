/** One case with what a program did on it, judged under every accepted reading. */

import type { TestCase } from '../cases/suite.ts';
import type { Answered, Judgement } from '../model/game.ts';
import type { Outcome } from '../model/program.ts';
import { pointsTouched, type Ruleset } from '../model/readings.ts';

export interface Observation<Case = unknown> {
  readonly test: TestCase;
  readonly subject: Case;
  readonly outcome: Outcome;
  /** One for each of the ruleset's choices; none when the program gave no answer. */
  readonly judgements: readonly Judgement[];
}

export function observe<Case>(
  ruleset: Ruleset<Case>,
  test: TestCase,
  subject: Case,
  outcome: Outcome,
): Observation<Case> {
  if (outcome.status !== 'answered') return { test, subject, outcome, judgements: [] };
  const points = pointsTouched(ruleset.game, subject, test.task);
  const judged = new Map<string, Judgement>();
  const judgements = ruleset.choices.map((choice) => {
    const key = points.map((id) => choice[id]).join();
    const judgement = judged.get(key) ?? ruleset.game.judge(subject, outcome.output, choice, test.expected);
    judged.set(key, judgement);
    return judgement;
  });
  return { test, subject, outcome, judgements };
}

/** `choice` is a position among the ruleset's choices. */
export function failsUnder({ judgements }: Observation, choice: number): boolean {
  return judgements[choice]?.right !== true;
}

/** It neither answered nor crashed: it ran into a limit, or its task did not compile. */
export function hitLimit({ outcome }: Observation): boolean {
  return outcome.status !== 'answered' && outcome.status !== 'runtime-error';
}

/** Wrong whichever way the open points are read. */
export function failsOutright({ judgements }: Observation): boolean {
  return judgements.every((judgement) => !judgement.right);
}

/** What has to stay the same while a failure shrinks. */
export function symptomOf({ outcome, judgements }: Observation, choice: number): string | undefined {
  const judgement = judgements[choice];
  if (!judgement) return outcome.status;
  return judgement.right ? undefined : `answered: ${judgement.symptom ?? judgement.rule}`;
}

/** Failures of one kind share a counterexample. */
export function kindOf({ outcome, judgements }: Observation, choice: number): string {
  const judgement = judgements[choice];
  return judgement?.right === false ? `${judgement.rule} ${judgement.cause ?? ''}` : outcome.status;
}

/** What a known mistake has to predict: the output, or null for a crash or a hang. */
export function outputOf({ outcome }: Observation): string | null {
  return outcome.status === 'answered' ? outcome.output : null;
}

/** A case that is not part of the suite, made from one that is. */
export async function derivedTest<Case>(
  ruleset: Ruleset<Case>,
  from: TestCase,
  subject: Case,
): Promise<TestCase> {
  const expected = await ruleset.game.solve(subject, ruleset.pins);
  return { ...from, input: ruleset.game.print(subject), expected };
}

/** As the game's judges of a whole run take it. */
export function answered<Case>({ subject, outcome }: Observation<Case>): Answered<Case> {
  return { case: subject, output: outcome.output };
}
