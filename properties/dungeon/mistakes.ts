import type { Case } from '../../engine/dungeon/vocabulary.ts';
import { type Catalogue, joined } from '../shared/slips.ts';
import { pursuitMistakes } from './mistakes/astar.ts';
import { returnMistakes } from './mistakes/backtrack.ts';
import { chaseMistakes } from './mistakes/breadcrumbs.ts';
import { geneticMistakes } from './mistakes/genetic.ts';
import { sightMistakes } from './mistakes/sight.ts';

export const { mistakes, combine }: Catalogue<Case> = joined(
  sightMistakes,
  geneticMistakes,
  returnMistakes,
  pursuitMistakes,
  chaseMistakes,
);
