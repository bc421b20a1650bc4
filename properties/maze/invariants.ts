import { parse, print } from '../../engine/maze/format.ts';
import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Invariant } from '../../harness/model/game.ts';
import { roundTrip } from '../shared/laws.ts';
import { playInvariants } from './invariants/play.ts';
import { searchInvariants } from './invariants/search.ts';
import { wilsonInvariants } from './invariants/wilson.ts';

export const invariants: readonly Invariant<Case>[] = [
  ...searchInvariants,
  ...playInvariants(),
  ...wilsonInvariants,
  roundTrip(parse, print),
];
