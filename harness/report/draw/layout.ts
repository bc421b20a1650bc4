/** Where each row and column of a folded board lies in a picture, in pixels. */

import type { Cell, Scene } from '../../model/scene.ts';
import { fold, isFold, type Track, trackIndex } from './fold.ts';

export interface Band extends Track {
  readonly start: number;
  readonly size: number;
}

export interface Axis {
  readonly bands: readonly Band[];
  readonly start: number;
  readonly end: number;
  /** The middle of a line. Lines inside a fold share its width, and those off the board lie in the margin. */
  at(line: number): number;
}

export interface Layout {
  readonly x: Axis;
  readonly y: Axis;
  /** The side of one cell. */
  readonly cell: number;
  /** The side of the square that a piece is drawn in: larger than a cell where cells are tiny. */
  readonly marker: number;
  /** A cell's middle, as `row` down and `column` across. */
  point(cell: Cell): Cell;
}

const LARGEST_CELL = 44;
export const ROOMY_CELL = 28;
const SMALLEST_MARKER = 16;
const BOARD_PIXELS = 920;
const FOLD_PIXELS = 16;
/** Room round the board for a trail that leaves it, and before that for the numbers. */
export const MARGIN = 24;
const NUMBERS = 34;

function axisOf(tracks: readonly Track[], cell: number, start: number): Axis {
  let end = start;
  const bands = tracks.map((track) => {
    const size = isFold(track) ? FOLD_PIXELS : cell;
    end += size;
    return { ...track, start: end - size, size };
  });
  const at = (line: number): number => {
    const index = trackIndex(bands, Math.round(line));
    const band = bands[index];
    if (!band) return index < 0 ? start - MARGIN * 0.8 : end + MARGIN * 0.8;
    return band.start + (band.size * (line - band.first + 0.5)) / (band.last - band.first + 1);
  };
  return { bands, start, end, at };
}

function cellSize(tracks: readonly Track[]): number {
  const folds = tracks.filter(isFold).length;
  const filling = (pixels: number): number => (pixels - folds * FOLD_PIXELS) / (tracks.length - folds);
  return Math.min(LARGEST_CELL, Math.max(ROOMY_CELL, filling(BOARD_PIXELS / 2)), filling(BOARD_PIXELS));
}

/** A board too crowded for a grid becomes a map to scale, with only its longest empty stretches folded. */
export function layoutOf(scene: Scene): Layout {
  const sized = (
    shortestFold?: number,
  ): { rows: readonly Track[]; columns: readonly Track[]; cell: number } => {
    const { rows, columns } = fold(scene, shortestFold);
    return { rows, columns, cell: Math.min(cellSize(rows), cellSize(columns)) };
  };
  const grid = sized();
  const longStretch = Math.max(4, Math.max(scene.rows, scene.columns) / 12);
  const { rows, columns, cell } =
    grid.cell >= SMALLEST_MARKER ? { ...grid, cell: Math.floor(grid.cell) } : sized(longStretch);
  const x = axisOf(columns, cell, NUMBERS + MARGIN);
  const y = axisOf(rows, cell, NUMBERS / 2 + MARGIN + 4);
  return {
    x,
    y,
    cell,
    marker: Math.max(cell, SMALLEST_MARKER),
    point: ({ row, column }) => ({ row: y.at(row), column: x.at(column) }),
  };
}
