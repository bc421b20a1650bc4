import { parse, print } from '../../engine/dungeon/format.ts';
import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Invariant } from '../../harness/model/game.ts';
import { roundTrip } from '../shared/laws.ts';
import { astarInvariants } from './invariants/astar.ts';
import { backtrackInvariants } from './invariants/backtrack.ts';
import { breadcrumbsInvariants } from './invariants/breadcrumbs.ts';
import { geneticInvariants } from './invariants/genetic.ts';
import { sightInvariants } from './invariants/sight.ts';

export const invariants: readonly Invariant<Case>[] = [
  ...sightInvariants,
  ...geneticInvariants,
  ...backtrackInvariants,
  ...astarInvariants,
  ...breadcrumbsInvariants,
  roundTrip(parse, print),
];
