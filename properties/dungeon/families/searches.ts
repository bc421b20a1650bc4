/** Families for the way back and for the pursuit. */

import { pursue } from '../../../engine/dungeon/astar.ts';
import { moved } from '../../../engine/dungeon/map.ts';
import {
  type Case,
  DIRECTIONS,
  type Direction,
  FLOOR,
  type LevelMap,
  type Pursuit,
  type Return,
  WALL,
} from '../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Family } from '../../../harness/game.ts';
import { built, builtForEach, type Dice } from '../../shared/dice.ts';
import { each, range } from '../../shared/lists.ts';
import { floorOf, mapOf, withDigit } from '../maps.ts';
import { costOf, ROUNDING } from '../terrain.ts';
import { preferring, ROUTE_DIGITS, randomMap, somewhere } from './sketch.ts';

export function anyReturn(dice: Dice, map: LevelMap, count: number = dice.between(1, 3)): Return {
  const routes = dice.shuffled(ROUTE_DIGITS).slice(0, count);
  const floor = floorOf(map);
  return {
    task: 'backtrack',
    map,
    spectres: routes.map((route) => ({ route: Number(route), ...dice.pick(floor) })),
  };
}

export function anyPursuit(dice: Dice, map: LevelMap): Pursuit {
  const floor = floorOf(map);
  return { task: 'astar', map, spectre: dice.pick(floor), player: dice.pick(floor) };
}

/** Gives each route one cell, unless a later one lands on it. */
function withHomes(dice: Dice, bare: LevelMap): LevelMap {
  return ROUTE_DIGITS.reduce((map, digit) => withDigit(map, somewhere(dice, map), digit), bare);
}

/** A straight passage through solid rock, from one edge of the map to another. */
function passage(dice: Dice, direction: Direction): { map: LevelMap; from: Position; to: Position } {
  const length = dice.between(2, 4);
  const start = (step: number): number => (step === 0 ? dice.between(0, length) : step < 0 ? length : 0);
  const from = { row: start(direction.down), column: start(direction.right) };
  let map = mapOf(length + 1, length + 1, () => WALL);
  for (const steps of range(0, length)) map = withDigit(map, moved(from, direction, steps), FLOOR);
  return { map, from, to: moved(from, direction, length) };
}

export function describedIsDearer(pursuit: Pursuit): boolean {
  const costUnder = (astar: string): number => costOf(pursue(pursuit, { astar }).path);
  return costUnder('as-described') > costUnder('shortest') + ROUNDING;
}

const caves: Family<Case> = {
  id: 'caves',
  rule: 'return-moves',
  sentence: 'One spectre looks for a single route cell in a cave with dead ends.',
  cases: built((dice) =>
    anyReturn(dice, withHomes(dice, randomMap(dice, { side: [2, 8], walls: 0.45, routes: 0 })), 1),
  ),
  reaches: { 'backs out of a dead end': 0.25, 'no way back': 0.2 },
};

const tangledRoutes: Family<Case> = {
  id: 'tangled-routes',
  rule: 'return-arrival',
  sentence: 'The three routes lie among each other, and a spectre may be on one already.',
  cases: built((dice) => anyReturn(dice, randomMap(dice, { side: [1, 6], walls: 0.2, routes: 0.4 }))),
  reaches: { 'is on its route already': 0.15, 'crosses another route': 0.4, 'its route is missing': 0.2 },
};

const passages: Family<Case> = {
  id: 'passages',
  rule: 'return-search',
  sentence: 'The only way back is one passage, in each direction, and two spectres may both need it.',
  cases: builtForEach(DIRECTIONS, (dice, direction) => {
    const { map, from, to } = passage(dice, direction);
    const [far, near] = dice.shuffled([2, 3, 4]) as [number, number];
    const homeward = withDigit(map, to, String(far));
    const spectres = [{ route: far, ...from }];
    if (dice.chance(0.4)) return { task: 'backtrack', map: homeward, spectres };
    const shared = withDigit(homeward, moved(to, direction, -1), String(near));
    return { task: 'backtrack', map: shared, spectres: [...spectres, { route: near, ...from }] };
  }),
  reaches: { 'returns between two walls': 0.5, 'two ways share a cell': 0.5 },
};

const sealedRooms: Family<Case> = {
  id: 'sealed-rooms',
  rule: 'pursuit-path',
  sentence: 'The player is behind many walls, along one passage, or on the very cell of the spectre.',
  cases: builtForEach(['walls', 'walls', 'passage', 'together'], (dice, kind) => {
    if (kind === 'passage') {
      const { map, from, to } = passage(dice, dice.pick(DIRECTIONS));
      return { task: 'astar', map: withHomes(dice, map), spectre: from, player: to };
    }
    const pursuit = anyPursuit(dice, randomMap(dice, { side: [2, 7], walls: 0.55, routes: 0.2 }));
    return kind === 'together' ? { ...pursuit, player: pursuit.spectre } : pursuit;
  }),
  reaches: { 'no way to the player': 0.12, 'stands on the player': 0.25, 'pursues between two walls': 0.15 },
};

const detours: Family<Case> = {
  id: 'detours',
  rule: 'pursuit-cost',
  sentence: 'Scattered walls give several ways of nearly one cost, and often mislead the described A*.',
  cases: builtForEach([false, false, true], (dice, misleads) => {
    const across = (): Pursuit => {
      const map = randomMap(dice, { side: [5, 9], walls: 0.28, routes: 0.05 });
      const floor = floorOf(map);
      const ends = dice.shuffled([dice.pick(floor.slice(0, 6)), dice.pick(floor.slice(-6))]);
      return { task: 'astar', map, spectre: ends[0] as Position, player: ends[1] as Position };
    };
    return misleads ? preferring(across, describedIsDearer, 12) : across();
  }),
  weight: 2.5,
  reaches: { 'walls force a detour': 0.5, 'the described A* is dearer': 0.12 },
};

const wideSearches: Family<Case> = {
  id: 'wide-searches',
  rule: 'pursuit-closed',
  sentence: 'A wall across the map, with one gap or none, makes the search close many cells.',
  cases: built((dice) => {
    const [rows, columns] = [dice.between(3, 7), dice.between(3, 7)];
    const [fence, gap] = [dice.between(1, columns - 2), dice.between(-1, rows - 1)];
    const map = mapOf(rows, columns, ({ row, column }) => (column === fence && row !== gap ? WALL : FLOOR));
    const ends = dice
      .shuffled([0, columns - 1])
      .map((column) => ({ row: dice.between(0, rows - 1), column }));
    return { task: 'astar', map, spectre: ends[0] as Position, player: ends[1] as Position };
  }),
  weight: 0.7,
  reaches: each(['closes cells off the path', 'no way to the player'], 0.15),
};

export const searchFamilies: readonly Family<Case>[] = [
  caves,
  tangledRoutes,
  passages,
  sealedRooms,
  detours,
  wideSearches,
];
