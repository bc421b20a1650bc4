/** Types as a description writes them. The same reader takes Python's hints and the types of Java and C++. */
import { isCollection, type Signature, type Type, type Value } from '../../model/value.ts';
import { quoted } from '../fits.ts';
import { LiteralError } from './literal.ts';

export const ANY: Type = { kind: 'any' };
export const NULL: Type = { kind: 'null' };

const NAMES = {
  int: /^(int|Integer|BigInteger|[lL]ong|[sS]hort|[bB]yte|unsigned|signed|s?size_t|u?int\d+_t|bigint)$/,
  float: /^([fF]loat|[dD]ouble)$/,
  bool: /^(bool|_Bool|[bB]oolean)$/,
  char: /^(char|Character)$/,
  str: /^(str|[sS]tring|string_view|CharSequence|StringBuilder)$/,
  null: /^(null|None|[vV]oid)$/,
  any: /^(any|Any|[oO]bject|\?)$/,
  list: /^(list|\w*List|Sequence|Collection|Iterable|[vV]ector|deque|\w*Deque|Queue|Stack|span)$/,
  tuple: /^([tT]uple|pair)$/,
  set: /^(set|frozenset|unordered_set|\w*Set)$/,
  iterator: /^([iI]terator|Generator|\w*Stream)$/,
  dict: /^([dD]ict|Mapping)$/,
  map: /^(map|unordered_map|\w*Map)$/,
  optional: /^[oO]ptional$/,
  union: /^Union$/,
} as const;
const TOKEN = /\.\.\.|[\w?]+|\S/g;
/** What makes no difference to the values of a type. */
const NOISE =
  /\b(const|final|volatile|register|static|inline|constexpr|extern)\b|(\b\w+(::|\.(?!\.)))+|&|\? extends /g;
const MAX_DEPTH = 12;

export const pairOf = (key: Type, value: Type): Type => ({
  kind: 'record',
  written: 'tuple',
  items: [key, value],
});

export function eitherOf(types: readonly Type[]): Type {
  const all = types.flatMap((type) => (type.kind === 'either' ? type.ways : type));
  const ways = [...new Map(all.map((way) => [typeText(way), way])).values()];
  return ways.length > 1 ? { kind: 'either', ways } : (ways[0] ?? ANY);
}

function applied(name: string, args: readonly Type[], isOpen: boolean): Type {
  const kind = (Object.keys(NAMES) as (keyof typeof NAMES)[]).find((each) => NAMES[each].test(name));
  const [first = ANY, second = ANY] = args;
  if (!kind)
    throw new LiteralError(
      `${quoted(name)} is no type; write one such as int, str, list[float] or dict[str, int]`,
    );
  if (kind === 'optional') return eitherOf([first, NULL]);
  if (kind === 'union') return eitherOf(args);
  if (kind === 'dict' || kind === 'map') return { kind, item: pairOf(first, second) };
  const isRecord = kind === 'tuple' ? args.length > 0 && !isOpen : kind === 'list' && args.length > 1;
  if (isRecord) return { kind: 'record', written: kind as 'list' | 'tuple', items: args };
  return kind === 'list' || kind === 'tuple' || kind === 'set' || kind === 'iterator'
    ? { kind, item: first }
    : { kind };
}

/** Throws `LiteralError`. */
export function readType(text: string): Type {
  const plain = text.replace(NOISE, ' ').replace(/\b(?:(?:unsigned|signed|long|short)\s+)+(?=\w)/g, '');
  const tokens = (plain.match(TOKEN) ?? []).reverse();
  const takes = (...wanted: string[]): boolean =>
    wanted.includes(tokens.at(-1) ?? '') && tokens.pop() !== undefined;
  const expected = (what: string): never => {
    throw new LiteralError(
      `expected ${what}${tokens.length > 0 ? `, not ${quoted(tokens.at(-1) as string)}` : ' at the end'}`,
    );
  };

  function single(depth: number): Type {
    if (depth > MAX_DEPTH) throw new LiteralError(`types may be nested ${MAX_DEPTH} deep`);
    const name = /^[\w?]/.test(tokens.at(-1) ?? '') ? (tokens.pop() as string) : expected('a type');
    const args: Type[] = [];
    let isOpen = false;
    if (tokens.at(-2) !== ']' && takes('[', '<')) {
      do
        if (takes('...')) isOpen = true;
        else args.push(either(depth + 1));
      while (takes(','));
      if (!takes(']', '>')) expected('"," or "]"');
    }
    let type = applied(name, args, isOpen);
    for (
      let rank = depth;
      rank < MAX_DEPTH && (takes('...') || (takes('[') && (takes(']') || expected('"]"'))));
      rank++
    )
      type = { kind: 'list', item: type };
    return type;
  }

  function either(depth: number): Type {
    const ways = [single(depth)];
    while (takes('|')) ways.push(single(depth));
    return eitherOf(ways);
  }

  const type = either(0);
  return tokens.length > 0 ? expected('the end of the type') : type;
}

