/** Families about which way an insect goes. */

import {
  type Case,
  DIRECTIONS,
  type Direction,
  GAITS,
  type Insect,
  KINDS,
  type Kind,
} from '../../../engine/insects/vocabulary.ts';
import { MAX_INT, type Position } from '../../../engine/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { builtForEach, type Dice } from '../../shared/dice.ts';
import { pairs, product } from '../../shared/lists.ts';
import { eachAt } from '../../shared/situations.ts';
import { cellAlong } from '../common/encounters.ts';
import { HEADINGS, type Heading, runUp, Sketch } from './sketch.ts';

interface Crossroads {
  readonly sketch: Sketch;
  readonly insect: Insect;
  landings(direction: Direction): Position[];
}

/** One insect with at least `hops` landings in every direction. */
function crossroads(dice: Dice, kind: Kind, hops: number): Crossroads {
  const { stride } = GAITS[kind];
  const room = hops * stride;
  const sketch = new Sketch(dice, 2 * room + dice.between(2, 3));
  const inner = (): number => dice.between(room + 1, sketch.size - room);
  const insect = sketch.insect({ row: inner(), column: inner() }, { kind }) as Insect;
  return { sketch, insect, landings: (direction) => sketch.ray(insect, direction, stride) };
}

/** Shares `total` out over up to `pieces` of the cells. */
function scatter(sketch: Sketch, cells: readonly Position[], total: number, pieces: number): void {
  const chosen = sketch.dice
    .shuffled(cells.filter((cell) => sketch.isFree(cell)))
    .slice(0, Math.min(pieces, total));
  let left = total;
  for (const [index, cell] of chosen.entries()) {
    const after = chosen.length - index - 1;
    const amount = after === 0 ? left : sketch.dice.between(1, left - after);
    sketch.food(cell, amount);
    left -= amount;
  }
}

function otherWay(dice: Dice, { kind, direction }: Heading): Direction {
  return dice.pick(GAITS[kind].directions.filter((way) => way !== direction));
}

const headings: Family<Case> = {
  id: 'headings',
  rule: 'moves',
  sentence: 'Each type goes each of its ways to the edge, past richer food that it cannot reach.',
  weight: 5,
  cases: builtForEach(HEADINGS, (dice, heading) => {
    const { sketch, insect, path } = runUp(dice, heading, dice.between(1, 3));
    sketch.food(path.at(-1));
    for (const cell of path) if (dice.chance(0.4)) sketch.food(cell);
    for (const way of DIRECTIONS) {
      if (GAITS[heading.kind].directions.includes(way) || dice.chance(0.3)) continue;
      sketch.food(cellAlong(insect, way, GAITS[heading.kind].stride), 9);
    }
    return sketch.finish();
  }),
  reaches: eachAt(
    HEADINGS.map(({ kind, direction }) => `${kind} eats to the ${direction.name}`),
    0.05,
  ),
};

const TIES = KINDS.flatMap((kind) => pairs(GAITS[kind].directions).map((ways) => ({ kind, ways })));

const ties: Family<Case> = {
  id: 'ties',
  rule: 'direction-priority',
  sentence: 'Two directions show the same sum, for every pair that a type has.',
  weight: 10,
  cases: builtForEach(TIES, (dice, { kind, ways }) => {
    const { sketch, landings } = crossroads(dice, kind, dice.between(1, 2));
    const total = dice.between(1, 6);
    for (const way of ways) scatter(sketch, landings(way), total, dice.between(1, 2));
    for (const way of GAITS[kind].directions) {
      if (!ways.includes(way) && dice.chance(0.2)) scatter(sketch, landings(way), total - 1, 1);
    }
    return sketch.finish();
  }),
  reaches: eachAt(
    pairs(DIRECTIONS).map(([first, second]) => `${first.name} ties with ${second.name}`),
    0.02,
  ),
};

const EDGES = ['first', 'last', 'any'] as const;

const emptySight: Family<Case> = {
  id: 'empty-sight',
  rule: 'direction-priority',
  sentence: 'No food is in sight, from each edge and corner of the board.',
  weight: 3.6,
  cases: builtForEach(product(product(EDGES, EDGES), KINDS), (dice, [[rowAt, columnAt], kind]) => {
    const sketch = new Sketch(dice, dice.between(4, 7));
    const at = (edge: string): number =>
      edge === 'first' ? 1 : edge === 'last' ? sketch.size : dice.between(2, sketch.size - 1);
    const { row, column } = sketch.insect({ row: at(rowAt), column: at(columnAt) }, { kind }) as Insect;
    // A knight's move away is on nobody's line.
    sketch.food({ row: row + (row > 2 ? -2 : 2), column: column + (column > 1 ? -1 : 1) });
    return sketch.finish();
  }),
  reaches: {
    ...eachAt(
      KINDS.map((kind) => `${kind} sees no food`),
      0.25,
    ),
    'leaves the board at once': 0.3,
  },
};

const sums: Family<Case> = {
  id: 'sums',
  rule: 'most-food',
  sentence:
    'The larger sum wins narrowly, against a larger piece or more pieces, and even from behind an insect.',
  weight: 8,
  cases: builtForEach(
    product(['larger piece', 'more pieces', 'foe', 'friend'], HEADINGS),
    (dice, [lure, heading]) => {
      const { sketch, insect, landings } = crossroads(dice, heading.kind, 3);
      const path = landings(heading.direction);
      if (lure === 'foe') sketch.insect(path[0], { notColour: insect.colour, bystander: true });
      if (lure === 'friend') sketch.insect(path[0], { colour: insect.colour, bystander: true });
      const total = dice.between(4, 9);
      scatter(sketch, path, total, lure === 'more pieces' ? 1 : 3);
      scatter(sketch, landings(otherWay(dice, heading)), total - 1, lure === 'more pieces' ? 3 : 1);
      return sketch.finish();
    },
  ),
  reaches: { 'sum beats a larger piece': 0.5, 'sum beats more pieces': 0.25, 'Ant dies short of food': 0.1 },
};

const TOTALS = [100, 2 ** 7, 2 ** 8, 1000, 2 ** 15, 2 ** 16, 10 ** 6, 2 ** 24, 10 ** 9, MAX_INT];

const largeAmounts: Family<Case> = {
  id: 'large-amounts',
  rule: 'most-food',
  sentence: 'Sums just past what a byte, a short or a float holds, tied or one apart, up to the largest int.',
  weight: 4,
  cases: builtForEach(product(KINDS, TOTALS), (dice, [kind, near]) => {
    const heading = { kind, direction: dice.pick(GAITS[kind].directions) };
    const { sketch, landings } = crossroads(dice, kind, 2);
    const total = Math.min(MAX_INT, near + dice.between(0, 5));
    scatter(sketch, landings(heading.direction), total, kind === 'Ant' ? 1 : dice.between(1, 2));
    const rival = Math.min(MAX_INT - total, total - dice.between(0, 1));
    scatter(sketch, landings(otherWay(dice, heading)), rival, dice.between(1, 2));
    return sketch.finish();
  }),
  reaches: { 'eats more than 16 bits hold': 0.5, 'eats more than 30 bits hold': 0.1 },
};

export const choiceFamilies: readonly Family<Case>[] = [ties, headings, sums, emptySight, largeAmounts];
