import type { Invariant, Solver } from '../../harness/model/game.ts';

type Eventually<Value> = Value | Promise<Value>;

/** True when a law holds, or does not apply. Otherwise false, or a sentence that says more. */
type Finding = boolean | string;

export type Law<Case, RuleId extends string, Seen extends readonly unknown[]> = (
  id: string,
  rule: RuleId,
  sentence: string,
  holds: (...seen: Seen) => Eventually<Finding>,
) => Invariant<Case>;

/** A way to state laws about what `observe` sees of a case. It gives undefined for a case that they leave alone. */
export function lawsOver<Case, RuleId extends string, Seen extends readonly unknown[]>(
  observe: (instance: Case, solve: Solver<Case>) => Eventually<Seen | undefined>,
): Law<Case, RuleId, Seen> {
  return (id, rule, sentence, holds) => ({
    id,
    rule,
    sentence,
    async check(instance, solve) {
      const seen = await observe(instance, solve);
      const finding = seen === undefined || (await holds(...seen));
      return finding === true ? undefined : finding || `This does not hold: ${sentence}`;
    },
  });
}

/** The law that parsing and printing are inverses. */
export function roundTrip<Case>(
  parse: (text: string) => Case,
  print: (instance: Case) => string,
): Invariant<Case> {
  return {
    id: 'parse-and-print',
    rule: 'output-format',
    sentence: 'Reading a printed case gives the case that prints, and solves, the same.',
    async check(instance, solve) {
      const again = parse(print(instance));
      const same = print(again) === print(instance) && (await solve(again)) === (await solve(instance));
      return same ? undefined : 'The case changed on its way through text.';
    },
  };
}
