/** A cell, by the row and column of its tile. */
interface Cell {
  readonly row: number;
  readonly column: number;
  inMaze: boolean;
}

type Choose = (cells: readonly Cell[]) => Cell;

/** uniform: one stream of chance runs through all the mazes, so each is drawn afresh. */
export function wilson(width: number, height: number, count: number, seed: number): string {
  let state = BigInt(seed);
  // Knuth's 64-bit congruential generator. Only its high bits are good.
  const choose: Choose = (cells) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return cells[Number(state >> 34n) % cells.length] as Cell;
  };
  return Array.from({ length: count }, () => maze(width, height, choose)).join('');
}

function maze(width: number, height: number, choose: Choose): string {
  // lattice: all is wall, and a cell has an odd row and an odd column.
  const tiles = Array.from({ length: 2 * height + 1 }, () => Array<string>(2 * width + 1).fill('#'));
  const cells = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): Cell => ({ row: 2 * y + 1, column: 2 * x + 1, inMaze: false })),
  );
  const open = (row: number, column: number): void => {
    (tiles[row] as string[])[column] = '.';
  };
  const add = (cell: Cell): void => {
    cell.inMaze = true;
    open(cell.row, cell.column);
  };

  // perfect: one cell begins the maze, and every walk joins it at a single point.
  add(choose(cells.flat()));
  for (const first of cells.flat()) {
    let from = first;
    for (const to of loopErasedWalk(cells, first, choose).slice(1)) {
      add(from);
      open((from.row + to.row) / 2, (from.column + to.column) / 2);
      from = to;
    }
  }
  return tiles.map((row) => `${row.join('')}\n`).join('');
}

/** From `first` to the first cell of the maze that it meets. */
function loopErasedWalk(cells: readonly Cell[][], first: Cell, choose: Choose): Cell[] {
  const walk = [first];
  for (let cell = first; !cell.inMaze; ) {
    cell = choose(neighbours(cells, cell));
    const earlier = walk.indexOf(cell);
    // The walk has crossed itself: the loop goes.
    if (earlier >= 0) walk.length = earlier;
    walk.push(cell);
  }
  return walk;
}

function neighbours(cells: readonly Cell[][], { row, column }: Cell): Cell[] {
  const [y, x] = [(row - 1) / 2, (column - 1) / 2];
  const around = [cells[y - 1]?.[x], cells[y + 1]?.[x], cells[y]?.[x - 1], cells[y]?.[x + 1]];
  return around.filter((cell) => cell !== undefined);
}
