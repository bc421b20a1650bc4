import { digitAt, isFloor } from '../../../engine/dungeon/map.ts';
import type { LevelMap } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import { firstRepeat, successive } from '../../shared/lists.ts';
import { holds } from '../../shared/places.ts';
import type { Path } from '../common/answer.ts';
import { keyOf, type Terrain } from '../common/terrain.ts';

export function obstacleAt(map: LevelMap, cell: Position): string {
  return `${placeOf(cell)} is ${digitAt(map, cell) === undefined ? 'off the map' : 'a wall'}`;
}

/** Why a list of at least one cell is no walk from `start`. */
export function whyNoWalk(map: LevelMap, terrain: Terrain, start: Position, path: Path): string | undefined {
  const first = path[0] as Position;
  if (!samePosition(first, start))
    return `The path starts at ${placeOf(first)}, but the spectre is at ${placeOf(start)}.`;
  for (const [from, to] of successive(path)) {
    if (holds(terrain(from), to)) continue;
    const cause = isFloor(map, to) ? 'that is not one move' : obstacleAt(map, to);
    return `The path goes from ${placeOf(from)} to ${placeOf(to)}, but ${cause}.`;
  }
  const again = firstRepeat(path, keyOf);
  return again && `The path comes to ${placeOf(again)} twice.`;
}
