import { parse, print } from '../../engine/dungeon/format.ts';
import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Invariant, Solver } from '../../harness/game.ts';
import { runInvariants } from './invariants/runs.ts';
import { stepInvariants } from './invariants/steps.ts';

const roundTrip: Invariant<Case> = {
  id: 'parse-and-print',
  rule: 'output-format',
  sentence: 'Reading a printed case gives the case that prints, and solves, the same.',
  async check(subject: Case, solve: Solver<Case>): Promise<string | undefined> {
    const again = parse(print(subject));
    const same = print(again) === print(subject) && (await solve(again)) === (await solve(subject));
    return same ? undefined : 'The case changed on its way through text.';
  },
};

export const invariants: readonly Invariant<Case>[] = [...stepInvariants, ...runInvariants, roundTrip];
