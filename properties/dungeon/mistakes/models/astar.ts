import type { LevelMap, Pursuit } from '../../../../engine/dungeon/vocabulary.ts';
import { printPositions } from '../../../../engine/print.ts';
import { euclidean, type Metric } from '../../../../engine/search/grid.ts';
import type { Position } from '../../../../engine/vocabulary.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import { product } from '../../../shared/lists.ts';
import type { Program } from '../../../shared/mutants.ts';
import { holds } from '../../../shared/places.ts';
import { type Path, readLists } from '../../common/answer.ts';
import { distance, samePath, terrainOf } from '../../common/terrain.ts';
import { type Pair, reviewPursuit, whyNoPath } from '../../judge/astar.ts';
import { Lists, replay } from '../../judge/replay.ts';
import { ownOr } from './fits.ts';
import { AS_IS, type Notation, type TerrainOf } from './walking.ts';

export interface AstarModel {
  sees(map: LevelMap): LevelMap;
  readonly terrain: TerrainOf;
  price(from: Position, to: Position): number;
  /** It uses one of these as the distance left. */
  readonly lefts: readonly [Metric, ...Metric[]];
  readonly path: Notation;
  readonly closed: Notation;
  readonly survivesNoWay: boolean;
}

const RIGHT: AstarModel = {
  sees: (map) => map,
  terrain: terrainOf,
  price: distance,
  lefts: [euclidean],
  path: AS_IS,
  closed: AS_IS,
  survivesNoWay: true,
};

function answer(model: AstarModel, pursuit: Pursuit, choice: Choice): string | null {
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

function couldFind(model: AstarModel, given: Pursuit, [path, closed]: Pair, choice: Choice): boolean {
  const pursuit = { ...given, map: model.sees(given.map) };
  const terrain = model.terrain(pursuit.map, choice);
  if (path.length === 0 && !model.survivesNoWay) return false;
  if (model.price === RIGHT.price && model.lefts === RIGHT.lefts)
    return reviewPursuit(pursuit, terrain, [path, closed], choice).breaches.length === 0;
  if (whyNoPath(pursuit, terrain, path)) return false;
  return product(model.lefts, [true, false]).some(([left, revises]) => {
    const found = replay(pursuit, terrain, { left, price: model.price, revises }, closed);
    return found !== undefined && samePath(found, path);
  });
}

function couldPrint(model: AstarModel, pursuit: Pursuit, output: string, choice: Choice): boolean {
  const lists = readLists(output, 2);
  if (typeof lists === 'string') return false;
  const [path, closed] = lists as [Path, Path];
  const ends = [pursuit.spectre, pursuit.player] as const;
  const readings = product(model.path.read(path, ...ends), model.closed.read(closed, ...ends));
  return readings.some((pair) => couldFind(model, pursuit, pair, choice));
}

export const astarProgram: Program<Pursuit, AstarModel> = {
  tasks: ['astar'],
  right: RIGHT,
  answer,
  fits: ownOr(answer, couldPrint),
};
