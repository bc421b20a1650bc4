/**
 * The test of a sample of mazes. For a number that each maze has, Chernoff's bound says that the total over N
 * independent mazes reaches a surprise of s, upwards or downwards, with a chance of at most 2 exp(-s). That holds
 * for every N, with no approximation, and the chances of all the numbers looked at are simply added. A chi-square test
 * would rest on an approximation of the far tail. The surprise of a total with mean m is N times the largest value
 * of t m - ln E[exp(t X)] over all t, and the census gives the exact distribution of X.
 *
 * The one assumption is that the mazes of a single answer are independent and uniform. For a program that ignores
 * SEED, the chance is over its own draws. For one that uses it, the chance is over the seeds, which are drawn without
 * regard to the program, and its generator is taken to be as good as random. A saved case is one such draw.
 */
import { sum } from '../../shared/lists.ts';
import type { Census, Feature } from './census.ts';

/**
 * The chance that one sample from a right generator fails. A check judges far fewer than 10^8 (a few hundred by
 * default, and 10^7 cases at most), so it fails less than once in a million. Adding chances needs no independence,
 * so this holds even if every case repeats the same random numbers. Shrinking keeps the worst of many seeds, but it
 * starts only from a failure, and its few thousand runs fit within the 10^8, as do the repeats in a new process.
 */
export const FALSE_ALARM = 1e-14;

/** One number's total over the sample, beside what it should be. */
interface Deviation {
  /** A feature, or the position in the census of the one maze that was counted. */
  readonly of: Feature | number;
  readonly total: number;
  readonly expected: number;
  readonly surprise: number;
}

/** The surprise for each draw when an event of this chance has this share: their relative entropy. */
function shareSurprise(share: number, chance: number): number {
  const term = (seen: number, due: number): number => (seen > 0 ? seen * Math.log(seen / due) : 0);
  return term(share, chance) + term(1 - share, 1 - chance);
}

const MAX_TILT = 30;
const HALVINGS = 30;

/** The same for a mean, given the chance of each value. Any tilt gives a true bound; bisection finds the best. */
function meanSurprise(mean: number, chances: ReadonlyMap<number, number>): number {
  const values = [...chances];
  let tilt = 0;
  const weight = ([value, chance]: [number, number]): number => chance * Math.exp(tilt * (value - mean));
  for (let halving = 1; halving <= HALVINGS; halving++) {
    const slope = sum(values.map((each) => (each[0] - mean) * weight(each)));
    tilt -= (Math.sign(slope) * MAX_TILT) / 2 ** halving;
  }
  return -Math.log(sum(values.map(weight)));
}

/** The most surprising number. `counts` and `chances` go by the mazes of the census. */
export function worstDeviation(
  census: Census,
  counts: readonly number[],
  chances: readonly number[],
): Deviation {
  const size = sum(counts);
  const ofFeatures = census.features.map((feature): Deviation => {
    const byValue = new Map<number, number>();
    let [total, mean] = [0, 0];
    feature.values.forEach((value, maze) => {
      byValue.set(value, (byValue.get(value) ?? 0) + (chances[maze] as number));
      total += value * (counts[maze] as number);
      mean += value * (chances[maze] as number);
    });
    return {
      of: feature,
      total,
      expected: size * mean,
      surprise: size * meanSurprise(total / size, byValue),
    };
  });
  const ofMazes = counts.map((total, maze): Deviation => {
    const chance = chances[maze] as number;
    return { of: maze, total, expected: size * chance, surprise: size * shareSurprise(total / size, chance) };
  });
  return [...ofMazes, ...ofFeatures].reduce((worst, each) => (each.surprise > worst.surprise ? each : worst));
}

export function surpriseLimit({ mazes, features }: Census): number {
  return Math.log((2 * (mazes.length + features.length)) / FALSE_ALARM);
}

/** What shows that the mazes were not drawn evenly, if anything does. */
export function unevenness(census: Census, counts: readonly number[]): Deviation | undefined {
  // Spares the many small samples, in which not even one maze coming every time would be enough.
  if (sum(counts) * Math.log(counts.length) <= surpriseLimit(census)) return undefined;
  const even = counts.map(() => 1 / counts.length);
  const worst = worstDeviation(census, counts, even);
  return worst.surprise > surpriseLimit(census) ? worst : undefined;
}
