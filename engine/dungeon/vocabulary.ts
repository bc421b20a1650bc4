import type { Bounds, Position } from '../vocabulary.ts';
import { MAX_INT } from '../vocabulary.ts';

export const TASKS = ['sight', 'genetic', 'backtrack', 'astar', 'breadcrumbs'] as const;

export const FLOOR = '0';
export const WALL = '1';

/** In the order that a draw counts them. */
export const DIRECTIONS = [
  { name: 'E', down: 0, right: 1 },
  { name: 'SE', down: 1, right: 1 },
  { name: 'S', down: 1, right: 0 },
  { name: 'SW', down: 1, right: -1 },
  { name: 'W', down: 0, right: -1 },
  { name: 'NW', down: -1, right: -1 },
  { name: 'N', down: -1, right: 0 },
  { name: 'NE', down: -1, right: 1 },
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const SIGHT_STEPS = 4;
export const POPULATION = 3;
export const GENES = 4;

export const LIMITS = {
  side: { least: 1, most: 1000 },
  draw: { least: 0, most: MAX_INT },
  route: { least: 2, most: 4 },
  mutation: { least: 0, most: 100 },
  tries: { least: 1, most: 1000 },
  gene: { least: 0, most: 999 },
  spectres: { least: 1, most: POPULATION },
  trail: { least: 1, most: 1_000_000 },
} as const;

/** Rows of digits, all of one length. */
export type LevelMap = readonly string[];
export type Genes = readonly number[];

export interface Sight {
  readonly task: 'sight';
  readonly map: LevelMap;
  readonly chuchu: Position;
  readonly draw: number;
}

export interface Breeding {
  readonly task: 'genetic';
  /** In percent. */
  readonly mutation: number;
  readonly tries: number;
  readonly seed: number;
  /** One for each gene. */
  readonly ranges: readonly Bounds[];
  readonly population: readonly Genes[];
}

export interface Patroller extends Position {
  readonly route: number;
}

export interface Return {
  readonly task: 'backtrack';
  readonly map: LevelMap;
  readonly spectres: readonly Patroller[];
}

export interface Pursuit {
  readonly task: 'astar';
  readonly map: LevelMap;
  readonly spectre: Position;
  readonly player: Position;
}

export interface Chase {
  readonly task: 'breadcrumbs';
  readonly map: LevelMap;
  readonly spectre: Position;
  /** The last entry of the trail that the spectre has reached, or -1. */
  readonly index: number;
  readonly trail: readonly Position[];
}

export type Case = Sight | Breeding | Return | Pursuit | Chase;
