/**
 * Values on their way to a driver and back, in a form that C reads as easily as Python. Each is a word that begins with
 * its kind: `i5`, `f1.5`, `t`, `u` for untrue, `n`, and `s` or `o` with UTF-8 in hexadecimal. `l2`, `p2`, `e2`, `g2` and
 * `m2` stand before the two items of a list, a tuple, a set, an iterator and a map, whose items are tuples. `d2` is a
 * map that JavaScript keeps in a plain object.
 */
import { floatText, MAX_DEPTH } from '../../formats/calls/literal.ts';
import { ANY, isOfType, typesWithin } from '../../formats/calls/type.ts';
import type { Collection, Type, Value } from '../../model/value.ts';

const KINDS = { l: 'list', p: 'tuple', e: 'set', g: 'iterator', m: 'map' } as const;
const hex = (text: string): string => Buffer.from(text).toString('hex');

export function onWire(value: Value, declared: Type = ANY): string {
  if (value === null) return 'n';
  if (typeof value === 'boolean') return value ? 't' : 'u';
  if (typeof value === 'bigint') return `i${value}`;
  if (typeof value === 'number') return `f${floatText(value)}`;
  if (typeof value === 'string') return `s${hex(value)}`;
  if (value.kind === 'other') return `o${hex(value.text)}`;
  const type =
    declared.kind === 'either' ? (declared.ways.find((way) => isOfType(value, way)) ?? ANY) : declared;
  const types = typesWithin(type);
  const letter =
    type.kind === 'dict' ? 'd' : Object.entries(KINDS).find(([, kind]) => kind === value.kind)?.[0];
  return [
    `${letter}${value.items.length}`,
    ...value.items.map((item, at) => onWire(item, types[at] ?? types[0])),
  ].join(' ');
}

const SPECIAL: Readonly<Record<string, number>> = { inf: Infinity, '-inf': -Infinity };

/** Undefined where it is damaged or too deep. */
export function fromWire(text: string): Value | undefined {
  const words = text.trim().split(' ');
  let at = 0;
  function next(depth: number): Value | undefined {
    const word = words[at++] ?? '';
    const [letter = '', rest] = [word[0], word.slice(1)];
    if (letter === 'i') return /^-?\d+$/.test(rest) ? BigInt(rest) : undefined;
    if (letter === 'f') return Object.hasOwn(SPECIAL, rest) ? SPECIAL[rest] : Number(rest);
    if (letter === 's') return Buffer.from(rest, 'hex').toString();
    if (letter === 'o') return { kind: 'other', text: Buffer.from(rest, 'hex').toString() };
    if (/^[tun]$/.test(word)) return word === 'n' ? null : word === 't';
    if (!/^[lpegm]\d+$/.test(word) || depth >= MAX_DEPTH - 5) return undefined;
    const items: Value[] = [];
    for (let left = Number(rest); left > 0; left--) {
      const item = next(depth + 1);
      if (item === undefined || (letter === 'm' && (item as Collection | null)?.items?.length !== 2))
        return undefined;
      items.push(item);
    }
    return { kind: KINDS[letter as keyof typeof KINDS], items };
  }
  const value = next(0);
  return at === words.length ? value : undefined;
}
