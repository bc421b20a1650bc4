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

/** Numbers are quicker, and tell apart the cells of the field. */
export function keyOf(cell: Point): number | string {
  return isWithin(cell) ? cell.y * WIDTH + cell.x : placeOf(cell);
}

/** Column by column, both corners included. */
export function rectangle(from: Point, to: Point): Point[] {
  return product(range(from.x, to.x), range(from.y, to.y)).map(([x, y]) => ({ x, y }));
}

export function zoneOf(side: Side): Point[] {
  return rectangle({ x: FIRST_COLUMN[side], y: 0 }, { x: FIRST_COLUMN[side] + COLUMNS - 1, y: HEIGHT - 1 });
}
