import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Family } from '../../harness/game.ts';
import { generatorFamilies } from './families/generating.ts';
import { searchFamilies } from './families/searching.ts';

export const families: readonly Family<Case>[] = [...searchFamilies, ...generatorFamilies];
