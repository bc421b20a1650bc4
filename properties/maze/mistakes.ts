import type { Case } from '../../engine/maze/vocabulary.ts';
import { type Catalogue, catalogueOf, joined } from '../shared/slips.ts';
import { biasSlips } from './mistakes/biases.ts';
import { generatingSlips } from './mistakes/generating.ts';
import { searchProgram } from './mistakes/models/search.ts';
import { wilsonProgram } from './mistakes/models/wilson.ts';
import { movingSlips } from './mistakes/moving.ts';
import { orderingSlips } from './mistakes/ordering.ts';
import { reportingSlips } from './mistakes/reporting.ts';

export const { mistakes, combine }: Catalogue<Case> = joined<Case>(
  catalogueOf(searchProgram, [...movingSlips, ...orderingSlips, ...reportingSlips]),
  catalogueOf(wilsonProgram, [...generatingSlips, ...biasSlips]),
);
