/** A number of an input is a whole count of its last place, so that none is ever rounded. */

export const smaller = (first: bigint, second: bigint): bigint => (first < second ? first : second);
export const larger = (first: bigint, second: bigint): bigint => (first > second ? first : second);
export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export interface Bounds {
  readonly low: bigint;
  readonly high: bigint;
}

export const clamped = (value: bigint, { low, high }: Bounds): bigint => larger(low, smaller(high, value));

/** Without a plus, a leading zero or a negative zero, which programs may read in different ways. */
export const isNumeral = (text: string): boolean => /^(?!-[0.]*$)-?(0|[1-9]\d*)(\.\d+)?$/.test(text);

export const placesIn = (numeral: string): number =>
  numeral.length - (numeral.indexOf('.') + 1 || numeral.length);

/** Further places are cut off. */
export function unitsOf(numeral: string, places: number): bigint {
  if (places === 0 && !numeral.includes('.')) return BigInt(numeral);
  const [whole, fraction = ''] = numeral.split('.');
  return BigInt(whole + fraction.slice(0, places).padEnd(places, '0'));
}

export function numeralOf(units: bigint, [least, most]: readonly [number, number]): string {
  if (most === 0) return String(units);
  const digits = String(magnitude(units)).padStart(most + 1, '0');
  const fraction = digits.slice(-most).replace(/0+$/, '').padEnd(least, '0');
  return `${units < 0n ? '-' : ''}${digits.slice(0, -most)}${fraction && '.'}${fraction}`;
}
