/** What both searches can get wrong: where a spectre may step, and how a path is written down. */
import { digitAt, isFloor, moved, movesOf, widthOf } from '../../../../engine/dungeon/map.ts';
import { FLOOR, type LevelMap, WALL } from '../../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../../engine/vocabulary.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Path } from '../../common/answer.ts';
import { cornersOf, type Terrain, terrainOf } from '../../common/terrain.ts';

export type TerrainOf = (map: LevelMap, choice: Choice) => Terrain;

export function onlyWhere(allows: (map: LevelMap, to: Position, from: Position) => boolean): TerrainOf {
  return (map, choice) => {
    const terrain = terrainOf(map, choice);
    return (from) => terrain(from).filter((to) => allows(map, to, from));
  };
}

export const roundCorners: TerrainOf = onlyWhere((map, to, from) => cornersOf(map, from, to) === 0);
export const offLineZero: TerrainOf = onlyWhere((_, to) => to.row > 0 && to.column > 0);

export function withoutWalls(map: LevelMap): LevelMap {
  return map.map((row) => row.replaceAll(WALL, FLOOR));
}

/** As when cells are numbered in one array, and only that number is tested. */
export const wrappingRows: TerrainOf = (map, choice) => (from) =>
  movesOf(choice)
    .map((move) => {
      const { row, column } = moved(from, move);
      const carry = Math.floor(column / widthOf(map));
      return { row: row + carry, column: column - carry * widthOf(map) };
    })
    .filter((to) => isFloor(map, to));

export function isPlain(map: LevelMap, cell: Position): boolean {
  return digitAt(map, cell) === FLOOR;
}

/** A way of writing a list down. */
export interface Notation {
  write(list: Path): Path;
  /** The lists that `written` may stand for, in a search from `start` to `end`. */
  read(written: Path, start: Position, end: Position): Path[];
}

export const AS_IS: Notation = { write: (list) => list, read: (written) => [written] };

export const BACKWARDS: Notation = {
  write: (list) => list.toReversed(),
  read: (written) => [written.toReversed()],
};

export const WITHOUT_START: Notation = {
  write: (list) => list.slice(1),
  read: (written, start) => [[start, ...written], ...(written.length === 0 ? [written] : [])],
};
