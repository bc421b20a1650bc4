/** Families about faulty files, and about sound ones that look faulty. */

import { HEADER } from '../../../engine/insects/validate.ts';
import { type Case, type Insect, LIMITS, MESSAGES } from '../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { builtForEach, type Dice } from '../../shared/dice.ts';
import { pairs, product } from '../../shared/lists.ts';
import { eachAt } from '../../shared/situations.ts';
import { changed } from '../common/boards.ts';
import { crowd, Sketch } from './sketch.ts';
import {
  BAD_COLOURS,
  BAD_KINDS,
  type LineFault,
  OFF_BOARD,
  PAST_LIMITS,
  smallBoard,
  spoil,
  withHeader,
} from './spoil.ts';

const INSECT_FAULTS: readonly LineFault[] = ['colour', 'kind', 'position', 'duplicate', 'sharedCell'];
const FOOD_FAULTS: readonly LineFault[] = ['position', 'sharedCell'];
/** The boards to be spoiled have this many insects, and as many food points. */
const LINES = 4;

const HEADERS = HEADER.flatMap((field) =>
  [LIMITS[field].least, LIMITS[field].most, ...PAST_LIMITS[field]].map((value) => ({ [field]: value })),
);

const limits: Family<Case> = {
  id: 'limits',
  rule: 'limits',
  sentence: 'Each header value at its bounds, just past them and far past them.',
  weight: 4,
  cases: builtForEach(HEADERS, withHeader),
  reaches: eachAt(
    HEADER.flatMap((field) => {
      const { least, most } = LIMITS[field];
      return [least - 1, least, most, most + 1].map((value) => `${field} ${value}`);
    }),
    0.05,
  ),
};

type Spoiler = (dice: Dice, board: Case) => Case;

const anyInsect = (dice: Dice): number => dice.between(0, LINES - 1);
const anyFood = (dice: Dice): number => LINES + anyInsect(dice);

const SINGLE_FAULTS: readonly Spoiler[] = [
  ...BAD_COLOURS.map(
    (colour): Spoiler =>
      (dice, board) =>
        changed(board, anyInsect(dice), { colour }),
  ),
  ...BAD_KINDS.map(
    (kind): Spoiler =>
      (dice, board) =>
        changed(board, anyInsect(dice), { kind }),
  ),
  ...product(product([anyInsect, anyFood], ['row', 'column']), OFF_BOARD).map(
    ([[anyEntity, axis], offBoard]): Spoiler =>
      (dice, board) =>
        changed(board, anyEntity(dice), { [axis]: offBoard(board.size, dice) }),
  ),
  ...[anyInsect, anyFood].map(
    (anyEntity): Spoiler =>
      (dice, board) =>
        changed(board, anyEntity(dice), { row: 0, column: 0 }),
  ),
  ...pairs([0, 1, 2, 3]).map(
    ([earlier, later]): Spoiler =>
      (dice, board) =>
        spoil(dice, board, 'duplicate', later, earlier),
  ),
  ...pairs([0, 1, 3, 4, 5, 7]).map(
    ([earlier, later]): Spoiler =>
      (dice, board) =>
        spoil(dice, board, 'sharedCell', later, earlier),
  ),
];

const singleFaults: Family<Case> = {
  id: 'single-faults',
  rule: 'entity-checks',
  sentence: 'One faulty line: each error, on each axis and sort of entity, near to and far from its cause.',
  weight: 8,
  cases: builtForEach(SINGLE_FAULTS, (dice, spoiler) => spoiler(dice, smallBoard(dice, LINES, LINES))),
  reaches: {
    ...eachAt(
      INSECT_FAULTS.map((fault) => `error ${fault}`),
      0.1,
    ),
    ...eachAt(['insect on insect', 'food on insect', 'food on food'], 0.05),
    ...eachAt(
      product(['insect', 'food'], ['row', 'column']).map(([what, axis]) => `${what} in ${axis} 0`),
      0.03,
    ),
  },
};

const farFaults: Family<Case> = {
  id: 'far-faults',
  rule: 'entity-checks',
  sentence: 'One faulty line late in a long file, or at coordinates of three digits.',
  weight: 1.5,
  cases: builtForEach(product([false, true], INSECT_FAULTS), (dice, [onFood, fault]) => {
    const board = crowd(new Sketch(dice, dice.between(400, 1000)), 16, dice.between(1, 30)).finish();
    const index = onFood && FOOD_FAULTS.includes(fault) ? 15 + board.foodCount : dice.between(8, 15);
    return spoil(dice, board, fault, index);
  }),
  reaches: eachAt(
    INSECT_FAULTS.map((fault) => `error ${fault}`),
    0.2,
  ),
};

