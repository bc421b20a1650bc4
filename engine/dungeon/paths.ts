/** The two searches: back to the patrol route, and after the player. */
import { cellAt, distanceTo, euclidean, stepFrom } from '../search/grid.ts';
import { aStar, backtrack, type Found, type Quest } from '../search/search.ts';
import { gridOf, movesOf, positionsOf } from './map.ts';
import type { LevelMap, Patroller, Position, Pursuit, Readings } from './vocabulary.ts';

export interface Way {
  /** Both ends included; empty when there is no way. */
  readonly path: readonly Position[];
  /** The cells that the search dealt with, in order. */
  readonly closed: readonly Position[];
}

function wayOf({ grid }: Quest, { path, expanded }: Found): Way {
  return { path: positionsOf(grid, path), closed: positionsOf(grid, expanded) };
}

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

/**
 * It stops beside the player, as the assignment says. That costs nothing: the straight-line distance of such
 * a cell is exactly what is left to pay.
 */
export function pursue({ map, spectre, player }: Pursuit, readings: Readings): Way {
  const grid = gridOf(map);
  const steps = movesOf(readings);
  const start = cellAt(grid, spectre.row, spectre.column);
  const target = cellAt(grid, player.row, player.column);
  if (start === target) return { path: [spectre], closed: [spectre] };
  const beside = new Set(steps.map((step) => stepFrom(grid, target, step)));
  const quest: Quest = { grid, start, isGoal: (cell) => beside.has(cell), steps };
  const revises = readings.astar !== 'as-described';
  const { path, closed } = wayOf(quest, aStar(quest, distanceTo(grid, target, euclidean), { revises }));
  return { path: path.length > 0 ? [...path, player] : [], closed };
}
