/** Positions on a level map, and the map as the shared search sees it. */

import { columnOf, type Grid, rowOf, type Step } from '../search/grid.ts';
import type { Found, Quest } from '../search/search.ts';
import type { Position, Readings } from '../vocabulary.ts';
import { DIRECTIONS, type LevelMap, WALL } from './vocabulary.ts';

const EIGHT: readonly Step[] = DIRECTIONS.map(({ down, right }) => ({
  down,
  right,
  cost: Math.sqrt(down * down + right * right),
}));
const FOUR: readonly Step[] = EIGHT.filter(({ cost }) => cost === 1);

export function movesOf(readings: Readings): readonly Step[] {
  return readings.neighbours === 'four' ? FOUR : EIGHT;
}

export function widthOf(map: LevelMap): number {
  return (map[0] as string).length;
}

/** Undefined off the map. */
export function digitAt(map: LevelMap, { row, column }: Position): string | undefined {
  return map[row]?.[column];
}

export function isFloor(map: LevelMap, position: Position): boolean {
  return (digitAt(map, position) ?? WALL) !== WALL;
}

export function moved({ row, column }: Position, { down, right }: Step, times: number = 1): Position {
  return { row: row + down * times, column: column + right * times };
}

export function gridOf(map: LevelMap): Grid {
  const digits = map.join('');
  const blocked = new Uint8Array(digits.length).map((_, cell) => Number(digits[cell] === WALL));
  return { rows: map.length, columns: widthOf(map), blocked };
}

function positionsOf(grid: Grid, cells: Iterable<number>): Position[] {
  return Array.from(cells, (cell) => ({ row: rowOf(grid, cell), column: columnOf(grid, cell) }));
}

export interface Way {
  /** Both ends included; empty when there is no way. */
  readonly path: readonly Position[];
  /** The cells that the search dealt with, in order. */
  readonly closed: readonly Position[];
}

export function wayOf({ grid }: Quest, { path, expanded }: Found): Way {
  return { path: positionsOf(grid, path), closed: positionsOf(grid, expanded) };
}
