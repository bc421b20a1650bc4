/** Pairs the lines of two outputs, so that a missing or extra line does not mark all that follow it. */
import { diffArrays } from 'diff/lib/diff/array.js';

export interface Pair {
  /** In the expected output; for an extra line, in the actual one. */
  readonly line: number;
  readonly wanted: string | undefined;
  readonly got: string | undefined;
}

/** A diff costs up to its edits times its lines. The bound is on steps, so every machine shows the same. */
const MOST_EDITS = 1000;
const MOST_STEPS = 20_000_000;

/** Ranges are half-open, as for `slice`. */
type Range = readonly [start: number, end: number];

function byPosition(wanted: readonly string[], got: readonly string[], left: Range, right: Range): Pair[] {
  return Array.from({ length: Math.max(left[1] - left[0], right[1] - right[0]) }, (_, step) => {
    const [own, theirs] = [left[0] + step, right[0] + step];
    return {
      line: (own < left[1] ? own : theirs) + 1,
      wanted: own < left[1] ? wanted[own] : undefined,
      got: theirs < right[1] ? got[theirs] : undefined,
    };
  });
}

function byDiff(wanted: string[], got: string[]): Pair[] | undefined {
  const maxEditLength = Math.min(MOST_EDITS, Math.ceil(MOST_STEPS / (wanted.length + got.length)));
  const changes = diffArrays(wanted, got, { maxEditLength });
  let [left, right, leftEnd, rightEnd] = [0, 0, 0, 0];
  return changes?.flatMap(({ added, removed, count }, index) => {
    if (!added) leftEnd += count;
    if (!removed) rightEnd += count;
    // Lines that were removed and lines that were added in their place stand side by side.
    const next = changes[index + 1];
    if ((added || removed) && (next?.added || next?.removed)) return [];
    const pairs = byPosition(wanted, got, [left, leftEnd], [right, rightEnd]);
    [left, right] = [leftEnd, rightEnd];
    return pairs;
  });
}

const differing = (pairs: readonly Pair[]): number =>
  pairs.filter(({ wanted, got }) => wanted !== got).length;

/** Lines keep their places unless moving them marks fewer, since the rows of a board often repeat by chance. */
export function alignLines(wanted: string[], got: string[]): Pair[] {
  const inPlace = byPosition(wanted, got, [0, wanted.length], [0, got.length]);
  const moved = byDiff(wanted, got);
  return moved && differing(moved) < differing(inPlace) ? moved : inPlace;
}
