/** A program's output as data. What cannot be read comes back as the reason why. */

import { quoted } from '../../../engine/input-error.ts';
import type { Size, WilsonCase } from '../../../engine/maze/vocabulary.ts';
import { placeOf, printPositions } from '../../../engine/print.ts';
import { cellAt, columnOf, freeCellAt, type Grid, rowOf } from '../../../engine/search/grid.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { readOutput, readPositions } from '../../shared/answer.ts';

export interface Answer {
  readonly path: readonly Position[];
  readonly expanded: readonly Position[];
}

export function positionOf(grid: Grid, tile: number): Position {
  return { row: rowOf(grid, tile), column: columnOf(grid, tile) };
}

/** `NO_CELL` for a wall, or a place off the grid. */
export function openTileAt(grid: Grid, { row, column }: Position): number {
  return freeCellAt(grid, row, column);
}

export function isOnGrid({ rows, columns }: Grid, { row, column }: Position): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** For positions that are on the grid. */
export function tilesAt(grid: Grid, positions: readonly Position[]): number[] {
  return positions.map(({ row, column }) => cellAt(grid, row, column));
}

export function placeOfTile(grid: Grid, tile: number): string {
  return placeOf(positionOf(grid, tile));
}

export function readAnswer(output: string): Answer | string {
  return readOutput(output, (reader) => {
    const path = readPositions(reader, 'tiles on the path');
    const expanded = readPositions(reader, 'expanded tiles');
    return { path, expanded };
  });
}

export function printAnswer({ path, expanded }: Answer): string {
  return printPositions(path) + printPositions(expanded);
}

/** Each maze as its tiles, row after row. */
export function readMazes({ width, height, count }: WilsonCase, output: string): string[] | string {
  const columns = 2 * width + 1;
  const what = `a row of ${columns} tiles`;
  return readOutput(output, (reader) => {
    return Array.from({ length: count }, () => {
      let tiles = '';
      for (let left = 2 * height + 1; left > 0; left--) {
        reader.expect(1, what);
        const row = reader.word(0);
        if (row.length !== columns || /[^#.]/.test(row))
          reader.fail(`expected ${what}, each # or ., found ${quoted(row)}`);
        tiles += row;
      }
      return tiles;
    });
  });
}

export function gridOfTiles({ width, height }: Size, tiles: string): Grid {
  const blocked = new Uint8Array(tiles.length).map((_, tile) => Number(tiles[tile] === '#'));
  return { rows: 2 * height + 1, columns: 2 * width + 1, blocked };
}
