/** Cases for judge tests, each with many values at their bounds. */

import { type Case, SEARCHES, type Search } from '../../../engine/maze/vocabulary.ts';
import { SEEDS } from '../../../engine/vocabulary.ts';
import { type Extreme, eitherEnd } from '../../shared/boundaries.ts';
import type { Dice } from '../../shared/dice.ts';
import { CELLS_ACROSS, MAX_CELLS, TILES_ACROSS } from '../common/sizes.ts';

/** From one corner to the opposite one. */
function across(dice: Dice, task: Search): Case {
  const { least, most } = TILES_ACROSS;
  const [rows, columns] = dice.shuffled([most, dice.pick([least, least, most])]) as [number, number];
  const [start, goal] = dice.shuffled([0, rows * columns - 1]) as [number, number];
  const blocked = new Uint8Array(rows * columns).map((_, tile) =>
    Number(rows === columns && tile !== start && tile !== goal && dice.chance(0.25)),
  );
  return { task, maze: { rows, columns, blocked, start, goal } };
}

/** The most cells come as mazes of 2x2, which are the quickest to make. */
function request(dice: Dice): Case {
  const [width, height, count] = dice.chance(0.1)
    ? [2, 2, MAX_CELLS / 4]
    : [eitherEnd(dice, CELLS_ACROSS), eitherEnd(dice, CELLS_ACROSS), 1];
  return { task: 'wilson', width, height, count, seed: eitherEnd(dice, SEEDS) };
}

export const extremes: readonly Extreme<Case>[] = [
  ...SEARCHES.map((task) => (dice: Dice) => across(dice, task)),
  request,
];
