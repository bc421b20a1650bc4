/** Each value of a case at its bounds. */

import { widthOf } from '../../engine/dungeon/map.ts';
import { type Breeding, type Case, LIMITS } from '../../engine/dungeon/vocabulary.ts';
import { type Position, SEEDS } from '../../engine/vocabulary.ts';
import { atBounds, type BoundaryFacts } from '../shared/boundaries.ts';
import type { Facts } from '../shared/situations.ts';
import { MAX_SIDE } from './common/levels.ts';
import type { MapCase } from './common/maps.ts';

const SIDES = { least: 1, most: MAX_SIDE };
const PLACES = { least: 0, most: MAX_SIDE - 1 };

function standing(name: string, ...cells: readonly Position[]): Facts {
  return {
    ...atBounds(`the row of ${name}`, PLACES, ...cells.map(({ row }) => row)),
    ...atBounds(`the column of ${name}`, PLACES, ...cells.map(({ column }) => column)),
  };
}

function actorFacts(instance: MapCase): Facts {
  switch (instance.task) {
    case 'sight':
      return { ...standing('the chuchu', instance.chuchu), ...atBounds('DRAW', LIMITS.draw, instance.draw) };
    case 'backtrack':
      return {
        ...standing('a spectre', ...instance.spectres),
        ...atBounds('N', LIMITS.spectres, instance.spectres.length),
        ...atBounds('a ROUTE', LIMITS.route, ...instance.spectres.map(({ route }) => route)),
      };
    case 'astar':
      return { ...standing('the spectre', instance.spectre), ...standing('the player', instance.player) };
    case 'breadcrumbs':
      return {
        ...standing('the spectre', instance.spectre),
        ...standing('an entry of the trail', ...instance.trail),
        'INDEX is -1': instance.index === -1,
        'INDEX is the last entry': instance.index === instance.trail.length - 1,
        'the trail has one entry': instance.trail.length === 1,
      };
  }
}

function mapFacts(instance: MapCase): Facts {
  const [rows, columns] = [instance.map.length, widthOf(instance.map)];
  return {
    ...atBounds('ROWS', SIDES, rows),
    ...atBounds('COLUMNS', SIDES, columns),
    'ROWS and COLUMNS are both at their most': Math.min(rows, columns) === MAX_SIDE,
    ...actorFacts(instance),
  };
}

function breedingFacts({ mutation, tries, seed, ranges, population }: Breeding): Facts {
  return {
    ...atBounds('MUTATION', LIMITS.mutation, mutation),
    ...atBounds('COUNT', LIMITS.tries, tries),
    ...atBounds('SEED', SEEDS, seed),
    ...atBounds('the least value of a gene', LIMITS.gene, ...ranges.map(({ least }) => least)),
    ...atBounds('the greatest value of a gene', LIMITS.gene, ...ranges.map(({ most }) => most)),
    ...atBounds('a gene', LIMITS.gene, ...population.flat()),
  };
}

export function boundaryFacts(instance: Case): BoundaryFacts {
  return {
    task: instance.task,
    bound: instance.task === 'genetic' ? breedingFacts(instance) : mapFacts(instance),
  };
}
