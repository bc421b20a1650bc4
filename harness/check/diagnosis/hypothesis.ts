/** Known mistakes in one program, and how well they predict what a submission did. */

import { sameOutput } from '../../base/text.ts';
import { breachesOf, faultsOf, kindOf } from '../../model/fault.ts';
import type { Choice, Game, Mistake } from '../../model/game.ts';
import { outputOf, type Run } from '../../model/run.ts';

export interface Hypothesis<Case> {
  /** In the game's order. With none, it says that the program is right. */
  readonly parts: readonly Mistake<Case>[];
  /** The parts in one program. */
  readonly whole: Mistake<Case> | undefined;
  readonly choice: Choice;
}

/** A hypothesis predicts a run not at all, but for a fault of form, or wholly. */
export const FIT = { none: 0, butForm: 1, whole: 2 } as const;

/** Undefined where the parts exclude each other. */
export function hypothesisOf<Case>(
  game: Game<Case>,
  given: readonly Mistake<Case>[],
  choice: Choice,
): Hypothesis<Case> | undefined {
  const parts = given.toSorted((one, other) => game.mistakes.indexOf(one) - game.mistakes.indexOf(other));
  let [whole] = parts;
  for (const part of parts.slice(1)) whole &&= game.combine?.(whole, part);
  return whole || parts.length === 0 ? { parts, whole, choice } : undefined;
}

/** The same with `part` left out, and `others` in its place. */
export function replacing<Case>(
  game: Game<Case>,
  { parts, choice }: Hypothesis<Case>,
  part: Mistake<Case> | undefined,
  ...others: Mistake<Case>[]
): Hypothesis<Case> | undefined {
  if (others.some((other) => parts.includes(other))) return undefined;
  return hypothesisOf(game, [...parts.filter((each) => each !== part), ...others], choice);
}

/** Null for a crash. */
export function answerOf<Case>({ whole, choice }: Hypothesis<Case>, run: Run<Case>): string | null {
  return whole ? whole.answer(run.instance, choice) : run.test.expected;
}

export function sameAnswer(one: string | null, other: string | null): boolean {
  return one === null || other === null ? one === other : sameOutput(one, other);
}

export function predictsExactly<Case>(hypothesis: Hypothesis<Case>, run: Run<Case>): boolean {
  return sameAnswer(answerOf(hypothesis, run), outputOf(run));
}

export function fitOf<Case>(game: Game<Case>, hypothesis: Hypothesis<Case>, run: Run<Case>): number {
  const { whole, choice } = hypothesis;
  const judgement = run.judgements.get(choice);
  const predicts = (output: string | null): boolean =>
    whole
      ? (whole.explains?.(run.instance, output, choice) ?? sameAnswer(answerOf(hypothesis, run), output))
      : output !== null && game.judge(run.instance, output, choice, run.test.expected).right;
  if (whole ? predicts(outputOf(run)) : judgement?.right) return FIT.whole;
  const readAs = judgement?.right === false ? judgement.readAs : undefined;
  return readAs !== undefined && predicts(readAs) ? FIT.butForm : FIT.none;
}

/** The kinds of fault that a program with these mistakes would have on this run's case. */
export function kindsPredicted<Case>(
  game: Game<Case>,
  hypothesis: Hypothesis<Case>,
  run: Run<Case>,
): string[] {
  const output = hypothesis.whole ? answerOf(hypothesis, run) : null;
  if (output === null) return [];
  return breachesOf(game.judge(run.instance, output, hypothesis.choice, run.test.expected)).map(kindOf);
}

/** A mistake may allow any answer where no rule says what it does. That is no evidence for it. */
export function predictsFault<Case>(game: Game<Case>, hypothesis: Hypothesis<Case>, run: Run<Case>): boolean {
  if (predictsExactly(hypothesis, run)) return true;
  const predicted = kindsPredicted(game, hypothesis, run);
  return faultsOf(run, hypothesis.choice).some((fault) => predicted.includes(kindOf(fault)));
}
