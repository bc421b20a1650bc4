import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Invariant } from '../../harness/model/game.ts';
import { battleInvariants } from './invariants/battle.ts';
import { pathInvariants } from './invariants/path.ts';
import { presetInvariants } from './invariants/preset.ts';
import { targetsInvariants } from './invariants/targets.ts';

export const invariants: readonly Invariant<Case>[] = [
  ...presetInvariants,
  ...targetsInvariants,
  ...pathInvariants,
  ...battleInvariants,
];
