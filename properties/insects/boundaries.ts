/** Each value at its bounds and just past them, and each two errors in each order that a file allows. */

import { resultOf } from '../../engine/insects/solve.ts';
import { type FaultyLine, HEADER, isOnBoard } from '../../engine/insects/validate.ts';
import { type Case, type Fault, LIMITS } from '../../engine/insects/vocabulary.ts';
import { MAX_INT, type Position } from '../../engine/vocabulary.ts';
import { atBounds, type BoundaryFacts, justPast } from '../shared/boundaries.ts';
import { product } from '../shared/lists.ts';
import type { Facts } from '../shared/situations.ts';
import { faultyLines } from './common/encounters.ts';
import { ERRORS, errorsOn, HEADER_NAMES, mayFollow } from './common/errors.ts';

const AXES = ['row', 'column'] as const;
const ORDERS = product(ERRORS, ERRORS).filter(([first, later]) => mayFollow(first, later));

const merged = (facts: readonly Facts[]): Facts => Object.assign({}, ...facts);

/** A piece counts only where it shows in the answer: an insect that eats, or food that is eaten. */
function soundFacts(board: Case): Facts {
  const result = resultOf(board);
  const moves = result.valid ? result.moves : [];
  const eaten = moves.flatMap((move) => move.eaten);
  const eaters = moves.filter(({ total }) => total > 0).map(({ insect }) => insect);
  const [mostInsects, mostFoods] = [LIMITS.insectCount.most, LIMITS.foodCount.most];
  const lastEats = eaters.some((insect) => insect === board.insects[mostInsects - 1]);
  const lastIsEaten = eaten.some((food) => food === board.foods[mostFoods - 1]);
  const onEdges = (what: string, pieces: readonly Position[]): Facts[] =>
    product([LIMITS.size.least, LIMITS.size.most], AXES).map(([size, axis]) =>
      atBounds(
        `D is ${size}, and the ${axis} of ${what}`,
        { least: 1, most: size },
        ...(board.size === size ? pieces.map((piece) => piece[axis]) : []),
      ),
    );
  return merged([
    {
      'N is 1': eaters.length > 0 && board.insectCount === 1,
      'M is 1': eaten.length > 0 && board.foodCount === 1,
      [`N is ${mostInsects}, and the last insect eats`]: lastEats,
      [`M is ${mostFoods}, and the last food is eaten`]: lastIsEaten,
      'D, N and M are all at their most': lastEats && lastIsEaten && board.size === LIMITS.size.most,
    },
    atBounds('an amount that is eaten', { least: 1, most: MAX_INT }, ...eaten.map(({ amount }) => amount)),
    ...onEdges('an insect that eats', eaters),
    ...onEdges('food that is eaten', eaten),
  ]);
}

function faultyFacts(board: Case, first: FaultyLine | undefined): Facts {
  const index = (first?.line ?? 0) - HEADER.length - 1;
  const isOnFood = index >= board.insects.length;
  const piece = [...board.insects, ...board.foods][index];
  const offBoard = product([false, true], AXES).map(([isFood, axis]) => {
    const name = `the ${axis} of ${isFood ? 'food' : 'an insect'}`;
    // With both coordinates wrong, a program that checks only one of them is right too.
    const isAlone = piece && isFood === isOnFood && isOnBoard({ ...piece, [axis]: 1 }, board.size);
    const at = isAlone ? piece[axis] : undefined;
    return {
      [`${name} is 0`]: at === 0,
      [`D is ${LIMITS.size.most}, and ${name} is ${LIMITS.size.most + 1}`]:
        board.size === LIMITS.size.most && at === board.size + 1,
    };
  });
  return merged([
    ...HEADER.map((field) =>
      atBounds(
        HEADER_NAMES[field],
        justPast(LIMITS[field]),
        ...(first?.faults[0] === field ? [board[field]] : []),
      ),
    ),
    ...offBoard,
    {
      [`the first error is on insect ${LIMITS.insectCount.most}`]:
        !isOnFood && index + 1 === LIMITS.insectCount.most,
      [`the first error is on food point ${LIMITS.foodCount.most}`]:
        index + 1 - board.insects.length === LIMITS.foodCount.most,
    },
  ]);
}

export function boundaryFacts(board: Case): BoundaryFacts {
  const [earliest, ...later] = faultyLines(board);
  // A program that passes over the first error would print the same for a later one of its kind.
  const first = later.some(({ faults }) => faults.includes(earliest?.faults[0] as Fault))
    ? undefined
    : earliest;
  const [winner] = first ? errorsOn(board, first) : [];
  const losers = new Set(later.flatMap((line) => errorsOn(board, line)));
  return {
    task: 'play',
    bound: { ...soundFacts(board), ...faultyFacts(board, first) },
    order: Object.fromEntries(
      ORDERS.map(([one, other]) => [
        `${one.name} comes before ${other.name}`,
        one === winner && losers.has(other),
      ]),
    ),
  };
}
