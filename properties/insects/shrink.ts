/** Smaller boards, boldest first. A board keeps one insect and one food point, so that it never gains an error. */

import { resultOf } from '../../engine/insects/solve.ts';
import {
  type Case,
  COLOURS,
  type Food,
  type Insect,
  KINDS,
  LIMITS,
} from '../../engine/insects/vocabulary.ts';
import { type Position, samePosition } from '../../engine/vocabulary.ts';
import type { ShrinkStep } from '../../harness/model/game.ts';
import { pairs, product, range, sum } from '../shared/lists.ts';
import { towards, withoutStretches } from '../shared/shrink.ts';
import { boardOf, changed, moved } from './common/boards.ts';
import { faultyLines } from './common/encounters.ts';

/** Steps that try pairs of things wait until there are no more entities than this. */
const FEW = 10;
const SMALLEST = LIMITS.size.least;

function entitiesOf(board: Case): Position[] {
  return [...board.insects, ...board.foods];
}

function withInsects(board: Case, insects: readonly Insect[]): Case {
  return { ...board, insects, insectCount: insects.length };
}

function withFoods(board: Case, foods: readonly Food[]): Case {
  return { ...board, foods, foodCount: foods.length };
}

function withAmounts(board: Case, amountOf: (food: Food) => number): Case {
  return { ...board, foods: board.foods.map((food) => ({ ...food, amount: amountOf(food) })) };
}

/** One move on a board of its own, with only what it could see. */
function* isolateMove(board: Case): Generator<Case> {
  const result = resultOf(board);
  if (!result.valid) return;
  for (const { insect, foods } of result.moves) {
    if (foods.length > 0) yield boardOf(board.size, [insect], foods);
  }
  for (const { insect, others, foods } of result.moves.toReversed()) {
    if (foods.length > 0) yield boardOf(board.size, [insect, ...others], foods);
  }
}

function* dropEntities(board: Case): Generator<Case> {
  for (const insects of withoutStretches(board.insects))
    if (insects.length > 0) yield withInsects(board, insects);
  for (const foods of withoutStretches(board.foods)) if (foods.length > 0) yield withFoods(board, foods);
}

/** Sums and ties often survive only when two things change at once. */
function* dropTogether(board: Case): Generator<Case> {
  const { foods, insects } = board;
  if (entitiesOf(board).length > 2 * FEW || foods.length < 2) return;
  const without = (...gone: Food[]): Food[] => foods.filter((food) => !gone.includes(food));
  for (const [first, second] of pairs(foods)) {
    if (foods.length > 2) yield withFoods(board, without(first, second));
    for (const kept of [first, second]) {
      yield withFoods(board, [...without(first, second), { ...kept, amount: first.amount + second.amount }]);
    }
  }
  for (const [insect, food] of insects.length > 1 ? product(insects, foods) : []) {
    yield withFoods(
      withInsects(
        board,
        insects.filter((other) => other !== insect),
      ),
      without(food),
    );
  }
}

/** A board needs a food line anyway, so a fault that an insect carries costs a line less there. */
function* passFaultToFood(board: Case): Generator<Case> {
  if (board.insects.length < 2 || board.insects.length > FEW || faultyLines(board).length === 0) return;
  for (const insect of board.insects) {
    const fewer = withInsects(
      board,
      board.insects.filter((other) => other !== insect),
    );
    for (const { row, column } of [{ row: 0, column: 0 }, ...board.insects]) {
      yield changed(fewer, fewer.insects.length, { row, column });
    }
  }
}

/** Stretches of empty rows or columns, as their first line and their length. */
function gaps(board: Case, axis: keyof Position): [first: number, length: number][] {
  const used = entitiesOf(board)
    .map((cell) => cell[axis])
    .filter((at) => at >= 1 && at <= board.size);
  const lines = [...new Set([0, ...used, board.size + 1])].sort((first, second) => first - second);
  return lines.slice(1).flatMap((next, index): [number, number][] => {
    const first = (lines[index] as number) + 1;
    return next > first ? [[first, next - first]] : [];
  });
}

/** Cutting as many rows as columns keeps diagonals, and cutting an even number keeps a grasshopper's landings. */
function* squeeze(board: Case): Generator<Case> {
  const ends = (all: [number, number][]): [number, number][] =>
    entitiesOf(board).length > FEW ? all.filter((_, index) => index === 0 || index === all.length - 1) : all;
  const spare = board.size - SMALLEST;
  const crossings = product(ends(gaps(board, 'row')), ends(gaps(board, 'column'))).map(([rows, columns]) => ({
    row: rows[0],
    column: columns[0],
    most: Math.min(rows[1], columns[1], spare),
  }));
  crossings.sort((first, second) => second.most - first.most);
  for (let share = 1; share < 2 * spare; share *= 2) {
    for (const { row, column, most } of crossings) {
      const length = Math.floor(most / share);
      for (const cut of new Set([length, length - (length % 2)])) {
        if (cut <= 0) continue;
        yield moved(board, board.size - cut, (cell) => ({
          row: cell.row >= row ? cell.row - cut : cell.row,
          column: cell.column >= column ? cell.column - cut : cell.column,
        }));
      }
    }
  }
}

