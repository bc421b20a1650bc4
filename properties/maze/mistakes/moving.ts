/** Searches that are wrong about which tiles are neighbours. */

import { DIRECTIONS, type Maze, STEPS } from '../../../engine/maze/vocabulary.ts';
import { columnOf, type Grid, rowOf } from '../../../engine/search/grid.ts';
import { product } from '../../shared/lists.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { type Method, neighbours, neighboursBy } from '../common/method.ts';
import type { RuleId } from '../rules.ts';
import type { SearchModel } from './models/search.ts';

function entersOnly(allows: (grid: Grid, row: number, column: number) => boolean): Partial<Method> {
  return {
    neighbours: (grid, tile) =>
      neighbours(grid, tile).filter((next) => allows(grid, rowOf(grid, next), columnOf(grid, next))),
  };
}

const DIAGONALS = product([-1, 1], [-1, 1]).map(([down, right]) => ({ down, right }));

/** With steps that the heuristic does not foresee, A* need not find even the shortest of its own routes. */
export const movingMutants: readonly Mutant<RuleId, SearchModel>[] = [
  {
    id: 'diagonal-steps',
    rule: 'path',
    sentence: 'The search also steps diagonally.',
    change: { method: { neighbours: neighboursBy([...STEPS, ...DIAGONALS]), shortest: false } },
  },
  {
    id: 'rows-wrap-round',
    rule: 'path',
    sentence: 'A step off the side of the grid comes back in on the next row.',
    change: {
      method: {
        neighbours: ({ columns, blocked }, tile) =>
          [tile - columns, tile + columns, tile - 1, tile + 1].filter((next) => blocked[next] === 0),
        shortest: false,
      },
    },
  },
  {
    id: 'misses-line-zero',
    rule: 'no-route',
    sentence: 'The search never steps into row 0 or column 0.',
    change: { method: entersOnly((_, row, column) => row > 0 && column > 0) },
  },
  {
    id: 'last-row-and-column-unused',
    rule: 'no-route',
    sentence: 'The search never steps into the last row or the last column.',
    change: {
      method: entersOnly(({ rows, columns }, row, column) => row < rows - 1 && column < columns - 1),
    },
  },
  {
    id: 'square-grids-only',
    rule: 'no-route',
    sentence: 'In a wide grid, the search never enters a column beyond the number of rows.',
    change: { method: entersOnly(({ rows }, _, column) => column < rows) },
  },
  {
    id: 'only-down-and-right',
    rule: 'no-route',
    sentence: 'The search only ever steps down or right.',
    change: { method: { neighbours: neighboursBy([DIRECTIONS.down, DIRECTIONS.right]) } },
  },
  {
    id: 'goal-is-not-open',
    rule: 'no-route',
    sentence: 'The search never steps on to the goal.',
    change: {
      method: {
        neighbours: (grid, tile) => neighbours(grid, tile).filter((next) => next !== (grid as Maze).goal),
      },
    },
  },
];
