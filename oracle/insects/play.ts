import type { Board, Insect } from './board.ts';

/** A name, and the change of row and of column in one step. */
type Direction = readonly [name: string, down: number, right: number];

// direction-priority: both lists are in the order that settles ties, and the straight ones come first.
const STRAIGHT: readonly Direction[] = [
  ['North', -1, 0],
  ['East', 0, 1],
  ['South', 1, 0],
  ['West', 0, -1],
];
const DIAGONAL: readonly Direction[] = [
  ['North-East', -1, 1],
  ['South-East', 1, 1],
  ['South-West', 1, -1],
  ['North-West', -1, -1],
];

// moves, grasshopper-jump
const MOVES: Record<Insect['type'], { directions: readonly Direction[]; stride: number }> = {
  Ant: { directions: [...STRAIGHT, ...DIAGONAL], stride: 1 },
  Butterfly: { directions: STRAIGHT, stride: 1 },
  Spider: { directions: DIAGONAL, stride: 1 },
  Grasshopper: { directions: STRAIGHT, stride: 2 },
};

/** A line for each insect. */
export function play(board: Board, insects: readonly Insect[]): string {
  let output = '';
  // turn-order: one at a time, and whether it leaves or dies, the insect is gone afterwards.
  for (const insect of insects) {
    const direction = chooseDirection(board, insect);
    const eaten = travel(board, insect, direction);
    board.clear(insect.row, insect.column);
    output += `${insect.colour} ${insect.type} ${direction[0]} ${eaten}\n`;
  }
  return output;
}

/** most-food: a later direction wins only with strictly more. */
function chooseDirection(board: Board, insect: Insect): Direction {
  const { directions } = MOVES[insect.type];
  const sums = directions.map((direction) => visibleFood(board, insect, direction));
  return directions[sums.indexOf(Math.max(...sums))] as Direction;
}

/** most-food: an insect sees food up to the edge, and no insects. */
function visibleFood(board: Board, insect: Insect, direction: Direction): number {
  let sum = 0;
  walk(board, insect, direction, (row, column) => {
    const content = board.at(row, column);
    if (content?.kind === 'food') sum += content.amount;
    return 'go on';
  });
  return sum;
}

function travel(board: Board, insect: Insect, direction: Direction): number {
  let eaten = 0;
  walk(board, insect, direction, (row, column) => {
    const content = board.at(row, column);
    // kill, same-colour: only another colour stops the mover, and the insect that it met stays.
    if (content?.kind === 'insect' && content.colour !== insect.colour) return 'stop';
    // eating
    if (content?.kind === 'food') {
      eaten += content.amount;
      board.clear(row, column);
    }
    return 'go on';
  });
  return eaten;
}

/** Visits each cell that the insect lands on, in order, until it leaves the board or is stopped. */
function walk(
  board: Board,
  insect: Insect,
  [, down, right]: Direction,
  land: (row: number, column: number) => 'go on' | 'stop',
): void {
  const { stride } = MOVES[insect.type];
  let { row, column } = insect;
  do {
    row += down * stride;
    column += right * stride;
  } while (board.has(row, column) && land(row, column) === 'go on');
}
