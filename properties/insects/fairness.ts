/** Which boards a program may be given, and which of them touch an open point. */

import { asRead, firstFaultyLine } from '../../engine/insects/validate.ts';
import type { Case } from '../../engine/insects/vocabulary.ts';
import { MAX_INT, type Position } from '../../engine/vocabulary.ts';
import { sum } from '../shared/lists.ts';

function fitsInt(value: number): boolean {
  return value >= -MAX_INT - 1 && value <= MAX_INT;
}

export function whyNotAllowed(board: Case): string | undefined {
  if (board.unreadable)
    return `line ${board.unreadable.line} is outside the rules: ${board.unreadable.message}`;
  const { size, insectCount, foodCount, insects, foods } = board;
  if (insects.length !== Math.max(insectCount, 0) || foods.length !== Math.max(foodCount, 0)) {
    return 'the number of lines differs from what the header announces';
  }
  if (foods.some((food) => food.amount < 1)) return 'an amount is below 1';
  if (sum(foods.map((food) => food.amount)) > MAX_INT) return 'the food adds up to more than 32 bits hold';
  const fits = (cell: Position): boolean => fitsInt(cell.row) && fitsInt(cell.column);
  const allFit = [size, insectCount, foodCount].every(fitsInt) && insects.every(fits) && foods.every(fits);
  return allFit ? undefined : 'a number does not fit 32 bits';
}

/** Enough to pass both limits at once. */
const MAX_ENTITIES = 300;
/** A C program reads a name into a small array. */
const NAME = /^[A-Za-z]{1,15}$/;

export function admits({ insects, foods }: Case): boolean {
  return (
    insects.length + foods.length <= MAX_ENTITIES &&
    insects.every(({ colour, kind }) => NAME.test(colour) && NAME.test(kind))
  );
}

export function openPoints(board: Case): string[] {
  const exact = firstFaultyLine(board);
  if (!exact) return [];
  const lenient = firstFaultyLine(asRead(board, { 'letter-case': 'ignored' }));
  const several = exact.faults.length > 1 || (lenient?.faults.length ?? 0) > 1;
  const caseMatters = exact.line !== lenient?.line || exact.faults.join() !== lenient.faults.join();
  return [...(several ? ['line-errors'] : []), ...(caseMatters ? ['letter-case'] : [])];
}
