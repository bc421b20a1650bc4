import type { Bounds } from '../../../engine/vocabulary.ts';

/** The largest maze of the assignment. */
export const MAX_CELLS_ACROSS = 25;
export const CELLS_ACROSS: Bounds = { least: 1, most: MAX_CELLS_ACROSS };
export const TILES_ACROSS: Bounds = { least: 1, most: 2 * MAX_CELLS_ACROSS + 1 };
/** In all the mazes of one case. */
export const MAX_CELLS = 100_000;

/** The large one shows the least biased of the known mistakes, Kruskal's algorithm, with room to spare. */
export const SAMPLE_SIZES = { small: 100, medium: 1000, large: 8000 } as const;
