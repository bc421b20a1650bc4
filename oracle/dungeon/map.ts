/** Each cell is one object, so two positions are equal when they are the same cell. */
export interface Cell {
  readonly row: number;
  readonly column: number;
  readonly digit: number;
}

export type Level = readonly (readonly Cell[])[];

/** A name, and the change of row and of column in one step. */
export type Direction = readonly [name: string, down: number, right: number];

export const DIRECTIONS: readonly Direction[] = [
  ['e', 0, 1],
  ['se', 1, 1],
  ['s', 1, 0],
  ['sw', 1, -1],
  ['w', 0, -1],
  ['nw', -1, -1],
  ['n', -1, 0],
  ['ne', -1, 1],
];

const WALL = 1;

/** The next cell that way, unless it is a wall or off the map. Only that cell matters, even on a diagonal. */
export function floorAhead(level: Level, from: Cell, [, down, right]: Direction): Cell | undefined {
  const cell = level[from.row + down]?.[from.column + right];
  return cell?.digit === WALL ? undefined : cell;
}

export function floorAround(level: Level, from: Cell, moves: readonly Direction[]): Cell[] {
  return moves.map((move) => floorAhead(level, from, move)).filter((cell) => cell !== undefined);
}
