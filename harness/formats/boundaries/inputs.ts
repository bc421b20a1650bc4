/** Generates inputs that are aimed at boundaries. */
import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { boundsOf } from '../evaluate.ts';
import type { Format, Repeat } from '../format.ts';
import { generateInput } from '../generate/generate.ts';
import { ENDS, type End, oneIn, type Plan, pick } from '../generate/plan.ts';
import type { FormatBoundary } from './boundary.ts';

const DRAWS = { inAll: 1200, least: 4, most: 30 };
/** The values drawn for one boundary, after which no further input is begun. */
const MAX_WORK = 30_000;
/** A count is put at its most in passing only up to here. */
const MAX_COUNT = 300n;

/** Some of the other values at their bounds too, so that few inputs reach them all. */
function inPassing(format: Format, random: fc.Random): [string | Repeat, End][] {
  const root = { format, index: 1, depth: 0, cells: [] };
  return [...format.homes].flatMap(([name, { field, isSize }]): [string, End][] => {
    const isLong =
      (isSize || 'length' in field) && (boundsOf(field, root)?.high ?? MAX_COUNT + 1n) > MAX_COUNT;
    return field.kind === 'choice' || isLong || !oneIn(random, isSize ? 4 : 2)
      ? []
      : [[name, pick(random, ENDS)]];
  });
}

export function* inputsAt(
  format: Format,
  boundaries: readonly FormatBoundary[],
  seed: number,
): Generator<string> {
  const random = new fc.Random(xoroshiro128plus(seed));
  const draws = Math.min(DRAWS.most, Math.max(DRAWS.least, DRAWS.inAll / boundaries.length));
  for (const { ends = [], spoil } of boundaries) {
    const work = { values: 0 };
    for (let draw = 0; draw < draws && work.values < MAX_WORK; draw++) {
      const plan: Plan = {
        room: pick(random, spoil ? [3, 8] : [2, 5, 12]),
        values: pick(random, ['any', 'apart', 'bounds']),
        tuples: !oneIn(random, 4),
        ends: new Map([...(spoil || draw % 3 === 0 ? [] : inPassing(format, random)), ...ends]),
        spoil,
        spoilsMore: draw % 4 > 0,
      };
      const made = generateInput(format, random, plan, work);
      if (typeof made === 'string') yield made;
    }
  }
}
