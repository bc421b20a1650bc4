import type { Point, Position } from '../../engine/vocabulary.ts';
import type { Cell, Piece, Tint } from '../../harness/model/scene.ts';

/** In a scene, y is the row and x the column. */
export function cellOf(place: Position | Point): Cell {
  return 'row' in place ? { row: place.row, column: place.column } : { row: place.y, column: place.x };
}

export function pieceAt(
  place: Position | Point,
  shape: Piece['shape'],
  label: string,
  tint: Tint,
  title: string,
): Piece {
  const { row, column } = cellOf(place);
  return { row, column, shape, label, tint, title };
}

export function wallAt(position: Position): Piece {
  return pieceAt(position, 'block', '#', 'wall', 'Wall');
}

/** A cell far off the board is drawn just outside it. For scenes that count from 0. */
export function keptNear({ row, column }: Cell, rows: number, columns: number): Cell {
  const within = (at: number, size: number): number => Math.max(-1, Math.min(at, size));
  return { row: within(row, rows), column: within(column, columns) };
}
