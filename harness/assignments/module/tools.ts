/** What a game's module is handed, so that it needs no install of its own. */

import fc from 'fast-check';
import { linesOf, sameOutput } from '../../base/text.ts';

export interface GridSize {
  /** The least and the most. */
  readonly rows: readonly [number, number];
  readonly columns: readonly [number, number];
}

export interface Tools {
  readonly fc: typeof fc;
  /** Rectangles of cells. Unlike one made with `chain`, it shrinks by dropping any row or column. */
  grid<Cell>(cell: fc.Arbitrary<Cell>, size: GridSize): fc.Arbitrary<Cell[][]>;
  /** The lines of a text, without the spaces and blank lines at their end. */
  lines(text: string): string[];
  /** For `parse` to throw. Lines count from 1. */
  unreadable(line: number, cause: string): Error;
  /** The comparison that outputs get when there is no `judge`. It ignores CRLF, trailing spaces and trailing blank lines. */
  sameOutput(first: string, second: string): boolean;
}

function grid<Cell>(cell: fc.Arbitrary<Cell>, { rows, columns }: GridSize): fc.Arbitrary<Cell[][]> {
  const kept = ([least, most]: GridSize['rows']): fc.Arbitrary<number[]> =>
    fc.subarray([...Array(most).keys()], { minLength: least });
  const cells = fc.tuple(...Array.from({ length: rows[1] * columns[1] }, () => cell));
  return fc
    .tuple(kept(rows), kept(columns), cells)
    .map(([down, across, all]) => down.map((row) => across.map((at) => all[row * columns[1] + at] as Cell)));
}

export const TOOLS: Tools = {
  fc,
  grid,
  lines: linesOf,
  unreadable: (line, cause) => Object.assign(new Error(cause), { line }),
  sameOutput,
};
