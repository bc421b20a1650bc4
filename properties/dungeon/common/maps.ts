/** Ways to walk over a map and to change one, which families, laws and shrinking share. */

import { digitAt, isFloor, widthOf } from '../../../engine/dungeon/map.ts';
import { type Breeding, type Case, type LevelMap, TASKS } from '../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { range } from '../../shared/lists.ts';
import { swapped } from '../../shared/places.ts';

export type MapCase = Exclude<Case, Breeding>;

export const MAP_TASKS: readonly MapCase['task'][] = TASKS.filter((task) => task !== 'genetic');

export function cellsOf(map: LevelMap): Position[] {
  const columns = range(0, widthOf(map) - 1);
  return map.flatMap((_, row) => columns.map((column) => ({ row, column })));
}

export function floorOf(map: LevelMap): Position[] {
  return cellsOf(map).filter((cell) => isFloor(map, cell));
}

export function mapOf(rows: number, columns: number, digitOf: (cell: Position) => string): LevelMap {
  const across = range(0, columns - 1);
  return range(0, rows - 1).map((row) => across.map((column) => digitOf({ row, column })).join(''));
}

/** A cell off the map is left out. */
export function withDigit(map: LevelMap, cell: Position, digit: string): LevelMap {
  if (digitAt(map, cell) === undefined) return map;
  const row = map[cell.row] as string;
  return map.with(cell.row, row.slice(0, cell.column) + digit + row.slice(cell.column + 1));
}

export function transposed(map: LevelMap): LevelMap {
  return mapOf(widthOf(map), map.length, (cell) => digitAt(map, swapped(cell)) as string);
}

/** Every position that the case names. */
export function actorsOf(instance: MapCase): Position[] {
  switch (instance.task) {
    case 'sight':
      return [instance.chuchu];
    case 'backtrack':
      return [...instance.spectres];
    case 'astar':
      return [instance.spectre, instance.player];
    case 'breadcrumbs':
      return [instance.spectre, ...instance.trail];
  }
}

/** The case on another map, with each of its positions carried there. */
export function relocated(instance: MapCase, map: LevelMap, carry: (cell: Position) => Position): MapCase {
  switch (instance.task) {
    case 'sight':
      return { ...instance, map, chuchu: carry(instance.chuchu) };
    case 'backtrack':
      return { ...instance, map, spectres: instance.spectres.map((each) => ({ ...each, ...carry(each) })) };
    case 'astar':
      return { ...instance, map, spectre: carry(instance.spectre), player: carry(instance.player) };
    case 'breadcrumbs':
      return { ...instance, map, spectre: carry(instance.spectre), trail: instance.trail.map(carry) };
  }
}
