import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Family } from '../../harness/model/game.ts';
import { battleFamilies } from './families/battle.ts';
import { pathFamilies } from './families/path.ts';
import { presetFamilies } from './families/preset.ts';
import { targetsFamilies } from './families/targets.ts';

/** The weights add up to about 100, so a family has ten times its weight in cases among the default 1,000. */
export const families: readonly Family<Case>[] = [
  ...presetFamilies,
  ...targetsFamilies,
  ...pathFamilies,
  ...battleFamilies,
];
