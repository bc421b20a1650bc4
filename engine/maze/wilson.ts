import type { Random } from '../random.ts';
import { cellAt, type Grid } from '../search/grid.ts';
import type { Maze, Size } from './vocabulary.ts';

/** All walls. */
export function solidGrid({ width, height }: Size): Grid {
  const rows = 2 * height + 1;
  const columns = 2 * width + 1;
  return { rows, columns, blocked: new Uint8Array(rows * columns).fill(1) };
}

/** A perfect maze, each of its size being equally likely. */
export function wilson(size: Size, random: Random): Grid {
  const grid = solidGrid(size);
  const { rows, columns, blocked } = grid;
  const strides = [-columns, columns, -1, 1];
  // By tile: the way by which a walk last left it. Overwriting it is what erases a loop.
  const exits = new Uint8Array(blocked.length);

  function leadsOut(tile: number, way: number): boolean {
    if (way < 2) return blocked[tile + 2 * (strides[way] as number)] === undefined;
    return tile % columns === (way === 2 ? 1 : columns - 2);
  }

  function walkFrom(first: number): void {
    for (let tile = first; blocked[tile]; ) {
      const way = random.below(strides.length);
      if (leadsOut(tile, way)) continue;
      exits[tile] = way;
      tile += 2 * (strides[way] as number);
    }
    for (let tile = first; blocked[tile]; ) {
      const stride = strides[exits[tile] as number] as number;
      blocked[tile] = 0;
      blocked[tile + stride] = 0;
      tile += 2 * stride;
    }
  }

  // Any first cell gives the same chances, and the middle one is found soonest.
  blocked[cellAt(grid, size.height | 1, size.width | 1)] = 0;
  for (let row = 1; row < rows; row += 2) {
    for (let column = 1; column < columns; column += 2) walkFrom(cellAt(grid, row, column));
  }
  return grid;
}

/** A maze to play in: the start and the goal are two different open tiles, chosen evenly. */
export function randomMaze(size: Size, random: Random): Maze {
  if (size.width * size.height < 2) throw new RangeError('a start and a goal need at least two cells');
  const grid = wilson(size, random);
  const openTile = (taken?: number): number => {
    let tile: number;
    do tile = random.below(grid.blocked.length);
    while (grid.blocked[tile] || tile === taken);
    return tile;
  };
  const start = openTile();
  return { ...grid, start, goal: openTile(start) };
}
