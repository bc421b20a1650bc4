import type { Invariant } from '../../harness/game.ts';

/** The law that parsing and printing are inverses. */
export function roundTrip<Case>(
  parse: (text: string) => Case,
  print: (subject: Case) => string,
): Invariant<Case> {
  return {
    id: 'parse-and-print',
    rule: 'output-format',
    sentence: 'Reading a printed case gives the case that prints, and solves, the same.',
    async check(subject, solve) {
      const again = parse(print(subject));
      const same = print(again) === print(subject) && (await solve(again)) === (await solve(subject));
      return same ? undefined : 'The case changed on its way through text.';
    },
  };
}
