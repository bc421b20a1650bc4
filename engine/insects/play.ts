/**
 * Plays a valid board without ever walking it. Each entity is placed on one of the mover's rays by
 * arithmetic, so the cost follows the number of entities and not the side of the board.
 */

import type { Position } from '../vocabulary.ts';
import {
  type Case,
  DIRECTIONS,
  type Direction,
  type Food,
  GAITS,
  type Gait,
  type Insect,
  type Kind,
} from './vocabulary.ts';

export interface Move {
  readonly insect: Insect;
  /** The food and the other insects on the board when its turn came. */
  readonly foods: readonly Food[];
  readonly others: readonly Insect[];
  /** The food that it would land on in each of the eight `DIRECTIONS`, whether or not it can go there. */
  readonly seen: readonly number[];
  readonly direction: Direction;
  readonly eaten: readonly Food[];
  readonly total: number;
  readonly killer: Insect | undefined;
}

const NO_RAY = -1;
/** Positions in `DIRECTIONS`, laid out as the neighbours of a cell are. */
const COMPASS = [7, 0, 4, 3, NO_RAY, 1, 6, 2, 5];

export function gaitOf(insect: Insect): Gait {
  return GAITS[insect.kind as Kind];
}

export function distance(from: Position, to: Position): number {
  return Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
}

/** The position in `DIRECTIONS` of the way that lands on `to` in steps of `stride`, or -1. */
export function rayTo(from: Position, to: Position, stride: number): number {
  const rows = to.row - from.row;
  const columns = to.column - from.column;
  const across = Math.abs(rows);
  const along = Math.abs(columns);
  // One product is zero exactly on a row, a column or a diagonal, and spares three hard-to-predict branches.
  if (across * along * (across - along) !== 0 || (across | along) % stride !== 0) return NO_RAY;
  return COMPASS[3 * Math.sign(rows) + Math.sign(columns) + 4] as number;
}

/** With `given`, it goes that way, whether or not that is its best. */
export function move(
  insect: Insect,
  foods: readonly Food[],
  others: readonly Insect[],
  given?: Direction,
): Move {
  const { directions, stride } = gaitOf(insect);
  const seen = [0, 0, 0, 0, 0, 0, 0, 0];
  const inSight: Food[] = [];
  for (const food of foods) {
    const ray = rayTo(insect, food, stride);
    if (ray === NO_RAY) continue;
    seen[ray] = (seen[ray] as number) + food.amount;
    inSight.push(food);
  }

  const shows = (way: Direction): number => seen[DIRECTIONS.indexOf(way)] as number;
  const direction = given ?? directions.reduce((best, way) => (shows(way) > shows(best) ? way : best));
  const ray = DIRECTIONS.indexOf(direction);

  let killer: Insect | undefined;
  let reach = Number.POSITIVE_INFINITY;
  for (const other of others) {
    if (rayTo(insect, other, stride) !== ray || other.colour === insect.colour) continue;
    if (distance(insect, other) < reach) {
      killer = other;
      reach = distance(insect, other);
    }
  }

  const eaten = inSight.filter(
    (food) => rayTo(insect, food, stride) === ray && distance(insect, food) < reach,
  );
  const total = eaten.reduce((sum, food) => sum + food.amount, 0);
  return { insect, foods, others, seen, direction, eaten, total, killer };
}

export function leftAfter({ foods, eaten }: Move): readonly Food[] {
  const left = foods.slice();
  for (const food of eaten) left.splice(left.indexOf(food), 1);
  return left;
}

export function play(board: Case): Move[] {
  let { foods } = board;
  return board.insects.map((insect, turn) => {
    const made = move(insect, foods, board.insects.slice(turn + 1));
    foods = leftAfter(made);
    return made;
  });
}
