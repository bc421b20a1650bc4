import type { LevelMap, Pursuit } from '../../../engine/dungeon/vocabulary.ts';
import { printPositions } from '../../../engine/print.ts';
import { chebyshev, euclidean, type Metric, manhattan } from '../../../engine/search/grid.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/game.ts';
import { product } from '../../shared/lists.ts';
import { holds } from '../../shared/places.ts';
import { type Path, readLists } from '../common/answer.ts';
import { distance, samePath, terrainOf } from '../common/terrain.ts';
import { type Pair, pursuitBreach, whyNoPath } from '../judge/astar.ts';
import { Lists, replay } from '../judge/replay.ts';
import {
  AS_IS,
  BACKWARDS,
  isPlain,
  type Notation,
  offLineZero,
  onlyWhere,
  roundCorners,
  type TerrainOf,
  WITHOUT_START,
  withoutWalls,
} from './models/walking.ts';
import { type Catalogue, catalogueOf, type Slip } from './slip.ts';

interface Model {
  sees(map: LevelMap): LevelMap;
  readonly terrain: TerrainOf;
  price(from: Position, to: Position): number;
  /** It uses one of these as the distance left. */
  readonly lefts: readonly [Metric, ...Metric[]];
  readonly path: Notation;
  readonly closed: Notation;
  readonly survivesNoWay: boolean;
}

const right: Model = {
  sees: (map) => map,
  terrain: terrainOf,
  price: distance,
  lefts: [euclidean],
  path: AS_IS,
  closed: AS_IS,
  survivesNoWay: true,
};

function answer(model: Model, pursuit: Pursuit, choice: Choice): string | null {
  const terrain = model.terrain(model.sees(pursuit.map), choice);
  const method = { left: model.lefts[0], price: model.price, revises: choice.astar !== 'as-described' };
  const lists = new Lists(pursuit, terrain, method);
  for (let node = lists.best(); node; node = lists.best()) {
    lists.close(node);
    if (holds([node.cell, ...terrain(node.cell)], pursuit.player)) break;
  }
  const [path, closed] = [lists.path(), [...lists.closed.values()].map(({ cell }) => cell)];
  if (path.length === 0 && !model.survivesNoWay) return null;
  return printPositions(model.path.write(path)) + printPositions(model.closed.write(closed));
}

function couldFind(model: Model, given: Pursuit, [path, closed]: Pair, choice: Choice): boolean {
  const pursuit = { ...given, map: model.sees(given.map) };
  const terrain = model.terrain(pursuit.map, choice);
  if (path.length === 0 && !model.survivesNoWay) return false;
  if (model.price === right.price && model.lefts === right.lefts)
    return !pursuitBreach(pursuit, terrain, [path, closed], choice);
  if (whyNoPath(pursuit, terrain, path)) return false;
  return product(model.lefts, [true, false]).some(([left, revises]) => {
    const found = replay(pursuit, terrain, { left, price: model.price, revises }, closed);
    return found !== undefined && samePath(found, path);
  });
}

function couldPrint(model: Model, pursuit: Pursuit, output: string, choice: Choice): boolean {
  const lists = readLists(output, 2);
  if (typeof lists === 'string') return false;
  const [path, closed] = lists as [Path, Path];
  const ends = [pursuit.spectre, pursuit.player] as const;
  const readings = product(model.path.read(path, ...ends), model.closed.read(closed, ...ends));
  return readings.some((pair) => couldFind(model, pursuit, pair, choice));
}

const slips: readonly Slip<Model>[] = [
  {
    id: 'pursuit-through-walls',
    rule: 'pursuit-path',
    sentence: 'The search takes no notice of walls.',
    change: { sees: withoutWalls },
  },
  {
    id: 'pursuit-blocked-by-routes',
    rule: 'pursuit-path',
    sentence: 'The search passes only over 0, but 2, 3 and 4 are floor too.',
    change: { terrain: onlyWhere(isPlain) },
  },
  {
    id: 'pursuit-cuts-no-corners',
    rule: 'pursuit-path',
    sentence: 'A diagonal move is refused when a wall is beside it.',
    change: { terrain: roundCorners },
  },
  {
    id: 'pursuit-misses-line-zero',
    rule: 'pursuit-path',
    sentence: 'Row 0 and column 0 count as outside the map.',
    change: { terrain: offLineZero },
  },
  {
    id: 'pursuit-path-backwards',
    rule: 'pursuit-path',
    sentence: 'The path is printed from the player to the spectre.',
    change: { path: BACKWARDS },
  },
  {
    id: 'pursuit-omits-start',
    rule: 'pursuit-path',
    sentence: "The path leaves out the spectre's own cell.",
    change: { path: WITHOUT_START },
  },
  {
    id: 'pursuit-omits-player',
    rule: 'pursuit-path',
    sentence: "The path ends beside the player, without the player's own cell.",
    change: {
      path: {
        write: (path) => path.slice(0, -1),
        read: (written, _, end) => [[...written, end], ...(written.length === 0 ? [written] : [])],
      },
    },
  },
  {
    id: 'pursuit-doubles-shared-cell',
    rule: 'pursuit-path',
    sentence: 'When the spectre stands on the player, that cell is in the path twice.',
    change: {
      path: {
        write: (path) => (path.length === 1 ? [...path, ...path] : path),
        read: (written, start, end) => {
          if (!samePosition(start, end)) return [written];
          return samePath(written, [start, end]) ? [[start]] : [];
        },
      },
    },
  },
  {
    id: 'pursuit-crashes-without-way',
    rule: 'pursuit-path',
    sentence: 'When the player cannot be reached, the program takes from an empty open list and crashes.',
    change: { survivesNoWay: false },
  },
  {
    id: 'pursuit-is-greedy',
    rule: 'pursuit-cost',
    sentence:
      'The estimate is only the distance left, without the cost so far. That is greedy search, not A*.',
    change: { price: () => 0, lefts: [euclidean, manhattan, chebyshev] },
  },
  {
    id: 'pursuit-diagonal-costs-one',
    rule: 'pursuit-cost',
    sentence: 'A diagonal move costs 1, like a straight one. It should cost √2.',
    change: { price: () => 1, lefts: [chebyshev, euclidean, () => 0] },
  },
  {
    id: 'pursuit-manhattan-estimate',
    rule: 'pursuit-cost',
    sentence: 'The distance left is the Manhattan distance, which is too high where diagonal moves exist.',
    change: { lefts: [manhattan] },
  },
  {
    id: 'pursuit-squared-estimate',
    rule: 'pursuit-cost',
    sentence: 'The distance left lacks its square root, so it outweighs the cost so far.',
    change: { lefts: [(rows, columns) => rows * rows + columns * columns] },
  },
  {
    id: 'closed-start-twice',
    rule: 'pursuit-closed',
    sentence: "The spectre's cell is closed before the search, and again in it.",
    change: {
      closed: {
        write: (closed) => [...closed.slice(0, 1), ...closed],
        read: (written, start) => (samePath(written.slice(0, 1), [start]) ? [written.slice(1)] : []),
      },
    },
  },
  {
    id: 'closed-omits-start',
    rule: 'pursuit-closed',
    sentence: "The spectre's own cell is never put on the closed list.",
    change: { closed: WITHOUT_START },
  },
  {
    id: 'closed-newest-first',
    rule: 'pursuit-closed',
    sentence: 'The closed list is printed with the latest cell first.',
    change: { closed: BACKWARDS },
  },
];

export const pursuitMistakes: Catalogue = catalogueOf<Pursuit, Model>(
  { task: 'astar', right, answer, couldPrint },
  slips,
);
