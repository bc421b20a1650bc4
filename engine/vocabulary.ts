/** The words that every game uses in the same sense. */

/** Values by the ids of readings. A missing id means the engine's own value. */
export type Readings = Readonly<Record<string, string>>;

/** Both ends included. */
export interface Bounds {
  readonly least: number;
  readonly most: number;
}

/** The largest number that a program is expected to hold. */
export const MAX_INT: number = 2 ** 31 - 1;
export const SEEDS: Bounds = { least: 0, most: MAX_INT };

/** A place, in a game that gives the row first. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** A place, in a game that gives the column first. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function samePosition(one: Position, other: Position): boolean {
  return one.row === other.row && one.column === other.column;
}

export function samePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}
