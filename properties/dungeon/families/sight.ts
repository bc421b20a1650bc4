/** Each map is prepared along all eight directions, so that a case keeps its point under any set of six. */

import { moved } from '../../../engine/dungeon/map.ts';
import {
  type Case,
  DIRECTIONS,
  FLOOR,
  type LevelMap,
  LIMITS,
  type Sight,
  WALL,
} from '../../../engine/dungeon/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { builtForEach, type Dice } from '../../shared/dice.ts';
import { product, range } from '../../shared/lists.ts';
import { eachAt } from '../../shared/situations.ts';
import { FULL_TURN } from '../common/levels.ts';
import { mapOf, withDigit } from '../common/maps.ts';
import { ROUTE_DIGITS, randomMap, somewhere } from './sketch.ts';

const NUMBERS = range(0, DIRECTIONS.length - 1);

/** A draw that means this direction among eight. */
function drawFor(dice: Dice, number: number): number {
  const turns = dice.chance(0.1) ? Math.floor(LIMITS.draw.most / DIRECTIONS.length) : FULL_TURN;
  return number + DIRECTIONS.length * dice.between(0, turns - 1);
}

export function anySight(dice: Dice, map: LevelMap, number: number = dice.pick(NUMBERS)): Sight {
  return { task: 'sight', map, chuchu: somewhere(dice, map), draw: drawFor(dice, number) };
}

/** Every ray holds `ray`, and the map ends right there or a cell later. */
function star(dice: Dice, number: number, ray: readonly string[], between: string): Sight {
  const room = (): number => ray.length + dice.between(0, 1);
  const chuchu = { row: room(), column: room() };
  let map = mapOf(chuchu.row + room() + 1, chuchu.column + room() + 1, () => between);
  for (const [direction, [steps, digit]] of product(DIRECTIONS, [...[FLOOR, ...ray].entries()]))
    map = withDigit(map, moved(chuchu, direction, steps), digit);
  return { task: 'sight', map, chuchu, draw: drawFor(dice, number) };
}

function floors(count: number): string[] {
  return Array(count).fill(FLOOR);
}

const compass: Family<Case> = {
  id: 'compass',
  rule: 'sight-direction',
  sentence: 'The chuchu looks in each direction, on small maps that are seldom square.',
  cases: builtForEach(NUMBERS, (dice, number) =>
    anySight(dice, randomMap(dice, { side: [1, 7], walls: 0.2, routes: 0.1 }), number),
  ),
  weight: 1.5,
  reaches: {
    ...eachAt(
      DIRECTIONS.map(({ name }) => `looks ${name}`),
      0.12,
    ),
    'sees only its own cell': 0.3,
  },
};

const obstacles: Family<Case> = {
  id: 'obstacles',
  rule: 'sight-stop',
  sentence: 'In each direction, the line meets a wall, the edge or a patrol route, or runs between walls.',
  cases: builtForEach(product(['wall', 'edge', 'route', 'gap'], NUMBERS), (dice, [what, number]) => {
    const ahead = { wall: [WALL, FLOOR], edge: [FLOOR], route: [dice.pick(ROUTE_DIGITS)], gap: floors(2) }[
      what
    ];
    const ray = [...floors(dice.between(what === 'gap' ? 1 : 0, 2)), ...(ahead as string[])];
    return star(dice, number, ray, what === 'gap' ? WALL : FLOOR);
  }),
  weight: 1.5,
  reaches: {
    ...eachAt(['stops at a wall', 'stops at the edge', 'sees across a route'], 0.2),
    'sees between two walls': 0.1,
  },
};

const longViews: Family<Case> = {
  id: 'long-views',
  rule: 'sight-limit',
  sentence: 'In each direction, there are 3 to 6 floor cells in a row.',
  cases: builtForEach(product(range(3, 6), NUMBERS), (dice, [length, number]) =>
    star(dice, number, floors(length), dice.pick([FLOOR, WALL])),
  ),
  weight: 0.7,
  reaches: { 'stops at the limit': 0.5, 'is blocked right after the limit': 0.15 },
};

export const sightFamilies: readonly Family<Case>[] = [compass, obstacles, longViews];
