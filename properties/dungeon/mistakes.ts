import type { Case } from '../../engine/dungeon/vocabulary.ts';
import { type Catalogue, catalogueOf, joined } from '../shared/slips.ts';
import { astarSlips } from './mistakes/astar.ts';
import { backtrackSlips } from './mistakes/backtrack.ts';
import { breadcrumbsSlips } from './mistakes/breadcrumbs.ts';
import { geneticSlips } from './mistakes/genetic.ts';
import { astarProgram } from './mistakes/models/astar.ts';
import { backtrackProgram } from './mistakes/models/backtrack.ts';
import { breadcrumbsProgram } from './mistakes/models/breadcrumbs.ts';
import { geneticProgram } from './mistakes/models/genetic.ts';
import { sightProgram } from './mistakes/models/sight.ts';
import { sightSlips } from './mistakes/sight.ts';

export const { mistakes, combine }: Catalogue<Case> = joined<Case>(
  catalogueOf(sightProgram, sightSlips),
  catalogueOf(geneticProgram, geneticSlips),
  catalogueOf(backtrackProgram, backtrackSlips),
  catalogueOf(astarProgram, astarSlips),
  catalogueOf(breadcrumbsProgram, breadcrumbsSlips),
);
