/** Families of busy and of large boards, where the rules act together. */

import { type Case, GAITS, type Insect, LIMITS } from '../../../engine/insects/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach } from '../../shared/dice.ts';
import { product } from '../../shared/lists.ts';
import { eachAt } from '../../shared/situations.ts';
import { IDENTITIES } from '../common/boards.ts';
import { cellAlong, roomAhead } from '../common/encounters.ts';
import { crowd, HEADINGS, Sketch } from './sketch.ts';

const crowded: Family<Case> = {
  id: 'crowded',
  rule: 'turn-order',
  sentence: "Small boards with everything on everybody's lines, so that one move changes the next.",
  weight: 8,
  cases: built((dice) => {
    const size = dice.between(4, 9);
    const insects = dice.between(2, Math.min(12, size + 2));
    const most = dice.chance(0.2) ? size * size - insects : 2 * size;
    return crowd(new Sketch(dice, size), insects, dice.between(Math.ceil(most / 3), most)).finish();
  }),
  reaches: { 'eats and then dies': 0.3, 'crosses where a foe started': 0.3, 'Ant finds food gone': 0.3 },
};

const rollCall: Family<Case> = {
  id: 'roll-call',
  rule: 'output-format',
  sentence: 'Every colour, type and direction is printed, in many orders and with totals of several digits.',
  weight: 2,
  cases: built((dice) => {
    const sketch = new Sketch(dice, dice.between(8, 14));
    return crowd(sketch, dice.between(8, 16), dice.between(10, 30), () => dice.between(1, 1200)).finish();
  }),
  reaches: eachAt(
    IDENTITIES.map(([colour, kind]) => `${colour} ${kind} plays`),
    0.7,
  ),
};

const full: Family<Case> = {
  id: 'full-boards',
  rule: 'eating',
  sentence: '16 insects and 200 food points.',
  weight: 1,
  cases: builtForEach([15, 30, 1000, 20, 120], (dice, size) =>
    crowd(new Sketch(dice, size), LIMITS.insectCount.most, LIMITS.foodCount.most).finish(),
  ),
  reaches: { 'insectCount 16': 1, 'foodCount 200': 1, 'size 1000': 0.2 },
};

const longWalks: Family<Case> = {
  id: 'long-walks',
  rule: 'moves',
  sentence: 'Each type crosses a large board from edge to edge in each direction, half of them on side 1000.',
  weight: 5,
  cases: builtForEach(product([true, false], HEADINGS), (dice, [largest, { kind, direction }]) => {
    const sketch = new Sketch(dice, largest ? LIMITS.size.most : dice.between(102, LIMITS.size.most - 1));
    const behind = (step: number): number =>
      step === 0 ? dice.pick([1, sketch.size, dice.between(1, sketch.size)]) : step < 0 ? sketch.size : 1;
    const insect = sketch.insect(
      { row: behind(direction.row), column: behind(direction.column) },
      { kind },
    ) as Insect;
    const { stride } = GAITS[kind];
    const hops = Math.floor(roomAhead(insect, direction, sketch.size) / stride);
    const landing = (hop: number) => cellAlong(insect, direction, hop * stride);
    sketch.food(landing(hops), 9);
    dice.repeat(0, 3, () => sketch.food(landing(dice.between(1, hops))));
    dice.repeat(0, 1, () => sketch.food(sketch.inLineWith(insect)));
    if (!largest && dice.chance(0.6))
      sketch.insect(landing(dice.between(hops >> 1, hops)), { bystander: true });
    return sketch.finish();
  }),
  reaches: { 'walks over 100 cells': 0.7, 'walks 999 cells': 0.4 },
};

const wide: Family<Case> = {
  id: 'wide-boards',
  rule: 'kill',
  sentence: 'Meetings far from the corner, where coordinates have two or three digits.',
  weight: 2,
  cases: builtForEach(
    [
      [10, 40],
      [129, 400],
    ] as const,
    (dice, [least, most]) =>
      crowd(new Sketch(dice, dice.between(least, most)), dice.between(2, 6), dice.between(5, 25)).finish(),
  ),
  reaches: { 'eats and then dies': 0.1, 'walks over 100 cells': 0.2 },
};

export const crowdFamilies: readonly Family<Case>[] = [crowded, rollCall, longWalks, wide, full];
