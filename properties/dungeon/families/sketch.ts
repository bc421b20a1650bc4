/** Random maps, and walks over them. */
import { FLOOR, type LevelMap, WALL } from '../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Dice } from '../../shared/dice.ts';
import { floorOf, mapOf, withDigit } from '../maps.ts';
import { terrainOf } from '../terrain.ts';

export const ROUTE_DIGITS = ['2', '3', '4'] as const;

export interface Look {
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

/** The first of a few tries that is wanted, or else the last. */
export function preferring<Item>(
  make: () => Item,
  isWanted: (item: Item) => boolean,
  tries: number = 20,
): Item {
  let item = make();
  for (let left = tries - 1; left > 0 && !isWanted(item); left--) item = make();
  return item;
}
