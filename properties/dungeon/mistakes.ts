import type { Case } from '../../engine/dungeon/vocabulary.ts';
import { type Catalogue, catalogueOf, joined } from '../shared/mutants.ts';
import { astarMutants } from './mistakes/astar.ts';
import { backtrackMutants } from './mistakes/backtrack.ts';
import { breadcrumbsMutants } from './mistakes/breadcrumbs.ts';
import { geneticMutants } from './mistakes/genetic.ts';
import { astarProgram } from './mistakes/models/astar.ts';
import { backtrackProgram } from './mistakes/models/backtrack.ts';
import { breadcrumbsProgram } from './mistakes/models/breadcrumbs.ts';
import { geneticProgram } from './mistakes/models/genetic.ts';
import { sightProgram } from './mistakes/models/sight.ts';
import { sightMutants } from './mistakes/sight.ts';

export const { mistakes, combine }: Catalogue<Case> = joined<Case>(
  catalogueOf(sightProgram, sightMutants),
  catalogueOf(geneticProgram, geneticMutants),
  catalogueOf(backtrackProgram, backtrackMutants),
  catalogueOf(astarProgram, astarMutants),
  catalogueOf(breadcrumbsProgram, breadcrumbsMutants),
);