/** Packs the entities into reading order, for failures that do not depend on where they are. */
function* pack(board: Case): Generator<Case> {
  const entities = entitiesOf(board);
  const size = Math.max(SMALLEST, Math.ceil(Math.sqrt(entities.length)));
  yield moved(board, size, (cell) => {
    const index = entities.findIndex((entity) => samePosition(entity, cell));
    return { row: 1 + Math.floor(index / size), column: 1 + (index % size) };
  });
}

function* lowerAmounts(board: Case): Generator<Case> {
  const levels = [...new Set(board.foods.map((food) => food.amount))].sort((first, second) => first - second);
  yield withAmounts(board, () => 1);
  yield withAmounts(board, (food) => 1 + levels.indexOf(food.amount));
  yield withAmounts(board, (food) => Math.ceil(food.amount / 2));
  if (board.foods.length > FEW) return;
  for (const group of [...board.foods.map((food) => [food]), ...pairs(board.foods)]) {
    const least = Math.min(...group.map((food) => food.amount));
    for (const lower of towards(1, least)) {
      yield withAmounts(board, (food) => food.amount - (group.includes(food) ? least - lower : 0));
    }
  }
}

function* simplifyHeader(board: Case): Generator<Case> {
  for (const size of [SMALLEST, SMALLEST - 1, LIMITS.size.most + 1]) yield { ...board, size };
  if (board.insectCount > LIMITS.insectCount.most) yield withInsects(board, []);
  if (board.foodCount > LIMITS.foodCount.most) yield withFoods(board, []);
  if (board.insectCount < 0) yield { ...board, insectCount: 0 };
  if (board.foodCount < 0) yield { ...board, foodCount: 0 };
}

function* simplifyNames(board: Case): Generator<Case> {
  const names = { colour: [...COLOURS, 'Pink'], kind: [...KINDS, 'Bug'] };
  for (const field of ['colour', 'kind'] as const) {
    for (const [old, name] of product(
      [...new Set(board.insects.map((insect) => insect[field]))],
      names[field],
    )) {
      const swapped = (word: string): string => (word === old ? name : word === name ? old : word);
      yield {
        ...board,
        insects: board.insects.map((insect) => ({ ...insect, [field]: swapped(insect[field]) })),
      };
    }
    if (board.insects.length > FEW) continue;
    for (const [index, name] of product([...board.insects.keys()], names[field]))
      yield changed(board, index, { [field]: name });
  }
}

/** Towards the top left: everything together, then each entity alone. */
function* moveEntities(board: Case): Generator<Case> {
  const entities = entitiesOf(board);
  for (const [up, left] of [
    [1, 1],
    [1, 0],
    [0, 1],
  ] as const) {
    yield moved(board, board.size, ({ row, column }) => ({ row: row - up, column: column - left }));
  }
  if (entities.length > FEW) return;
  const corner = product(range(1, SMALLEST), range(1, SMALLEST));
  for (const [index, entity] of entities.entries()) {
    for (const [row, column] of corner) yield changed(board, index, { row, column });
    for (const axis of ['row', 'column'] as const) {
      for (const at of [board.size + 1, ...towards(0, entity[axis])])
        yield changed(board, index, { [axis]: at });
    }
  }
}

export const shrinkSteps: readonly ShrinkStep<Case>[] = [
  { id: 'simplify-header', smaller: simplifyHeader },
  { id: 'isolate-move', smaller: isolateMove },
  { id: 'drop-entities', smaller: dropEntities },
  { id: 'pack', smaller: pack },
  { id: 'squeeze', smaller: squeeze },
  { id: 'lower-amounts', smaller: lowerAmounts },
  { id: 'drop-together', smaller: dropTogether },
  { id: 'pass-fault-to-food', smaller: passFaultToFood },
  { id: 'simplify-names', smaller: simplifyNames },
  { id: 'move-entities', smaller: moveEntities },
];

/** Fewer lines, then fewer errors, then a smaller board, then less food. */
export function complexity(board: Case): number[] {
  const faults = sum(faultyLines(board).map((line) => line.faults.length));
  return [
    entitiesOf(board).length,
    faults,
    Math.abs(board.size - SMALLEST),
    sum(board.foods.map((food) => food.amount)),
  ];
}
