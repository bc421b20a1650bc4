import {
  type Case,
  DIRECTIONS,
  FLOOR,
  type LevelMap,
  type Pursuit,
  WALL,
} from '../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice, preferring } from '../../shared/dice.ts';
import { eachAt } from '../../shared/situations.ts';
import { floorOf, mapOf } from '../common/maps.ts';
import { describedIsDearer } from '../judge/astar.ts';
import { passage, randomMap, withHomes } from './sketch.ts';

export function anyPursuit(dice: Dice, map: LevelMap): Pursuit {
  const floor = floorOf(map);
  return { task: 'astar', map, spectre: dice.pick(floor), player: dice.pick(floor) };
}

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
  reaches: eachAt(['closes cells off the path', 'no way to the player'], 0.15),
};

export const astarFamilies: readonly Family<Case>[] = [sealedRooms, detours, wideSearches];
