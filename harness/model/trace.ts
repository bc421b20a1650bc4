/** What one run of a traced build executed and compared. */

/** A line of a file, as it was handed in. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Bits for how the left operand stood to the right one. Texts that differ count as `less`. */
export const ORDER = { less: 1, equal: 2, greater: 4 } as const;

export interface Comparison<Operand> {
  readonly site: number;
  /** The bits of `ORDER` that the run met. */
  readonly orders: number;
  readonly left: Operand;
  readonly right: Operand;
}

/** A site is a number that stays the same in every run of one build. */
export interface Trace {
  /** Pairs: the site of a block of code, and how often it ran. */
  readonly hits: Uint32Array;
  /** For each site, the unequal pair that came closest; an equal one only where there was no other. */
  readonly numbers: readonly Comparison<number>[];
  /** A site has its first few distinct pairs. */
  readonly texts: readonly Comparison<string>[];
  /** The run was ended at its limit of steps, so its outcome says nothing. A count, unlike a time, is the same on every machine. */
  readonly stopped: boolean;
}

/** The lines that run with each block of the program's own code, by its site. */
export type Sites = ReadonlyMap<number, readonly Place[]>;
