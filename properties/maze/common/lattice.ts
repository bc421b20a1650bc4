/** A generated maze as a graph: its cells, and the passages that may join them. All are tiles. */
import type { Size } from '../../../engine/maze/vocabulary.ts';
import { solidGrid } from '../../../engine/maze/wilson.ts';
import { cellAt, type Grid } from '../../../engine/search/grid.ts';
import { product, range } from '../../shared/lists.ts';

/** The tile between two cells is their mean. */
export type Passage = readonly [number, number];

export interface Lattice {
  readonly size: Size;
  readonly cells: readonly number[];
  readonly passages: readonly Passage[];
  /** The cells beside each cell, in the order up, down, left, right. */
  readonly beside: ReadonlyMap<number, readonly number[]>;
}

export function tileBetween([one, other]: Passage): number {
  return (one + other) / 2;
}

export function latticeOf({ width, height }: Size): Lattice {
  const columns = 2 * width + 1;
  const cells = product(range(0, height - 1), range(0, width - 1)).map(([row, column]) =>
    cellAt({ columns }, 2 * row + 1, 2 * column + 1),
  );
  const isCell = new Set(cells);
  const around = (cell: number): number[] =>
    [cell - 2 * columns, cell + 2 * columns, cell - 2, cell + 2].filter((other) => isCell.has(other));
  const passages = cells.flatMap((cell) =>
    around(cell).flatMap((other): Passage[] => (other > cell ? [[cell, other]] : [])),
  );
  return {
    size: { width, height },
    cells,
    passages,
    beside: new Map(cells.map((cell) => [cell, around(cell)])),
  };
}

export function gridWith({ size, cells }: Lattice, open: readonly Passage[]): Grid {
  const grid = solidGrid(size);
  for (const cell of cells) grid.blocked[cell] = 0;
  for (const passage of open) grid.blocked[tileBetween(passage)] = 0;
  return grid;
}

/** The passages in their order, without each that would close a loop. */
export function withoutLoops(passages: readonly Passage[]): Passage[] {
  const leaders = new Map<number, number>();
  const leaderOf = (cell: number): number => {
    let leader = cell;
    while (leaders.has(leader)) leader = leaders.get(leader) as number;
    return leader;
  };
  return passages.filter(([one, other]) => {
    const [first, second] = [leaderOf(one), leaderOf(other)];
    if (first !== second) leaders.set(second, first);
    return first !== second;
  });
}
