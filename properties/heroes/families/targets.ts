import { type Case, HEIGHT, type Side, type Targets } from '../../../engine/heroes/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { builtForEach, type Dice } from '../../shared/dice.ts';
import { eachAt } from '../../shared/situations.ts';
import { zoneOf } from '../common/cells.ts';

const SIDES: readonly Side[] = ['left', 'right'];

interface Shape {
  readonly rows: readonly [least: number, most: number];
  /** The shares of cells that are taken, and of units that are dead. */
  readonly filled: number;
  readonly dead: number;
}

/** A band of rows, often at an edge of the field. Half of the lists are sorted by y. */
function formation(dice: Dice, side: Side, { rows, filled, dead }: Shape): Targets {
  const height = dice.between(...rows);
  const top = dice.pick([0, HEIGHT - height, dice.between(0, HEIGHT - height)]);
  const units = zoneOf(side)
    .filter(({ y }) => y >= top && y < top + height && dice.chance(filled))
    .map((cell) => ({ ...cell, alive: !dice.chance(dead) }));
  return { task: 'targets', side, units: dice.chance(0.5) ? units : dice.shuffled(units) };
}

function formations(shape: Shape): Family<Case>['cases'] {
  return builtForEach(SIDES, (dice, side) => formation(dice, side, shape));
}

export const targetsFamilies: readonly Family<Case>[] = [
  {
    id: 'tight-formations',
    rule: 'cover',
    sentence: 'A few rows of living units, with gaps between them.',
    cases: formations({ rows: [2, 5], filled: 0.6, dead: 0 }),
    weight: 8,
    reaches: { 'a unit is covered': 0.7, 'a gap lies before a unit': 0.2, 'a list is not sorted': 0.3 },
  },
  {
    id: 'full-formations',
    rule: 'cover',
    sentence: "An army of the game's size, with some losses.",
    cases: formations({ rows: [HEIGHT, HEIGHT], filled: 0.7, dead: 0.15 }),
    weight: 2,
    reaches: eachAt(['a unit is covered', 'an army of 30 or more'], 0.9),
  },
  {
    id: 'fallen-cover',
    rule: 'living-targets',
    sentence: 'Dead units stand before, behind and beside the living.',
    cases: formations({ rows: [1, 4], filled: 0.8, dead: 0.45 }),
    weight: 8,
    reaches: { 'a dead unit stands before a living one': 0.4, 'all are dead': 0.03 },
  },
  {
    id: 'thin-formations',
    rule: 'target-list',
    sentence: 'So few units that whole columns are empty.',
    cases: formations({ rows: [1, 8], filled: 0.2, dead: 0.15 }),
    weight: 4,
    reaches: { 'a column is empty': 0.6 },
  },
];
