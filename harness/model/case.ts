/** The values of a generator's choices, in order, for each range that it chooses from. */
export type Forced = Readonly<Record<string, readonly number[]>>;

/** Enough to draw the same value again. */
export interface Draw {
  readonly variant: number;
  readonly seed: number;
  readonly forced?: Forced;
}

export interface TestCase {
  readonly input: string;
  readonly expected: string;
  readonly task: string;
  /** `example`, `test`, `saved`, `solution`, `given`, or the id of a family. */
  readonly source: string;
  /** The rule that it was built for. */
  readonly rule: string | null;
  readonly draw: Draw | null;
  /** Only one of the game's `tests` has this. */
  readonly groups?: readonly string[];
}
