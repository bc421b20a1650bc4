/** Cases for judge tests, each with many values at their bounds. */

import { type Case, FLOOR, GENES, LIMITS, POPULATION, WALL } from '../../../engine/dungeon/vocabulary.ts';
import { type Position, SEEDS } from '../../../engine/vocabulary.ts';
import { type Extreme, eitherEnd } from '../../shared/boundaries.ts';
import type { Dice } from '../../shared/dice.ts';
import { range } from '../../shared/lists.ts';
import { MAX_SIDE } from '../common/levels.ts';
import { MAP_TASKS, type MapCase, mapOf, withDigit } from '../common/maps.ts';
import { ROUTE_DIGITS } from './sketch.ts';

/** The actors stand in opposite corners. The edge is floor, so there is a way between them. */
function cornered(dice: Dice, task: MapCase['task']): Case {
  const [rows, columns] = dice.shuffled([MAX_SIDE, dice.pick([1, 1, MAX_SIDE])]) as [number, number];
  const corners = [
    { row: 0, column: 0 },
    { row: rows - 1, column: columns - 1 },
  ];
  const [near, far] = dice.shuffled(corners) as [Position, Position];
  const map = mapOf(rows, columns, ({ row, column }) =>
    row % (MAX_SIDE - 1) > 0 && column % (MAX_SIDE - 1) > 0 && dice.chance(0.3) ? WALL : FLOOR,
  );
  switch (task) {
    case 'sight':
      return { task, map, chuchu: near, draw: eitherEnd(dice, LIMITS.draw) };
    case 'astar':
      return { task, map, spectre: near, player: far };
    case 'backtrack': {
      const routes = dice.shuffled(ROUTE_DIGITS).slice(0, eitherEnd(dice, LIMITS.spectres));
      const spectres = routes.map((route, at) => ({ route: Number(route), ...(at === 1 ? far : near) }));
      const homes = withDigit(withDigit(map, near, routes[1] ?? FLOOR), far, routes[0] as string);
      return { task, map: homes, spectres };
    }
    case 'breadcrumbs': {
      const axis = rows > 1 ? 'row' : 'column';
      const beside = { ...near, [axis]: near[axis] + Math.sign(far[axis] - near[axis]) };
      const trail = dice.pick([[near], [near, beside]]);
      return { task, map, spectre: near, index: dice.pick([-1, trail.length - 1]), trail };
    }
  }
}

function breeding(dice: Dice): Case {
  const ranges = range(1, GENES).map(() => {
    const ends = [eitherEnd(dice, LIMITS.gene), eitherEnd(dice, LIMITS.gene)];
    return { least: Math.min(...ends), most: Math.max(...ends) };
  });
  return {
    task: 'genetic',
    mutation: eitherEnd(dice, LIMITS.mutation),
    tries: eitherEnd(dice, LIMITS.tries),
    seed: eitherEnd(dice, SEEDS),
    ranges,
    population: range(1, POPULATION).map(() => ranges.map((bounds) => eitherEnd(dice, bounds))),
  };
}

export const extremes: readonly Extreme<Case>[] = [
  ...MAP_TASKS.map((task) => (dice: Dice) => cornered(dice, task)),
  breeding,
];
