import { moved } from '../../../engine/dungeon/map.ts';
import { type Case, DIRECTIONS, type LevelMap, type Return } from '../../../engine/dungeon/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice } from '../../shared/dice.ts';
import { floorOf, withDigit } from '../common/maps.ts';
import { passage, ROUTE_DIGITS, randomMap, withHomes } from './sketch.ts';

export function anyReturn(dice: Dice, map: LevelMap, count: number = dice.between(1, 3)): Return {
  const routes = dice.shuffled(ROUTE_DIGITS).slice(0, count);
  const floor = floorOf(map);
  return {
    task: 'backtrack',
    map,
    spectres: routes.map((route) => ({ route: Number(route), ...dice.pick(floor) })),
  };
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

export const backtrackFamilies: readonly Family<Case>[] = [caves, tangledRoutes, passages];
