/** A rectangle of cells. A cell is the number `row * columns + column`, both from 0. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** By cell: 0 where one may walk. */
  readonly blocked: Uint8Array;
}

/** A move to a neighbour. Only the cell that it ends on has to be free, so a diagonal step may cut a corner. */
export interface Step {
  readonly down: number;
  readonly right: number;
  /** 1 if absent. */
  readonly cost?: number;
}

export const NO_CELL = -1;

export function cellAt({ columns }: Pick<Grid, 'columns'>, row: number, column: number): number {
  return row * columns + column;
}

export function rowOf({ columns }: Pick<Grid, 'columns'>, cell: number): number {
  return Math.floor(cell / columns);
}

export function columnOf({ columns }: Pick<Grid, 'columns'>, cell: number): number {
  return cell % columns;
}

/** `NO_CELL` for a place that is blocked or off the grid. */
export function freeCellAt(grid: Grid, row: number, column: number): number {
  if (column < 0 || column >= grid.columns) return NO_CELL;
  // A row off the grid gives a cell outside the array.
  const cell = cellAt(grid, row, column);
  return grid.blocked[cell] === 0 ? cell : NO_CELL;
}

/** Where a step leads, or `NO_CELL`. */
export function stepFrom(grid: Grid, cell: number, { down, right }: Step): number {
  return freeCellAt(grid, rowOf(grid, cell) + down, columnOf(grid, cell) + right);
}

/** A distance, from the numbers of rows and of columns between two cells. Neither is negative. */
export type Metric = (rows: number, columns: number) => number;

export const manhattan: Metric = (rows, columns) => rows + columns;
/** King's moves. */
export const chebyshev: Metric = (rows, columns) => Math.max(rows, columns);
export const euclidean: Metric = (rows, columns) => Math.sqrt(rows * rows + columns * columns);

export function distanceTo(
  grid: Pick<Grid, 'columns'>,
  target: number,
  metric: Metric,
): (cell: number) => number {
  const row = rowOf(grid, target);
  const column = columnOf(grid, target);
  return (cell) => metric(Math.abs(rowOf(grid, cell) - row), Math.abs(columnOf(grid, cell) - column));
}
