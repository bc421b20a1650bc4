import type { Grid, Step } from '../search/grid.ts';

export const SEARCHES = ['dfs', 'bfs', 'gbfs', 'astar'] as const;
export type Search = (typeof SEARCHES)[number];
export const TASKS = [...SEARCHES, 'wilson'] as const;

/** In the order in which the engine adds neighbours. */
export const DIRECTIONS = {
  up: { down: -1, right: 0 },
  down: { down: 1, right: 0 },
  left: { down: 0, right: -1 },
  right: { down: 0, right: 1 },
} as const satisfies Record<string, Step>;
export type Direction = keyof typeof DIRECTIONS;
export const STEPS: readonly Step[] = Object.values(DIRECTIONS);

/** The grid's cells are called tiles here. A maze's own cells are the tiles with an odd row and column. */
export interface Maze extends Grid {
  readonly start: number;
  readonly goal: number;
}

/** In cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface SearchCase {
  readonly task: Search;
  readonly maze: Maze;
}

export interface WilsonCase extends Size {
  readonly task: 'wilson';
  readonly count: number;
  readonly seed: number;
}

export type Case = SearchCase | WilsonCase;

/** What the engine takes. Programs are given much less. */
export const LIMITS = {
  tilesAcross: { least: 1, most: 4001 },
  cellsAcross: { least: 1, most: 2000 },
  /** In all the mazes of one case. */
  cells: { most: 4_000_000 },
} as const;
