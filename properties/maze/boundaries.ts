/** Each value of a case at its bounds. */

import { searchMaze } from '../../engine/maze/search.ts';
import type { Case, SearchCase, WilsonCase } from '../../engine/maze/vocabulary.ts';
import { columnOf, rowOf } from '../../engine/search/grid.ts';
import { SEEDS } from '../../engine/vocabulary.ts';
import { atBounds, type BoundaryFacts } from '../shared/boundaries.ts';
import type { Facts } from '../shared/situations.ts';
import { CELLS_ACROSS, MAX_CELLS, TILES_ACROSS } from './common/sizes.ts';

const PLACES = { least: 0, most: TILES_ACROSS.most - 1 };

/** Without a route, a program that cannot reach the last row gives the right path too. */
function searchFacts(instance: SearchCase): Facts {
  const { maze } = instance;
  const hasRoute = searchMaze(instance).path.length > 0;
  const at = (name: string, tile: number): Facts => ({
    ...atBounds(`the row of the ${name}`, PLACES, hasRoute ? rowOf(maze, tile) : Number.NaN),
    ...atBounds(`the column of the ${name}`, PLACES, hasRoute ? columnOf(maze, tile) : Number.NaN),
  });
  return {
    ...atBounds('ROWS', TILES_ACROSS, maze.rows),
    ...atBounds('COLUMNS', TILES_ACROSS, maze.columns),
    'ROWS and COLUMNS are both at their most': Math.min(maze.rows, maze.columns) === TILES_ACROSS.most,
    ...at('start', maze.start),
    ...at('goal', maze.goal),
  };
}

function wilsonFacts({ width, height, count, seed }: WilsonCase): Facts {
  return {
    ...atBounds('W', CELLS_ACROSS, width),
    ...atBounds('H', CELLS_ACROSS, height),
    'W and H are both at their most': Math.min(width, height) === CELLS_ACROSS.most,
    ...atBounds('W × H × COUNT', { least: 1, most: MAX_CELLS }, width * height * count),
    ...atBounds('SEED', SEEDS, seed),
  };
}

export function boundaryFacts(instance: Case): BoundaryFacts {
  return {
    task: instance.task,
    bound: instance.task === 'wilson' ? wilsonFacts(instance) : searchFacts(instance),
  };
}
