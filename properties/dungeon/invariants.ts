import { parse, print } from '../../engine/dungeon/format.ts';
import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Invariant } from '../../harness/game.ts';
import { roundTrip } from '../shared/round-trip.ts';
import { runInvariants } from './invariants/runs.ts';
import { stepInvariants } from './invariants/steps.ts';

export const invariants: readonly Invariant<Case>[] = [
  ...stepInvariants,
  ...runInvariants,
  roundTrip(parse, print),
];
