import { COLUMNS, FIRST_COLUMN, HEIGHT, type Side, WIDTH } from '../../../engine/heroes/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Point } from '../../../engine/vocabulary.ts';
import { product, range } from '../../shared/lists.ts';

export function isWithin({ x, y }: Point, width: number = WIDTH, height: number = HEIGHT): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function isOnEdge({ x, y }: Point): boolean {
  return x === 0 || y === 0 || x === WIDTH - 1 || y === HEIGHT - 1;
}

/** In king's moves. */
export function distance(one: Point, other: Point): number {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
}

export function isDiagonal(one: Point, other: Point): boolean {
  return one.x !== other.x && one.y !== other.y;
}

/** Each cell of a route with the one after it. */
export function stepsOf(cells: readonly Point[]): [from: Point, to: Point][] {
  return cells.slice(1).map((to, index) => [cells[index] as Point, to]);
}

/** The first cell that has come before. */
export function repeated<Item extends Point>(cells: readonly Item[]): Item | undefined {
  const seen = new Set<number | string>();
  // Numbers are quicker, and tell apart the cells of the field.
  const keyOf = (cell: Point): number | string => (isWithin(cell) ? cell.y * WIDTH + cell.x : placeOf(cell));
  return cells.find((cell) => seen.size === seen.add(keyOf(cell)).size);
}

/** Column by column, both corners included. */
export function rectangle(from: Point, to: Point): Point[] {
  return product(range(from.x, to.x), range(from.y, to.y)).map(([x, y]) => ({ x, y }));
}

export function zoneOf(side: Side): Point[] {
  return rectangle({ x: FIRST_COLUMN[side], y: 0 }, { x: FIRST_COLUMN[side] + COLUMNS - 1, y: HEIGHT - 1 });
}
