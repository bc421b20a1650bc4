export interface Tile {
  readonly row: number;
  readonly column: number;
  readonly symbol: string;
  /** The way from the start, once the search has marked the tile. */
  steps: number;
  parent?: Tile;
}

const UNMARKED = Number.POSITIVE_INFINITY;

/** The tile that each search takes out of its frontier, which is listed oldest first. */
const NEXT = {
  // depth-first: a stack.
  dfs: (frontier: readonly Tile[]): Tile => frontier.at(-1) as Tile,
  // breadth-first: a queue.
  bfs: (frontier: readonly Tile[]): Tile => frontier[0] as Tile,
  // greedy
  gbfs: (frontier: readonly Tile[], goal: Tile): Tile => least(frontier, (tile) => manhattan(tile, goal)),
  // a-star
  astar: (frontier: readonly Tile[], goal: Tile): Tile =>
    least(frontier, (tile) => tile.steps + manhattan(tile, goal)),
};

type Method = keyof typeof NEXT;

export function isMethod(task: string): task is Method {
  return Object.hasOwn(NEXT, task);
}

export function search(
  rows: readonly string[],
  method: Method,
  stopsOnAddingGoal: boolean,
): { readonly path: readonly Tile[]; readonly expanded: readonly Tile[] } {
  const grid = rows.map((line, row) =>
    [...line].map((symbol, column): Tile => ({ row, column, symbol, steps: UNMARKED })),
  );
  const start = tileWith(grid, 'S');
  const goal = tileWith(grid, 'G');

  start.steps = 0;
  let frontier = [start];
  const expanded: Tile[] = [];
  // expansion: until the goal is expanded, or the frontier is empty.
  while (frontier.length > 0) {
    const tile = stopsOnAddingGoal && goal.steps !== UNMARKED ? goal : NEXT[method](frontier, goal);
    frontier.splice(frontier.indexOf(tile), 1);
    expanded.push(tile);
    if (tile === goal) return { path: wayTo(goal), expanded };

    for (const neighbour of openNeighbours(grid, tile)) {
      if (neighbour.steps !== UNMARKED) {
        // shortest: A* alone revises a marked tile, when it finds a shorter way to it.
        if (method !== 'astar' || neighbour.steps <= tile.steps + 1) continue;
        frontier = frontier.filter((other) => other !== neighbour);
      }
      neighbour.steps = tile.steps + 1;
      neighbour.parent = tile;
      frontier.push(neighbour);
    }
  }
  // no-route
  return { path: [], expanded };
}

function tileWith(grid: readonly Tile[][], symbol: string): Tile {
  return grid.flat().find((tile) => tile.symbol === symbol) as Tile;
}

/** Up, down, left, right. */
function openNeighbours(grid: readonly Tile[][], { row, column }: Tile): Tile[] {
  const around = [
    grid[row - 1]?.[column],
    grid[row + 1]?.[column],
    grid[row]?.[column - 1],
    grid[row]?.[column + 1],
  ];
  return around.filter((tile): tile is Tile => tile !== undefined && tile.symbol !== '#');
}

/** path: from the start, with both ends. */
function wayTo(goal: Tile): Tile[] {
  const backwards: Tile[] = [];
  for (let tile: Tile | undefined = goal; tile; tile = tile.parent) backwards.push(tile);
  return backwards.reverse();
}

/** The oldest of equal tiles. */
function least(frontier: readonly Tile[], measure: (tile: Tile) => number): Tile {
  return frontier.reduce((best, tile) => (measure(tile) < measure(best) ? tile : best));
}

function manhattan(from: Tile, to: Tile): number {
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}