export function typeText(type: Type): string {
  if (type.kind === 'either') return type.ways.map(typeText).join(' | ');
  if (type.kind === 'record') return `${type.written}[${type.items.map(typeText).join(', ')}]`;
  if (!('item' in type)) return type.kind;
  const { kind, item } = type;
  if ((kind === 'dict' || kind === 'map') && item.kind === 'record')
    return `${kind}[${item.items.map(typeText).join(', ')}]`;
  return `${kind}[${typeText(item)}${kind === 'tuple' ? ', ...' : ''}]`;
}

export function signatureText({ name, parameters, returns }: Signature): string {
  const all = parameters.map((each) => `${each.name}: ${typeText(each.type)}`).join(', ');
  return `${name}(${all})${returns.kind === 'any' ? '' : ` -> ${typeText(returns)}`}`;
}

export function typesWithin(type: Type): readonly Type[] {
  return type.kind === 'either'
    ? type.ways
    : type.kind === 'record'
      ? type.items
      : 'item' in type
        ? [type.item]
        : [];
}

export const isUnknown = (type: Type): boolean => type.kind === 'any' || typesWithin(type).some(isUnknown);

/** A whole number passes for a float. */
export function isOfType(value: Value, type: Type): boolean {
  if (type.kind === 'either') return type.ways.some((way) => isOfType(value, way));
  if (type.kind === 'record')
    return (
      isCollection(value) &&
      value.kind === type.written &&
      value.items.length === type.items.length &&
      type.items.every((each, at) => isOfType(value.items[at] as Value, each))
    );
  if ('item' in type)
    return (
      isCollection(value) &&
      value.kind === (type.kind === 'dict' ? 'map' : type.kind) &&
      value.items.every((each) => isOfType(each, type.item))
    );
  if (typeof value === 'string')
    return type.kind === 'char' ? [...value].length === 1 : /str|any/.test(type.kind);
  const own = { bigint: ['int', 'float'], number: ['float'], boolean: ['bool'] }[typeof value as string];
  return type.kind === 'any' || (value === null ? type.kind === 'null' : own?.includes(type.kind) === true);
}

/**
 * The value as the type has it, where a language cannot tell the two apart: a list for a tuple, 2 for 2.0, 1 for true,
 * or a key that has become text. Anything else is left as it is.
 */
export function conformed(value: Value, type: Type): Value {
  if (type.kind === 'either') {
    const ways = type.ways.map((way) => ({ way, made: conformed(value, way) }));
    const isKept = type.ways.some((way) => way.kind !== 'float' && isOfType(value, way));
    return isKept ? value : (ways.find(({ way, made }) => isOfType(made, way))?.made ?? value);
  }
  if (typeof value === 'bigint')
    return type.kind === 'float' ? Number(value) : type.kind === 'bool' ? value !== 0n : value;
  if (!isCollection(value)) return value;
  const isSequence = value.kind === 'list' || value.kind === 'tuple';
  if (type.kind === 'record')
    return isSequence
      ? { kind: type.written, items: value.items.map((each, at) => conformed(each, type.items[at] ?? ANY)) }
      : value;
  if (!('item' in type)) return value;
  const hasWholeKeys = value.kind === 'map' && typesWithin(type.item)[0]?.kind === 'int';
  const items = value.items.map((each) => conformed(hasWholeKeys ? withWholeKey(each) : each, type.item));
  return {
    kind: isSequence && (type.kind === 'list' || type.kind === 'tuple') ? type.kind : value.kind,
    items,
  };
}

function withWholeKey(pair: Value): Value {
  const [key, ...rest] = isCollection(pair) ? pair.items : [];
  return typeof key === 'string' && /^-?\d{1,20}$/.test(key)
    ? { kind: 'tuple', items: [BigInt(key), ...rest] }
    : pair;
}