/** Pairs of cells that a careless key or hash takes for one. */
const LOOK_ALIKES: readonly ((dice: Dice, row: number, column: number) => [Position, Position])[] = [
  (_, row, column) => [
    { row, column: column + 4 },
    { row: column + 4, column: row },
  ],
  (dice, row, column) => {
    const middle = dice.between(1, 2);
    return [
      { row, column: 10 * middle + column },
      { row: 10 * row + middle, column },
    ];
  },
  ...[10, 16, 31, 100, 256].map((width) => (_: Dice, row: number, column: number): [Position, Position] => [
    { row, column: column + width },
    { row: row + 1, column },
  ]),
  (_, row, column) => [
    { row, column },
    { row: row + 256, column },
  ],
  (_, row, column) => [
    { row, column },
    { row, column: column + 256 },
  ],
];

const lookAlikes: Family<Case> = {
  id: 'look-alikes',
  rule: 'entity-checks',
  sentence: 'Valid boards with cells that are easily confused, such as (1, 12) and (11, 2).',
  weight: 2.7,
  cases: builtForEach(LOOK_ALIKES, (dice, lookAlike) => {
    const cells = dice.shuffled(lookAlike(dice, dice.between(1, 3), dice.between(1, 3)));
    const sketch = new Sketch(
      dice,
      Math.max(...cells.flatMap(({ row, column }) => [row, column])) + dice.between(0, 2),
    );
    for (const cell of cells) {
      if (dice.chance(0.5)) sketch.insect(cell);
      else sketch.food(cell);
    }
    return sketch.finish();
  }),
  reaches: { valid: 1 },
};

const LINE_PAIRS: readonly (readonly [LineFault, number, LineFault, number])[] = [
  ...product(INSECT_FAULTS, INSECT_FAULTS).map(([first, second]) => [first, 1, second, 3] as const),
  ...product(INSECT_FAULTS, FOOD_FAULTS).map(([first, second]) => [first, 2, second, 5] as const),
  ...product(FOOD_FAULTS, FOOD_FAULTS).map(([first, second]) => [first, 5, second, 7] as const),
].filter(([first, , second]) => first !== second);

const TWO_FAULTS: readonly ((dice: Dice) => Case)[] = [
  ...LINE_PAIRS.map(([first, early, second, late]) => (dice: Dice) => {
    const board = spoil(dice, smallBoard(dice, LINES, LINES), second, late, 0);
    return spoil(dice, board, first, early, dice.pick([0, early - 1]));
  }),
  ...pairs(HEADER).map(
    (fields) => (dice: Dice) =>
      withHeader(
        dice,
        Object.fromEntries(fields.map((field) => [field, dice.pick(PAST_LIMITS[field].slice(0, 3))])),
      ),
  ),
  ...product(HEADER, INSECT_FAULTS).map(([field, fault]) => (dice: Dice) => {
    const value =
      field === 'insectCount' ? 17 : dice.pick(PAST_LIMITS[field].slice(0, field === 'size' ? 2 : 1));
    return spoil(dice, withHeader(dice, { insectCount: 2, [field]: value }), fault, 1);
  }),
];

const faultOrder: Family<Case> = {
  id: 'fault-order',
  rule: 'validation-order',
  sentence: 'Two faulty lines, for every two errors in every order that a file allows.',
  weight: 6,
  cases: builtForEach(TWO_FAULTS, (dice, build) => build(dice)),
  reaches: eachAt(
    [...pairs(Object.keys(MESSAGES)), ...pairs(INSECT_FAULTS.toReversed())].map(
      ([first, second]) => `error ${first} before ${second}`,
    ),
    0.02,
  ),
};

const SAME_LINE = pairs(INSECT_FAULTS).filter(
  ([first, second]) =>
    (second !== 'duplicate' || first === 'position') && (second !== 'sharedCell' || first !== 'position'),
);

const sameLine: Family<Case> = {
  id: 'same-line',
  rule: 'validation-order',
  sentence: 'Two errors on one line, which shows the order that a program checks them in.',
  weight: 1.5,
  cases: builtForEach(SAME_LINE, (dice, [first, second]) =>
    spoil(dice, spoil(dice, smallBoard(dice, 3, 2), first, 2, 0), second, 2, 0),
  ),
  reaches: eachAt(
    SAME_LINE.map((faults) => `error ${faults.join(' and ')}`),
    0.14,
  ),
};

const letterCase: Family<Case> = {
  id: 'letter-case',
  rule: 'entity-checks',
  sentence: 'A colour or type in the wrong letter case. Programs get these only once that point is pinned.',
  weight: 1,
  cases: builtForEach(
    product(['colour', 'kind'] as const, ['toLowerCase', 'toUpperCase'] as const),
    (dice, [field, recase]) => {
      const board = smallBoard(dice, 2, 2);
      const index = dice.between(0, 1);
      return changed(board, index, { [field]: (board.insects[index] as Insect)[field][recase]() });
    },
  ),
  reaches: { 'error colour': 0.5, 'error kind': 0.5 },
};

export const faultFamilies: readonly Family<Case>[] = [
  singleFaults,
  limits,
  faultOrder,
  lookAlikes,
  farFaults,
  sameLine,
  letterCase,
];
