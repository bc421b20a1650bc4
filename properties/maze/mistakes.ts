import type { Case } from '../../engine/maze/vocabulary.ts';
import { type Catalogue, catalogueOf, joined } from '../shared/mutants.ts';
import { biasMutants } from './mistakes/biases.ts';
import { generatingMutants } from './mistakes/generating.ts';
import { searchProgram } from './mistakes/models/search.ts';
import { wilsonProgram } from './mistakes/models/wilson.ts';
import { movingMutants } from './mistakes/moving.ts';
import { orderingMutants } from './mistakes/ordering.ts';
import { reportingMutants } from './mistakes/reporting.ts';

export const { mistakes, combine }: Catalogue<Case> = joined<Case>(
  catalogueOf(searchProgram, [...movingMutants, ...orderingMutants, ...reportingMutants]),
  catalogueOf(wilsonProgram, [...generatingMutants, ...biasMutants]),
);
