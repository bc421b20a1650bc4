import { cellAt } from '../search/grid.ts';
import type { Quest } from '../search/search.ts';
import { backtrack } from '../search/search.ts';
import type { Readings } from '../vocabulary.ts';
import type { Way } from './map.ts';
import { gridOf, movesOf, wayOf } from './map.ts';
import type { LevelMap, Patroller } from './vocabulary.ts';

export function wayBack(map: LevelMap, { route, row, column }: Patroller, readings: Readings): Way {
  const grid = gridOf(map);
  const digits = map.join('');
  const quest: Quest = {
    grid,
    start: cellAt(grid, row, column),
    isGoal: (cell) => digits[cell] === String(route),
    steps: movesOf(readings),
  };
  return wayOf(quest, backtrack(quest));
}
