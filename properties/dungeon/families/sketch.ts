/** Random maps, and walks over them. */

import { moved } from '../../../engine/dungeon/map.ts';
import { type Direction, FLOOR, type LevelMap, WALL } from '../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Dice } from '../../shared/dice.ts';
import { range } from '../../shared/lists.ts';
import { floorOf, mapOf, withDigit } from '../common/maps.ts';
import { terrainOf } from '../common/terrain.ts';

export const ROUTE_DIGITS = ['2', '3', '4'] as const;

interface Look {
  readonly side: readonly [least: number, most: number];
  /** The shares of the cells. */
  readonly walls: number;
  readonly routes: number;
}

/** It has at least one floor cell, and is seldom square. */
export function randomMap(dice: Dice, { side, walls, routes }: Look): LevelMap {
  const [rows, columns] = [dice.between(...side), dice.between(...side)];
  const map = mapOf(rows, columns, () => {
    if (dice.chance(walls)) return WALL;
    return dice.chance(routes) ? dice.pick(ROUTE_DIGITS) : FLOOR;
  });
  return withDigit(map, { row: dice.between(0, rows - 1), column: dice.between(0, columns - 1) }, FLOOR);
}

export function somewhere(dice: Dice, map: LevelMap): Position {
  return dice.pick(floorOf(map));
}

/** Where there is no move, it marks time. */
export function stroll(dice: Dice, map: LevelMap, entries: number): Position[] {
  const terrain = terrainOf(map, {});
  const trail = [somewhere(dice, map)];
  while (trail.length < entries) {
    const here = trail.at(-1) as Position;
    trail.push(dice.pick([...terrain(here), here]));
  }
  return trail;
}

/** Gives each route one cell, unless a later one lands on it. */
export function withHomes(dice: Dice, bare: LevelMap): LevelMap {
  return ROUTE_DIGITS.reduce((map, digit) => withDigit(map, somewhere(dice, map), digit), bare);
}

/** A straight passage through solid rock, from one edge of the map to another. */
export function passage(dice: Dice, direction: Direction): { map: LevelMap; from: Position; to: Position } {
  const length = dice.between(2, 4);
  const start = (step: number): number => (step === 0 ? dice.between(0, length) : step < 0 ? length : 0);
  const from = { row: start(direction.down), column: start(direction.right) };
  let map = mapOf(length + 1, length + 1, () => WALL);
  for (const steps of range(0, length)) map = withDigit(map, moved(from, direction, steps), FLOOR);
  return { map, from, to: moved(from, direction, length) };
}
