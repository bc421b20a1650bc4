/** A case as data to draw. The terminal, SVG and the pages all render this and know no game. */

export const TINTS = ['red', 'green', 'blue', 'yellow', 'food', 'wall', 'neutral'] as const;
export type Tint = (typeof TINTS)[number];

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Piece extends Cell {
  /** A `unit` moves, an `item` lies on its cell, a `block` fills it, and a `shade` lies under all else. */
  readonly shape: 'unit' | 'item' | 'block' | 'shade';
  /** A few characters that tell it apart without colour. */
  readonly label: string;
  readonly tint: Tint;
  /** The full name, for a legend or a screen reader. */
  readonly title: string;
  /** In cells, right and down from its own; 1 if absent. */
  readonly width?: number;
  readonly height?: number;
  /** Dead or gone. */
  readonly faded?: boolean;
}

export interface Trail {
  /** Joined by straight lines. The last may lie one cell off the board. */
  readonly cells: readonly Cell[];
  readonly role: 'expected' | 'actual' | 'hint';
  readonly title: string;
  /** It ends in a death or a collision. */
  readonly cut?: boolean;
}

export interface Scene {
  readonly rows: number;
  readonly columns: number;
  /** The number of the first row and column. */
  readonly origin: 0 | 1;
  readonly pieces: readonly Piece[];
  readonly trails: readonly Trail[];
}

export interface Step {
  /** Absent when there is no board to show. */
  readonly scene?: Scene;
  readonly title: string;
  /** Why this happened, a sentence a line. */
  readonly reasons: readonly string[];
}

export interface Drawing {
  readonly overview?: Scene;
  readonly steps: readonly Step[];
  /** What is left out, or shown in another's place, and why. */
  readonly note?: string;
}
