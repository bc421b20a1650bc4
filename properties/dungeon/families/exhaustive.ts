import { type Case, DIRECTIONS, type LevelMap } from '../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { product, range } from '../../shared/lists.ts';
import { floorOf, mapOf, withDigit } from '../common/maps.ts';
import { terrainOf } from '../common/terrain.ts';

const [ROWS, COLUMNS] = [3, 3];

function* onEachMap(map: LevelMap): Generator<Case> {
  const floor = floorOf(map);
  for (const [chuchu, draw] of product(floor, [...DIRECTIONS.keys()]))
    yield { task: 'sight', map, chuchu, draw };
  for (const [spectre, player] of product(floor, floor)) {
    yield { task: 'astar', map, spectre, player };
    yield { task: 'backtrack', map: withDigit(map, player, '2'), spectres: [{ route: 2, ...spectre }] };
  }
}

function* chases(): Generator<Case> {
  const map = ['00', '00'];
  const terrain = terrainOf(map, {});
  const trails = floorOf(map).map((cell) => [cell]);
  for (const trail of trails) {
    for (const [spectre, index] of product(floorOf(map), range(-1, trail.length - 1)))
      yield { task: 'breadcrumbs', map, spectre, index, trail };
    if (trail.length < 4) trails.push(...terrain(trail.at(-1) as Position).map((next) => [...trail, next]));
  }
}

/**
 * Every look, pursuit and way back to one cell on every 3x3 map of walls and floor, every chase along up to
 * 4 entries in a 2x2 room, and every population whose genes are 0 or 1.
 */
export function* exhaustive(): Generator<Case> {
  const bit = (bits: number, place: number): number => (bits >> place) & 1;
  for (const walls of range(0, 2 ** (ROWS * COLUMNS) - 1))
    yield* onEachMap(mapOf(ROWS, COLUMNS, ({ row, column }) => String(bit(walls, row * COLUMNS + column))));
  yield* chases();
  const ranges = range(0, 3).map(() => ({ least: 0, most: 1 }));
  for (const seed of range(0, 2 ** 12 - 1)) {
    const population = range(0, 2).map((place) => range(0, 3).map((gene) => bit(seed, 4 * place + gene)));
    yield { task: 'genetic', mutation: 50, tries: 1, seed, ranges, population };
  }
}
