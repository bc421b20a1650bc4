import { isFloor } from '../../../engine/dungeon/map.ts';
import { type Case, FLOOR, type Pursuit } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { firstRepeat } from '../../shared/lists.ts';
import { holds, swapped } from '../../shared/places.ts';
import type { Path } from '../common/answer.ts';
import { cellsOf, transposed, withDigit } from '../common/maps.ts';
import { costOf, distance, keyOf, ROUNDING, samePath } from '../common/terrain.ts';
import { type Asker, lawsOf, TURNS } from './observe.ts';

const law = lawsOf('astar');

/** A pursuit that fails is dearer than any other. */
async function priceOf(ask: Asker, pursuit: Pursuit): Promise<number> {
  const [path] = await ask.lists(pursuit);
  return path.length > 0 ? costOf(path) : Number.MAX_SAFE_INTEGER;
}

export const astarInvariants: readonly Invariant<Case>[] = [
  law(
    'pursuit-is-symmetric',
    'pursuit-cost',
    'The cost is the same with the two ends swapped, and on the transposed map.',
    async (pursuit, ask) => {
      const { map, spectre, player } = pursuit;
      const cost = await priceOf(ask, pursuit);
      const differs = async (other: Pursuit): Promise<boolean> =>
        Math.abs((await priceOf(ask, other)) - cost) > ROUNDING;
      if (await differs({ ...pursuit, spectre: player, player: spectre }))
        return 'The way back has another cost.';
      const turned = { ...pursuit, map: transposed(map), spectre: swapped(spectre), player: swapped(player) };
      return !(await differs(turned)) || 'The transposed map has another cost.';
    },
  ),
  law(
    'fewer-walls-cost-no-more',
    'pursuit-cost',
    'Taking a wall away never makes the path dearer.',
    async (pursuit, ask) => {
      const cost = await priceOf(ask, pursuit);
      const walls = cellsOf(pursuit.map).filter((cell) => !isFloor(pursuit.map, cell));
      for (const wall of walls.slice(walls.length / 2).slice(0, 3)) {
        if ((await priceOf(ask, { ...pursuit, map: withDigit(pursuit.map, wall, FLOOR) })) > cost + ROUNDING)
          return `Without the wall at ${placeOf(wall)}, the path is dearer.`;
      }
      return true;
    },
  ),
  law(
    'both-searches-agree',
    'pursuit-path',
    "A* reaches the player exactly when backtracking reaches a route on the player's cell.",
    async (pursuit, ask) => {
      const bare = pursuit.map.map((row) => row.replaceAll('2', FLOOR));
      const map = withDigit(bare, pursuit.player, '2');
      const [back] = await ask.waysBack({
        task: 'backtrack',
        map,
        spectres: [{ route: 2, ...pursuit.spectre }],
      });
      const [path] = await ask.lists(pursuit);
      return samePath(path.slice(-1), (back as Path).slice(-1)) || 'The two searches end differently.';
    },
  ),
  law(
    'closed-once',
    'pursuit-closed',
    'No cell is closed twice, and the path runs over closed cells.',
    async (pursuit, ask) => {
      const [path, closed] = await ask.lists(pursuit);
      const again = firstRepeat(closed, keyOf);
      if (again) return `${placeOf(again)} is closed twice.`;
      const unclosed = path.find((cell) => !samePosition(cell, pursuit.player) && !holds(closed, cell));
      return !unclosed || `${placeOf(unclosed)} is on the path, and was never closed.`;
    },
  ),
  law(
    'pursuit-closes-in',
    'pursuit-path',
    'A spectre that plans anew after each move has one move fewer to go each time.',
    async (pursuit, ask) => {
      let [path] = await ask.lists(pursuit);
      for (let turn = 1; turn <= TURNS / 2 && path.length > 1; turn++) {
        const [from, spectre] = path as [Position, Position];
        const [again] = await ask.lists({ ...pursuit, spectre });
        // Cheapest paths have equally many straight moves, and equally many diagonal ones, as √2 is irrational.
        if (distance(from, spectre) >= 2 || again.length !== path.length - 1)
          return `After move ${turn}, to ${placeOf(spectre)}, the new path is not the rest of a cheapest one.`;
        path = again;
      }
      return true;
    },
  ),
];
