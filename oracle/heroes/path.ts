const WIDTH = 27;
export const HEIGHT = 21;

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Unit extends Cell {
  alive: boolean;
}

/** A step, with its length in tenths. */
export type Move = readonly [dx: number, dy: number, length: number];

const STRAIGHT: readonly Move[] = [
  [-1, 0, 10],
  [1, 0, 10],
  [0, -1, 10],
  [0, 1, 10],
];

const diagonals = (length: number): Move[] => [
  [-1, -1, length],
  [-1, 1, length],
  [1, -1, length],
  [1, 1, length],
];

/** The reading `moves`. */
export const MOVES = {
  eight: [...STRAIGHT, ...diagonals(10)],
  four: STRAIGHT,
  'eight-weighted': [...STRAIGHT, ...diagonals(14)],
};

/** A cell of the field, with the shortest way to it that is known. */
interface Square extends Cell {
  blocked: boolean;
  distance: number;
  previous: Square | undefined;
}

/** A breadth-first search of the whole field. `others` holds neither the attacker nor the target. */
export function path(attacker: Cell, target: Cell, others: readonly Unit[], moves: readonly Move[]): Cell[] {
  const field = Array.from({ length: WIDTH }, (_, x) =>
    Array.from(
      { length: HEIGHT },
      (_, y): Square => ({ x, y, blocked: false, distance: Number.POSITIVE_INFINITY, previous: undefined }),
    ),
  );
  const under = ({ x, y }: Cell): Square => field[x]?.[y] as Square;
  // obstacles: only the living block, and only the cell that a step arrives at matters.
  for (const unit of others.filter(({ alive }) => alive)) under(unit).blocked = true;

  under(attacker).distance = 0;
  const queue = [under(attacker)];
  for (const from of queue) {
    for (const [dx, dy, length] of moves) {
      // path-steps
      const to = field[from.x + dx]?.[from.y + dy];
      if (!to || to.blocked) continue;
      // shortest: a cell joins the queue again if a shorter way turns up, which takes steps of unequal length.
      if (from.distance + length >= to.distance) continue;
      to.distance = from.distance + length;
      to.previous = from;
      queue.push(to);
    }
  }

  // no-route
  if (!queue.includes(under(target))) return [];
  // path-ends
  const route: Cell[] = [];
  for (let cell: Square | undefined = under(target); cell; cell = cell.previous) route.unshift(cell);
  return route;
}
