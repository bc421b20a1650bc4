/** Ways to put one fault on one line of a valid board. */

import { type Case, type Fault, type Insect, LIMITS } from '../../../engine/insects/vocabulary.ts';
import { MAX_INT, type Position } from '../../../engine/vocabulary.ts';
import type { Dice } from '../../shared/dice.ts';
import { range } from '../../shared/lists.ts';
import { changed } from '../common/boards.ts';
import { crowd, Sketch } from './sketch.ts';

/** Strangers, near misses, and words from the other column. */
export const BAD_COLOURS: readonly string[] = ['Pink', 'Black', 'Redd', 'Gree', 'Orange', 'Ant', 'DarkBlue'];
export const BAD_KINDS: readonly string[] = ['Bug', 'Bee', 'Ants', 'Grass', 'Red', 'Spiderman'];

type HeaderField = keyof typeof LIMITS;

export function smallBoard(dice: Dice, insects: number, foods: number): Case {
  return crowd(new Sketch(dice, dice.between(4, 8)), insects, foods).finish();
}

/** A board with the given header, and as many otherwise sound lines as that header asks for. */
export function withHeader(dice: Dice, header: Partial<Record<HeaderField, number>>): Case {
  const insectCount = header.insectCount ?? dice.between(1, 3);
  const foodCount = header.foodCount ?? dice.between(1, 3);
  const needed = Math.max(2, Math.ceil(Math.sqrt(Math.max(insectCount, 0) + Math.max(foodCount, 0) + 2)));
  const size = header.size ?? Math.max(needed, LIMITS.size.least) + dice.between(0, 4);
  const sketch = new Sketch(dice, Math.max(needed, Math.min(size, LIMITS.size.most)));
  crowd(sketch, Math.min(insectCount, LIMITS.insectCount.most), Math.min(foodCount, LIMITS.foodCount.most));
  const extra = (have: number, want: number): Position[] => range(have + 1, want).map(() => sketch.reserve());
  const insects = [
    ...sketch.movers,
    ...extra(sketch.movers.length, insectCount).map((cell) => ({ ...dice.pick(sketch.movers), ...cell })),
  ];
  const foods = [
    ...sketch.foods,
    ...extra(sketch.foods.length, foodCount).map((cell) => ({ amount: 1, ...cell })),
  ];
  return { size, insectCount, foodCount, insects, foods };
}

/** Values just past a limit, and far past it. Counts stay low enough to write their lines out. */
export const PAST_LIMITS: Readonly<Record<HeaderField, readonly number[]>> = {
  size: [3, 1001, 0, -5, 2000, MAX_INT],
  insectCount: [0, 17, -1, 20],
  foodCount: [0, 201, -1, 260],
};

function entityAt(board: Case, index: number): Position {
  return [...board.insects, ...board.foods][index] as Position;
}

export const OFF_BOARD: readonly ((size: number, dice: Dice) => number)[] = [
  () => 0,
  (size) => size + 1,
  (_, dice) => -dice.between(1, 3),
  (size, dice) => dice.pick([size + 2, 1001, 65_537, MAX_INT]),
];

export type LineFault = Exclude<Fault, HeaderField>;

/** A duplicate or a shared cell copies from the entity numbered `earlier`. */
export function spoil(
  dice: Dice,
  board: Case,
  fault: LineFault,
  index: number,
  earlier: number = dice.between(0, Math.max(0, index - 1)),
): Case {
  const { row, column, colour, kind } = entityAt(board, earlier) as Insect;
  switch (fault) {
    case 'colour':
      return changed(board, index, { colour: dice.pick(BAD_COLOURS) });
    case 'kind':
      return changed(board, index, { kind: dice.pick(BAD_KINDS) });
    case 'position':
      return changed(board, index, {
        [dice.pick(['row', 'column'])]: dice.pick(OFF_BOARD.slice(0, 2))(board.size, dice),
      });
    case 'duplicate':
      return changed(board, index, { colour, kind });
    case 'sharedCell':
      return changed(board, index, { row, column });
  }
}
