/** The operators and functions of formulas that take single values. */

/** Undefined is what cannot be told: a value that is invalid or not in this input, or a division by zero. */
export type Value = bigint | number | string | boolean | undefined;
type Known = Exclude<Value, undefined>;

/** Decimals are doubles here, so sums that should be equal may be this far apart. */
export const SLACK = 1e-9;
const MAX_POWER_BITS = 4096;

export function compare(first: Known, second: Known): number {
  if (typeof first === 'number' || typeof second === 'number') {
    const gap = Number(first) - Number(second);
    return Math.abs(gap) <= SLACK ? 0 : Math.sign(gap);
  }
  const [one, other] = typeof first === typeof second ? [first, second] : [String(first), String(second)];
  return one < other ? -1 : one > other ? 1 : 0;
}

const arithmetic =
  (whole: (a: bigint, b: bigint) => bigint | undefined, decimal: (a: number, b: number) => number) =>
  (a: Known, b: Known): Value => {
    if (typeof a === 'bigint' && typeof b === 'bigint') return whole(a, b);
    const result = decimal(Number(a), Number(b));
    return Number.isFinite(result) ? result : undefined;
  };

const modulo = (a: bigint, b: bigint): bigint => ((a % b) + b) % b;

export const least = (values: readonly Known[]): Known =>
  values.reduce((best, each) => (compare(each, best) < 0 ? each : best));
export const most = (values: readonly Known[]): Known =>
  values.reduce((best, each) => (compare(each, best) > 0 ? each : best));

export const COMPARISONS: Readonly<Record<string, (order: number) => boolean>> = {
  '=': (order) => order === 0,
  '!=': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

export const add = arithmetic(
  (a, b) => a + b,
  (a, b) => a + b,
);

export const OPERATORS: Readonly<Record<string, (...args: Known[]) => Value>> = {
  ...Object.fromEntries(
    Object.entries(COMPARISONS).map(([sign, holds]) => [sign, (a: Known, b: Known) => holds(compare(a, b))]),
  ),
  '+': add,
  '-': arithmetic(
    (a, b) => a - b,
    (a, b) => a - b,
  ),
  '*': arithmetic(
    (a, b) => a * b,
    (a, b) => a * b,
  ),
  '/': arithmetic(
    (a, b) => (b === 0n ? undefined : (a - modulo(a, b)) / b),
    (a, b) => a / b,
  ),
  '%': arithmetic(
    (a, b) => (b === 0n ? undefined : modulo(a, b)),
    (a, b) => ((a % b) + b) % b,
  ),
  '^': arithmetic(
    (a, b) => (b < 0n || Number(b) * a.toString(2).length > MAX_POWER_BITS ? undefined : a ** b),
    (a, b) => a ** b,
  ),
  not: (a) => !a,
  abs: (a) => (typeof a === 'bigint' ? (a < 0n ? -a : a) : Math.abs(Number(a))),
  min: (...all) => least(all),
  max: (...all) => most(all),
  length: (text) => BigInt([...String(text)].length),
  contains: (text, part) => String(text).includes(String(part)),
  different: (...all) => all.every((one, at) => all.slice(0, at).every((other) => compare(one, other) !== 0)),
};
