import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Family } from '../../harness/game.ts';
import { battleFamilies } from './families/battles.ts';
import { fieldFamilies } from './families/fields.ts';
import { formationFamilies } from './families/formations.ts';
import { presetFamilies } from './families/presets.ts';

/** The weights add up to about 100, so a family has ten times its weight in cases among the default 1,000. */
export const families: readonly Family<Case>[] = [
  ...presetFamilies,
  ...formationFamilies,
  ...fieldFamilies,
  ...battleFamilies,
];
