/** Searches that go wrong, and ways to know their answers whatever the order of neighbours. */
import { errandOf, route } from '../../../../engine/heroes/path.ts';
import { distanceTo, manhattan } from '../../../../engine/search/grid.ts';
import { aStar, depthFirst } from '../../../../engine/search/search.ts';
import { type Point, samePoint } from '../../../../engine/vocabulary.ts';
import { successive } from '../../../shared/lists.ts';
import { distance, isDiagonal, isWithin, rectangle } from '../../common/cells.ts';
import { lengthOf, stepBreaches } from '../../judge/path.ts';
import { type PathModel, symptomsOf, type World } from './path.ts';

type Search = PathModel['search'];

function isValid(cells: readonly Point[], { path, terrain }: World): boolean {
  return cells.length > 0 && stepBreaches(path, cells, terrain).length === 0;
}

export const overestimating: Search = {
  does({ path, terrain }) {
    const { quest, goal, cellsOf } = errandOf(path, terrain);
    // Doubled, so that it overestimates with four directions too.
    const estimate = distanceTo(quest.grid, goal, manhattan);
    return cellsOf(aStar(quest, (cell) => 2 * estimate(cell)));
  },
  shows: (cells, world) =>
    world.path.units.length > 0 ? isValid(cells, world) : symptomsOf(cells, world).length === 0,
};

export const wandering: Search = {
  does({ path, terrain }) {
    const { quest, cellsOf } = errandOf(path, terrain);
    return cellsOf(depthFirst(quest));
  },
  shows: isValid,
};

export const turnsOnly: Search = {
  does: ({ path, terrain }) =>
    route(path, terrain).filter((cell, index, cells) => {
      const [before, after] = [cells[index - 1], cells[index + 1]];
      return (
        !before || !after || !samePoint(cell, { x: (before.x + after.x) / 2, y: (before.y + after.y) / 2 })
      );
    }),
  shows: (cells, world) => symptomsOf(cells, world).every((symptom) => symptom === 'jump'),
};

/** Refuses a diagonal step when at least `held` of the two cells beside it hold a unit. */
export function cornerShy(held: 1 | 2): Search {
  const allows = ({ path }: World): ((from: Point, to: Point) => boolean) => {
    const taken = new Set(path.units.map(({ x, y }) => `${x} ${y}`));
    const count = (x: number, y: number): number => Number(taken.has(`${x} ${y}`));
    return (from, to) =>
      count(to.x, to.y) === 0 && (!isDiagonal(from, to) || count(from.x, to.y) + count(to.x, from.y) < held);
  };
  // The shared search asks only about the cell that a step ends on, so this one has a loop of its own.
  const does = (world: World): readonly Point[] => {
    const { path, terrain } = world;
    const mayStep = allows(world);
    const best = route(path, terrain);
    if (successive(best).every(([from, to]) => mayStep(from, to))) return best;
    const ways = new Map<number, Point[]>([
      [path.attacker.y * terrain.width + path.attacker.x, [path.attacker]],
    ]);
    for (const way of ways.values()) {
      const from = way.at(-1) as Point;
      if (samePoint(from, path.target)) return way;
      for (const to of rectangle({ x: from.x - 1, y: from.y - 1 }, { x: from.x + 1, y: from.y + 1 })) {
        const key = to.y * terrain.width + to.x;
        if (!ways.has(key) && isWithin(to, terrain.width, terrain.height) && mayStep(from, to))
          ways.set(key, [...way, to]);
      }
    }
    return [];
  };
  return {
    does,
    shows(cells, world) {
      const mayStep = allows(world);
      const isShort = (): boolean =>
        lengthOf(cells, world.terrain) <= lengthOf(does(world), world.terrain) + 1e-9;
      return isValid(cells, world) && successive(cells).every(([from, to]) => mayStep(from, to)) && isShort();
    },
  };
}

/** Searches only within `margin` cells of the rectangle between the ends. */
export function boxedIn(margin: number): Search {
  const fenced = ({ path, terrain }: World): World => {
    const { attacker, target } = path;
    const low = { x: Math.min(attacker.x, target.x), y: Math.min(attacker.y, target.y) };
    const high = { x: Math.max(attacker.x, target.x), y: Math.max(attacker.y, target.y) };
    const nearest = ({ x, y }: Point): Point => ({
      x: Math.min(high.x, Math.max(low.x, x)),
      y: Math.min(high.y, Math.max(low.y, y)),
    });
    const reach = margin + 1;
    const fence = rectangle({ x: low.x - reach, y: low.y - reach }, { x: high.x + reach, y: high.y + reach })
      .filter(
        (cell) => distance(cell, nearest(cell)) === reach && isWithin(cell, terrain.width, terrain.height),
      )
      .map((cell) => ({ ...cell, alive: true }));
    return { path: { ...path, units: [...path.units, ...fence] }, terrain };
  };
  return {
    does: (world) => route(fenced(world).path, world.terrain),
    shows: (cells, world) => symptomsOf(cells, fenced(world)).length === 0,
  };
}
