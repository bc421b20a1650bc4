/** The largest maze of the assignment. */
export const MAX_CELLS_ACROSS = 25;

/** The large one shows the least biased of the known mistakes, Kruskal's algorithm, with room to spare. */
export const SAMPLE_SIZES = { small: 100, medium: 1000, large: 8000 } as const;
