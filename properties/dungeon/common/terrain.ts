/** Where a spectre can go. The judge walks this by itself, so that it does not lean on the engine's search. */

import { isFloor, moved, movesOf } from '../../../engine/dungeon/map.ts';
import type { LevelMap } from '../../../engine/dungeon/vocabulary.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { successive } from '../../shared/lists.ts';
import type { Path } from './answer.ts';

/** The cells that are one move from a cell. */
export type Terrain = (from: Position) => readonly Position[];

/** Above the rounding of single precision, and below any gap between two costs on a map of the game. */
export const ROUNDING = 1e-4;

export function terrainOf(map: LevelMap, choice: Choice): Terrain {
  const moves = movesOf(choice);
  return (from) => moves.map((move) => moved(from, move)).filter((cell) => isFloor(map, cell));
}

/** Tells apart all cells on a map, and those just off it. */
export function keyOf({ row, column }: Position): number {
  return row * 1024 + column;
}

export function distance(one: Position, other: Position): number {
  return Math.sqrt((one.row - other.row) ** 2 + (one.column - other.column) ** 2);
}

/** How many walls a move brushes past: none for a straight one, and up to two for a diagonal one. */
export function cornersOf(map: LevelMap, from: Position, to: Position): number {
  if (from.row === to.row || from.column === to.column) return 0;
  const corners = [
    { row: from.row, column: to.column },
    { row: to.row, column: from.column },
  ];
  return corners.filter((corner) => !isFloor(map, corner)).length;
}

export function costOf(path: Path): number {
  return successive(path).reduce((total, [from, to]) => total + distance(from, to), 0);
}

/** Every cell that can be reached, fewest moves first. */
export function reachable(terrain: Terrain, start: Position): Position[] {
  const found = new Map([[keyOf(start), start]]);
  for (const cell of found.values()) for (const next of terrain(cell)) found.set(keyOf(next), next);
  return [...found.values()];
}

/** Infinite where there is no way. Costs are lowered until none changes. */
export function leastCost(terrain: Terrain, start: Position, target: Position): number {
  const costs = new Map([[keyOf(start), 0]]);
  const changed = [start];
  for (const cell of changed) {
    const here = costs.get(keyOf(cell)) as number;
    if (here >= (costs.get(keyOf(target)) ?? Infinity)) continue;
    for (const next of terrain(cell)) {
      const cost = here + distance(cell, next);
      if (cost > (costs.get(keyOf(next)) ?? Infinity) - ROUNDING) continue;
      costs.set(keyOf(next), cost);
      changed.push(next);
    }
  }
  return costs.get(keyOf(target)) ?? Infinity;
}

export function samePath(one: Path, other: Path): boolean {
  return one.length === other.length && one.every((cell, at) => samePosition(cell, other[at] as Position));
}
