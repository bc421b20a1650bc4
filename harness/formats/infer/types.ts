/** The type of some values, as narrow as they show it. */
import { groupBy } from '../../base/lists.ts';
import { type Collection, isCollection, itemsOf, type Type, type Value } from '../../model/value.ts';
import { ANY, eitherOf, isUnknown, NULL, pairOf, typesWithin } from '../calls/type.ts';

/** Short lists within a list are pairs or triples, if so many have one length. */
const [MAX_MEMBERS, LEAST_RECORDS] = [3, 3];

const kindOf = (value: Value): string =>
  isCollection(value)
    ? /list|tuple/.test(value.kind)
      ? 'sequence'
      : value.kind
    : /bigint|number/.test(typeof value)
      ? 'number'
      : value === null
        ? 'null'
        : typeof value;

/** What the hint says of values like these. */
function wayIn(hint: Type, kinds: RegExp): Type {
  return (hint.kind === 'either' ? hint.ways : [hint]).find(({ kind }) => kinds.test(kind)) ?? ANY;
}

function ofSequences(all: readonly Collection[], hint: Type, isWithin: boolean): Type {
  const [{ kind, items: first }] = all as [Collection];
  const columns = first.map((_, at) => all.map(({ items }) => items[at] as Value));
  const isEven =
    first.length > 1 && all.every((each) => each.kind === kind && each.items.length === first.length);
  const isMixed =
    isEven &&
    columns.every((column) => new Set(column.map(kindOf)).size === 1) &&
    new Set(first.map(kindOf)).size > 1;
  const isShort = first.length <= MAX_MEMBERS && !first.some(isCollection);
  const isRecord =
    hint.kind === 'record' ||
    (kind === 'tuple'
      ? hint.kind === 'any' && (isMixed || isWithin || isShort)
      : isWithin && (isMixed || (isShort && all.length >= LEAST_RECORDS)));
  const hints = typesWithin(hint);
  if (isEven && isRecord)
    return {
      kind: 'record',
      written: kind as 'list',
      items: columns.map((column, at) => typeFrom(column, hints[at] ?? hints[0], true)),
    };
  const item = typeFrom(
    all.flatMap(({ items }) => items),
    hints[0],
    true,
  );
  return eitherOf(all.map((each) => ({ kind: each.kind, item })));
}

function ofKind(kind: string, values: readonly Value[], hint: Type, isWithin: boolean): Type {
  if (kind === 'null') return NULL;
  if (kind === 'boolean') return { kind: 'bool' };
  if (kind === 'number') return { kind: values.some((each) => typeof each === 'number') ? 'float' : 'int' };
  if (kind === 'string') return { kind: wayIn(hint, /char/).kind === 'char' ? 'char' : 'str' };
  if (kind === 'sequence')
    return ofSequences(values as Collection[], wayIn(hint, /list|tuple|record/), isWithin);
  const own = wayIn(hint, kind === 'map' ? /map|dict/ : new RegExp(kind));
  const [items, [item = ANY]] = [values.flatMap(itemsOf), typesWithin(own)];
  if (kind === 'set' || kind === 'iterator') return { kind, item: typeFrom(items, item, true) };
  if (kind !== 'map') return ANY;
  const [key, value] = [0, 1].map((side) =>
    typeFrom(
      items.map((pair) => itemsOf(pair)[side] as Value),
      typesWithin(item)[side],
      true,
    ),
  );
  return { kind: own.kind === 'map' ? 'map' : 'dict', item: pairOf(key as Type, value as Type) };
}

/** `hint` is the type as it was declared. It fills in what the values leave open, such as the items of an empty list. */
export function typeFrom(values: readonly Value[], hint: Type = ANY, isWithin: boolean = false): Type {
  if (values.length === 0) return hint;
  const ways = [...groupBy(values, kindOf)].map(([kind, alike]) => ofKind(kind, alike, hint, isWithin));
  const known = ways.find((way) => !isUnknown(way) && !('item' in way) && way.kind !== 'null');
  // A list that is always empty, beside plain values, would hold those.
  return eitherOf(
    ways.map((way) => (known && 'item' in way && way.item.kind === 'any' ? { ...way, item: known } : way)),
  );
}
