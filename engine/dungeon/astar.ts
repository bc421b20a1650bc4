import { cellAt, distanceTo, euclidean, stepFrom } from '../search/grid.ts';
import { aStar, type Quest } from '../search/search.ts';
import type { Readings } from '../vocabulary.ts';
import type { Way } from './map.ts';
import { gridOf, movesOf, wayOf } from './map.ts';
import type { Pursuit } from './vocabulary.ts';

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
