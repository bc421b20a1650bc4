/** Which rows and columns are drawn, and which empty stretches are folded into one. */

import type { Cell, Scene } from '../../model/scene.ts';
import { cellsOf, corners } from './paths.ts';

/** One row or column, or several empty ones folded together. */
export interface Track {
  readonly first: number;
  readonly last: number;
}

export interface Folded {
  readonly rows: readonly Track[];
  readonly columns: readonly Track[];
}

/** A board up to this side is always drawn whole. */
const SMALL_SIDE = 27;

export function isFold({ first, last }: Track): boolean {
  return last > first;
}

function foldAxis(origin: number, size: number, used: readonly number[], shortestFold: number): Track[] {
  const end = origin + size - 1;
  const inside = used.filter((line) => line > origin && line < end);
  const kept = [...new Set([origin, ...inside, end])].sort((a, b) => a - b);
  return kept.flatMap((line, index) => {
    const empty = (kept[index + 1] ?? line + 1) - line - 1;
    const folds = size > SMALL_SIDE && empty >= shortestFold;
    const whole = Array.from({ length: folds ? 1 : empty + 1 }, (_, step) => line + step);
    const tracks = whole.map((first) => ({ first, last: first }));
    return folds ? [...tracks, { first: line + 1, last: line + empty }] : tracks;
  });
}

/** Keeps the edges and every line on which a piece stands or a trail starts, turns or ends. */
export function fold(scene: Scene, shortestFold: number = 4): Folded {
  const used: Cell[] = [
    ...scene.pieces.flatMap(cellsOf),
    ...scene.trails.flatMap(({ cells }) => corners(cells)),
  ];
  const along = (axis: keyof Cell, size: number): Track[] =>
    foldAxis(
      scene.origin,
      size,
      used.map((cell) => cell[axis]),
      shortestFold,
    );
  return { rows: along('row', scene.rows), columns: along('column', scene.columns) };
}

/** The position of the track that holds a line: -1 before the first, and their number after the last. */
export function trackIndex(tracks: readonly Track[], line: number): number {
  if (line < (tracks[0] as Track).first) return -1;
  let [low, high] = [0, tracks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tracks[middle] as Track).last < line) low = middle + 1;
    else high = middle;
  }
  return low;
}
