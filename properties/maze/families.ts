import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Family } from '../../harness/model/game.ts';
import { searchFamilies } from './families/search.ts';
import { wilsonFamilies } from './families/wilson.ts';

export const families: readonly Family<Case>[] = [...searchFamilies, ...wilsonFamilies];
