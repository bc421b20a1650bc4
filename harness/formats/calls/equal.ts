/** When two values are the same answer. As in Python, 2 is 2.0 and 1 is true, but a list is no tuple. */
import { isCollection, type Other, type Value } from '../../model/value.ts';

export interface Leeway {
  /** Of the outermost list or tuple, or of every list as well. Sets and maps never have one. */
  readonly order?: 'matters' | 'ignored' | 'ignored everywhere';
  /** For a float. */
  readonly absolute?: number;
  readonly relative?: number;
}

const numberIn = (value: Value): bigint | number | undefined =>
  typeof value === 'boolean'
    ? BigInt(value)
    : typeof value === 'bigint' || typeof value === 'number'
      ? value
      : undefined;
const sortOf = (value: Value): string =>
  numberIn(value) !== undefined
    ? 'number'
    : typeof value === 'string'
      ? 'string'
      : ((value as { kind: string })?.kind ?? 'null');
const plainly = (value: Value): unknown => numberIn(value) ?? (value as Other | null)?.text ?? value;
const sign = <Item>(one: Item, other: Item): number => (one < other ? -1 : Number(one > other));

export function compareValues(one: Value, other: Value): number {
  if (sortOf(one) !== sortOf(other)) return sign(sortOf(one), sortOf(other));
  if (!isCollection(one) || !isCollection(other)) return sign(plainly(one), plainly(other));
  for (const [at, item] of one.items.slice(0, other.items.length).entries()) {
    const order = compareValues(item, other.items[at] as Value);
    if (order !== 0) return order;
  }
  return one.items.length - other.items.length;
}

function ordered(value: Value, order: Leeway['order'] = 'matters', isOuter: boolean = true): Value {
  if (!isCollection(value)) return value;
  const items = value.items.map((each) => ordered(each, order, false));
  const isFree = isOuter ? order !== 'matters' : order === 'ignored everywhere' && value.kind === 'list';
  return {
    ...value,
    items: isFree || value.kind === 'set' || value.kind === 'map' ? items.sort(compareValues) : items,
  };
}

function matches(actual: Value, expected: Value, leeway: Leeway): boolean {
  const [given, wanted] = [numberIn(actual), numberIn(expected)];
  if (given !== undefined && typeof wanted === 'number') {
    const { absolute = 0, relative = 0 } = leeway;
    const room = Number.isFinite(wanted) ? Math.max(absolute, relative * Math.abs(wanted)) : 0;
    return Object.is(given, wanted) || Math.abs(Number(given) - wanted) <= room;
  }
  if (given !== undefined && wanted !== undefined) return given >= wanted && given <= wanted;
  if (!isCollection(actual) || !isCollection(expected))
    return sortOf(actual) === sortOf(expected) && plainly(actual) === plainly(expected);
  // What can be gone through serves where the solution gives no more than that.
  const isAlike =
    actual.kind === expected.kind || (expected.kind === 'iterator' && /list|tuple/.test(actual.kind));
  return (
    isAlike &&
    actual.items.length === expected.items.length &&
    actual.items.every((each, at) => matches(each, expected.items[at] as Value, leeway))
  );
}

export function isSameValue(actual: Value, expected: Value, leeway: Leeway = {}): boolean {
  return matches(ordered(actual, leeway.order), ordered(expected, leeway.order), leeway);
}
