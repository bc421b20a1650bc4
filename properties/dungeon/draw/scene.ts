import { digitAt, widthOf } from '../../../engine/dungeon/map.ts';
import { FLOOR, type LevelMap, WALL } from '../../../engine/dungeon/vocabulary.ts';
import type { Piece, Scene, Tint, Trail } from '../../../harness/model/scene.ts';
import { keptNear, pieceAt, wallAt } from '../../shared/draw.ts';
import type { Path } from '../common/answer.ts';
import { cellsOf } from '../common/maps.ts';

/** By place in the population. The first spectre patrols route 2. */
export const SPECTRE_TINTS: readonly Tint[] = ['red', 'blue', 'green'];

export function tintOfRoute(route: number): Tint {
  return SPECTRE_TINTS[route - 2] as Tint;
}

function shades(cells: Path, label: string, tint: Tint, title: string): Piece[] {
  return cells.map((cell) => pieceAt(cell, 'shade', label, tint, title));
}

export function sceneOf(map: LevelMap, pieces: readonly Piece[], trails: readonly Trail[]): Scene {
  const ground = cellsOf(map).flatMap((cell): Piece[] => {
    const digit = digitAt(map, cell) as string;
    if (digit === WALL) return [wallAt(cell)];
    return digit === FLOOR ? [] : shades([cell], digit, tintOfRoute(Number(digit)), `Patrol route ${digit}`);
  });
  return {
    rows: map.length,
    columns: widthOf(map),
    origin: 0,
    pieces: [...ground, ...pieces],
    trails: trails.filter(({ cells }) => cells.length > 1),
  };
}

/** A program's path as far as it can be shown: up to its first cell off the map. */
export function actualTrail(map: LevelMap, path: Path, title: string): Trail {
  const leaves = path.findIndex((cell) => digitAt(map, cell) === undefined);
  const cells = (leaves < 0 ? path : path.slice(0, leaves + 1)).map((cell) =>
    keptNear(cell, map.length, widthOf(map)),
  );
  return { cells, role: 'actual', title };
}

/** The numbers from 1 to `count`, or an even spread of them that ends on the last. */
export function spread(count: number, most: number): number[] {
  const shown = Math.min(count, most);
  return Array.from({ length: shown }, (_, index) => Math.ceil(((index + 1) * count) / shown));
}

/** A longer search is shown at even intervals. */
export const MOST_STEPS = 12;

export const SKIPS = 'A long search is shown at even intervals, so a step may stand for several cells.';

export function expectedTrail(path: Path, title: string): Trail {
  return { cells: path, role: 'expected', title };
}

/** Patrol routes keep their own shade. */
export function marks(map: LevelMap, cells: Path, label: string, title: string): Piece[] {
  const bare = cells.filter((cell) => digitAt(map, cell) === FLOOR);
  return shades(bare, label, label === 'o' ? 'food' : 'neutral', title);
}
