/** When two printed numbers are the same answer. */
import { magnitude, placesIn, unitsOf } from '../../formats/numbers.ts';

export type Tolerance = 'last place' | 'none' | { readonly absolute?: number; readonly relative?: number };

/** Beyond so many digits, a double's last places depend on the order of the operations. */
const SURE = 1e-12;
/** No answer is this long, and reading one as a whole number takes long. */
const MAX_DIGITS = 400;

const isPlain = (numeral: string): boolean => numeral.length < MAX_DIGITS && !/e/i.test(numeral);
const unsigned = (numeral: string): string => numeral.replace(/^-(?=[0.]+$)/, '');
const isWithin = (actual: string, expected: string, absolute: number, relative: number): boolean =>
  Math.abs(Number(actual) - Number(expected)) <=
  Math.max(absolute, relative * Math.abs(Number(expected))) * (1 + 1e-9);

function isOneOff(actual: string, expected: string, places: number): boolean {
  if (!isPlain(actual) || !isPlain(expected)) return isWithin(actual, expected, 0, SURE);
  const most = Math.max(places, placesIn(actual), placesIn(expected));
  const gap = magnitude(unitsOf(actual, most) - unitsOf(expected, most));
  return gap <= 10n ** BigInt(most - places) || isWithin(actual, expected, 0, SURE);
}

/** `freePlaces` is the most that the solution prints, where it prints as many as a number needs. */
export function sameNumber(
  actual: string,
  expected: string,
  tolerance: Tolerance,
  freePlaces?: number,
): boolean {
  if (actual === expected || tolerance === 'none') return actual === expected;
  if (tolerance !== 'last place')
    return isWithin(actual, expected, tolerance.absolute ?? 0, tolerance.relative ?? 0);
  if (!/[.e]/i.test(expected)) return unsigned(actual) === unsigned(expected);
  const isLikeIt = freePlaces !== undefined || placesIn(actual) === placesIn(expected);
  return isLikeIt && isOneOff(actual, expected, Math.max(freePlaces ?? 0, placesIn(expected)));
}

/** The same number in another form: with more or fewer zeros, or more places. `orRounded` takes fewer places too. */
export function sameValue(actual: string, expected: string, orRounded: boolean): boolean {
  if (!isPlain(actual) || !isPlain(expected))
    return /e/i.test(actual + expected) && isWithin(actual, expected, 0, SURE);
  const [given, wanted] = [placesIn(actual), placesIn(expected)];
  const most = Math.max(given, wanted);
  const gap = magnitude(unitsOf(actual, most) - unitsOf(expected, most));
  const coarsest = orRounded ? Math.min(given, wanted) : wanted;
  return gap === 0n || (given !== wanted && coarsest > 0 && 2n * gap <= 10n ** BigInt(most - coarsest));
}
