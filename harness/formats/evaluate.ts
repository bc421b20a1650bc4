/** The value of a formula within one input. */
import { sum } from '../base/lists.ts';
import { type Field, type Formula, namesIn, type Range, rangeOf } from './format.ts';
import { type Edge, GRAPHS } from './graphs.ts';
import { type Cell, cellAt, type Frame, listAt } from './input.ts';
import { type Bounds, isNumeral, larger, smaller, unitsOf } from './numbers.ts';
import { add, compare, least, most, OPERATORS, type Value } from './operators.ts';

type ListCall = Extract<Formula, { kind: 'list' }>;

export const INDEX = 'index';
/** These look at a grid row by row. */
export const ORDERS: Readonly<Record<string, number>> = { sorted: 1, descending: -1 };

export function valueIn({ slot: { field }, text }: Cell): Exclude<Value, undefined> {
  const isWhole = field.kind === 'number' ? field.places[1] === 0 : false;
  if (field.kind === 'choice' && field.words.every(isNumeral) && isNumeral(text))
    return text.includes('.') ? Number(text) : BigInt(text);
  if (field.kind !== 'number' || !isNumeral(text)) return text;
  return isWhole && !text.includes('.') ? BigInt(text) : Number(text);
}

/** The numbers that these names may take, which are the vertices of a graph or the items of a permutation. */
export function spanOf(names: readonly string[], frame: Frame): Bounds | undefined {
  const all = names.map((name) => boundsOf(frame.format.homes.get(name)?.field as Field, frame));
  return all.reduce(
    (one, other) => one && other && { low: smaller(one.low, other.low), high: larger(one.high, other.high) },
  );
}

function occurrences(list: readonly Cell[], wanted: Exclude<Value, undefined>): number {
  const isText = ({ slot }: Cell): boolean => 'characters' in slot.field && [...String(wanted)].length === 1;
  return sum(
    list.map((cell) =>
      isText(cell)
        ? cell.text.split(String(wanted)).length - 1
        : Number(compare(valueIn(cell), wanted) === 0),
    ),
  );
}

function ofLists({ name, of, wanted }: ListCall, frame: Frame): Value {
  const lists = of.map((each) => listAt(frame, each, name in ORDERS));
  if (lists.some((list) => list.some(({ isInvalid }) => isInvalid))) return undefined;
  const [list = []] = lists;
  const values = list.map(valueIn);
  const rows = (): string[][] =>
    list.map((_, at) => lists.map((each) => String(each[at] && valueIn(each[at]))));
  if (name in ORDERS)
    return values.every((each, at) => compare(values[at - 1] ?? each, each) * (ORDERS[name] as number) <= 0);
  if (name === 'sum') return values.reduce<Value>((total, each) => add(total ?? 0n, each), 0n);
  if (name === 'min' || name === 'max')
    return list.length > 0 ? { min: least, max: most }[name](values) : undefined;
  if (name === 'distinct') return new Set(rows().map((row) => row.join('\n'))).size === list.length;
  if (name === 'count') {
    const value = wanted ? evaluate(wanted, frame) : true;
    return value === undefined ? undefined : BigInt(wanted ? occurrences(list, value) : list.length);
  }
  const span = spanOf(of, frame);
  const size = span && span.high - span.low + 1n;
  if (size === undefined) return undefined;
  if (name === 'permutation') return BigInt(list.length) === size && new Set(values).size === list.length;
  return GRAPHS[name]?.(rows() as unknown as Edge[], size);
}

/** `asCount` reads an invalid value too, since the input goes on after one. */
export function evaluate(formula: Formula, frame: Frame, asCount: boolean = false): Value {
  if (formula.kind === 'constant') return formula.value;
  if (formula.kind === 'list') return ofLists(formula, frame);
  if (formula.kind === 'name') {
    const cell = cellAt(frame, formula.name);
    if (!cell) return formula.name === INDEX ? BigInt(frame.index) : undefined;
    return cell.isInvalid && !asCount ? undefined : valueIn(cell);
  }
  const args = formula.args.map((each) => evaluate(each, frame, asCount));
  if (formula.name === 'and' || formula.name === 'or') {
    const decides = formula.name === 'or';
    return args.includes(decides) ? decides : args.includes(undefined) ? undefined : !decides;
  }
  return args.includes(undefined) ? undefined : OPERATORS[formula.name]?.(...(args as bigint[]));
}

/** Rounds inwards where a bound has more places than the value. */
function scaled(value: Value, places: number, inwards: 1 | -1): bigint | undefined {
  if (typeof value === 'bigint') return value * 10n ** BigInt(places);
  if (typeof value !== 'number' || Math.abs(value) >= 1e21) return undefined;
  const near = value.toFixed(places);
  return unitsOf(near, places) + (compare(Number(near), value) === -inwards ? BigInt(inwards) : 0n);
}

const constantBounds = new WeakMap<Field, Bounds | undefined>();
const varying = new WeakSet<Field>();

/** Those of a number, in its last place, or of the length of a text. Undefined where they cannot be told. */
export function boundsOf(field: Field, frame: Frame): Bounds | undefined {
  const range = rangeOf(field);
  if (!range || constantBounds.has(field)) return constantBounds.get(field);
  const places = field.kind === 'number' ? field.places[1] : 0;
  const low = scaled(evaluate(range.low, frame), places, 1);
  const high = scaled(evaluate(range.high, frame), places, -1);
  const bounds = low === undefined || high === undefined ? undefined : { low, high };
  if (varying.has(field) || namesIn(range.low, range.high).length > 0) varying.add(field);
  else constantBounds.set(field, bounds);
  return bounds;
}

/** The values that a field has on purpose although they do not fit it. One that cannot be told is undefined. */
export function invalidTexts({ invalid }: Field, frame: Frame): (string | undefined)[] {
  return invalid.map((formula) => evaluate(formula, frame)?.toString());
}

/** How many rounds a row or loop may have. */
export function countOf({ low, high }: Range, frame: Frame): Bounds {
  const rounds = (formula: Formula): bigint =>
    larger(0n, scaled(evaluate(formula, frame, true), 0, -1) ?? 0n);
  return { low: rounds(low), high: rounds(high) };
}
