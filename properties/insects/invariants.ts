import { parse, print } from '../../engine/insects/format.ts';
import type { Case } from '../../engine/insects/vocabulary.ts';
import type { Invariant } from '../../harness/model/game.ts';
import { roundTrip } from '../shared/laws.ts';
import { faultInvariants } from './invariants/faults.ts';
import { moveInvariants } from './invariants/moves.ts';
import { symmetryInvariants } from './invariants/symmetries.ts';

export const invariants: readonly Invariant<Case>[] = [
  ...moveInvariants,
  ...symmetryInvariants,
  ...faultInvariants,
  roundTrip(parse, print),
];
