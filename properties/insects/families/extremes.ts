/** Boards for judge tests, each with many values at their bounds, or with many errors. */

import { type Case, LIMITS } from '../../../engine/insects/vocabulary.ts';
import { MAX_INT } from '../../../engine/vocabulary.ts';
import { type Extreme, justPast } from '../../shared/boundaries.ts';
import type { Dice } from '../../shared/dice.ts';
import { product, range } from '../../shared/lists.ts';
import { boardOf, IDENTITIES } from '../common/boards.ts';
import { ERRORS, type ErrorKind, mayFollow } from '../common/errors.ts';
import { type LineFault, spoil, withHeader } from './spoil.ts';

/** The pieces share a few rows and columns, the first and the last among them, so that most food is in sight. */
function lattice(dice: Dice, size: number, insects: number, foods: number): Case {
  const inner = dice.shuffled(range(2, size - 1)).slice(0, Math.ceil(Math.sqrt(insects + foods)) - 1);
  const lines = [1, size, ...inner];
  const cells = dice.shuffled(product(lines, lines)).map(([row, column]) => ({ row, column }));
  const identities = dice.shuffled(IDENTITIES);
  return boardOf(
    size,
    cells.slice(0, insects).map((cell, at) => {
      const [colour, kind] = identities[at] as [string, string];
      return { colour, kind, ...cell };
    }),
    cells.slice(-foods).map((cell) => ({ amount: foods === 1 ? MAX_INT : dice.between(1, 4), ...cell })),
  );
}

/** The first error, and after it one of most kinds that can follow. With `isLate` it is on the last line of a full list. */
function faulty(dice: Dice, first: ErrorKind, isLate: boolean): Case {
  const errors = [
    first,
    ...dice.shuffled(ERRORS.filter((each) => mayFollow(first, each) && dice.chance(0.9))),
  ];
  const header: Partial<Record<keyof typeof LIMITS, number>> = {};
  for (const { part, end } of errors) {
    if (end) header[part as keyof typeof LIMITS] ??= justPast(LIMITS[part as keyof typeof LIMITS])[end];
  }
  const on = (part: ErrorKind['part']): ErrorKind[] => errors.filter((each) => each.part === part);
  const count = (part: 'insect' | 'food'): number =>
    isLate && first.part === part ? LIMITS[`${part}Count`].most : on(part).length + 1;
  let board = withHeader(dice, {
    ...(first.fault === 'position' && dice.chance(0.7) && { size: LIMITS.size.most }),
    insectCount: count('insect'),
    foodCount: count('food'),
    ...header,
  });
  for (const part of ['insect', 'food'] as const) {
    const [start, lines] = part === 'insect' ? [0, board.insects] : [board.insects.length, board.foods];
    const from = isLate && first.part === part ? lines.length - 1 : 1;
    for (const [at, { fault }] of on(part)
      .slice(0, Math.max(0, lines.length - from))
      .entries())
      board = spoil(dice, board, fault as LineFault, start + from + at, 0);
  }
  return board;
}

const { size, insectCount, foodCount } = LIMITS;

export const extremes: readonly Extreme<Case>[] = [
  (dice) => lattice(dice, size.least, dice.between(3, 5), dice.between(4, 8)),
  (dice) => lattice(dice, size.most, dice.between(3, 5), dice.between(4, 8)),
  (dice) => lattice(dice, dice.pick([size.least, size.most]), 1, 1),
  (dice) => lattice(dice, size.most, insectCount.most, foodCount.most),
  ...ERRORS.map((first) => (dice: Dice) => faulty(dice, first, !first.end && dice.chance(0.3))),
];
