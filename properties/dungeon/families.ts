import { type Case, type LevelMap, TASKS } from '../../engine/dungeon/vocabulary.ts';
import type { Family } from '../../harness/model/game.ts';
import { builtForEach, type Dice } from '../shared/dice.ts';
import { eachAt } from '../shared/situations.ts';
import { LEVELS, MAX_SIDE } from './common/levels.ts';
import { MAP_TASKS } from './common/maps.ts';
import { anyPursuit, astarFamilies } from './families/astar.ts';
import { anyReturn, backtrackFamilies } from './families/backtrack.ts';
import { anyChase, breadcrumbsFamilies } from './families/breadcrumbs.ts';
import { anyBreeding, geneticFamilies } from './families/genetic.ts';
import { anySight, sightFamilies } from './families/sight.ts';
import { randomMap } from './families/sketch.ts';

const ANY: Readonly<Record<Case['task'], (dice: Dice, map: LevelMap) => Case>> = {
  sight: anySight,
  genetic: anyBreeding,
  backtrack: anyReturn,
  astar: anyPursuit,
  breadcrumbs: anyChase,
};

const levels: Family<Case> = {
  id: 'levels',
  rule: 'output-format',
  sentence: 'Each task is set in one of the five levels.',
  cases: builtForEach(TASKS, (dice, task) => ANY[task](dice, dice.pick(LEVELS))),
  reaches: eachAt(TASKS, 0.2),
};

const fullSize: Family<Case> = {
  id: 'full-size',
  rule: 'output-format',
  sentence: 'Each task that has a map gets one of 50 by 50, the size in the game.',
  cases: builtForEach(MAP_TASKS, (dice, task) =>
    ANY[task](dice, randomMap(dice, { side: [MAX_SIDE, MAX_SIDE], walls: 0.3, routes: 0.005 })),
  ),
  weight: 0.12,
  reaches: { 'a map of the full size': 1 },
};

export const families: readonly Family<Case>[] = [
  ...sightFamilies,
  ...geneticFamilies,
  ...backtrackFamilies,
  ...astarFamilies,
  ...breadcrumbsFamilies,
  levels,
  fullSize,
];
