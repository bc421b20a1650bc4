/** Which cases a program may be given, and which of them touch an open point. */

import type { Case } from '../../engine/maze/vocabulary.ts';
import { MAX_CELLS, MAX_CELLS_ACROSS, SAMPLE_SIZES, TILES_ACROSS } from './common/sizes.ts';

export function whyNotAllowed(instance: Case): string | undefined {
  if (instance.task !== 'wilson') {
    const { rows, columns } = instance.maze;
    return Math.max(rows, columns) > TILES_ACROSS.most
      ? `the grid has more than ${TILES_ACROSS.most} rows or columns`
      : undefined;
  }
  const { width, height, count } = instance;
  if (Math.max(width, height) > MAX_CELLS_ACROSS) return `W or H is above ${MAX_CELLS_ACROSS}`;
  return width * height * count > MAX_CELLS ? `W × H × COUNT is above ${MAX_CELLS}` : undefined;
}

/** Two of the largest mazes, or a thousand of 3x3 cells. Larger samples are too slow to be asked for often. */
const MAX_EFFORT = 2 * MAX_CELLS_ACROSS ** 3;

export function admits(instance: Case): boolean {
  if (instance.task !== 'wilson') return true;
  const { width, height, count } = instance;
  // A walk takes longer for each cell in a long maze.
  return count <= 2 * SAMPLE_SIZES.medium && count * width * height * Math.max(width, height) <= MAX_EFFORT;
}

/** No case hangs on `bfs-stop`: until it is pinned, one judge takes both ways on every case. */
export function openPoints(): string[] {
  return [];
}
