/** A call as an input: its values go through the same format as those of a program's input, and only its text differs. */

import { plural } from '../../base/text.ts';
import { type Collection, itemsOf, type Signature, type Value, type Words } from '../../model/value.ts';
import type { FormatSource, Notation } from '../format.ts';
import { isNumeral } from '../numbers.ts';
import { callText, LiteralError, literalOf, readCall } from './literal.ts';
import { hoistedIn, type Leaf, layoutOf, type Shape, shapesOf, shapesWithin } from './shape.ts';
import { isOfType, typeText } from './type.ts';

/** The width of a grid without rows has no text. */
export type NamedText = readonly [name: string, text: string | undefined];

function numeral(value: number): string {
  const [digits = '', exponent = '0'] = String(value).split('e');
  const places = (digits.split('.')[1]?.length ?? 0) - Number(exponent);
  return Number.isInteger(value) ? String(BigInt(value)) : value.toFixed(Math.min(100, Math.max(0, places)));
}

/** In the order of the layout. The arguments have to be of their types. */
export function textsOf(shapes: readonly Shape[], args: readonly Value[]): NamedText[] {
  const hoisted = new Map<string, string | undefined>(
    hoistedIn(shapes).map(({ length }) => [length, undefined]),
  );
  const texts: NamedText[] = [];
  function visit(shape: Shape, value: Value): void {
    const items = itemsOf(value);
    if (shape.kind === 'leaf')
      texts.push([shape.name, typeof value === 'number' ? numeral(value) : String(value)]);
    else if (shape.kind === 'record')
      for (const [at, each] of shape.items.entries()) visit(each, items[at] as Value);
    else if (shape.kind === 'either') {
      const ways = shape.ways.filter(({ type }) => isOfType(value, type));
      const way = (ways.find(({ type }) => type.kind !== 'float') ?? ways[0]) as (typeof ways)[number];
      texts.push([shape.tag, way.word]);
      visit(way.shape, value);
    } else if (shape.kind === 'many') {
      const { kind } = value as Collection;
      const count = String(items.length);
      if (shape.tag) texts.push([shape.tag, kind]);
      if (!shape.isHoisted) texts.push([shape.length, count]);
      else if ((hoisted.get(shape.length) ?? count) === count) hoisted.set(shape.length, count);
      else throw new LiteralError(`every row has to have ${shape.length} items`);
      const keys = /set|map/.test(kind)
        ? items.map((each) => (kind === 'map' ? itemsOf(each)[0] : each) as Value)
        : [];
      if (new Set(keys.map((key) => literalOf(key, 'usual'))).size < keys.length)
        throw new LiteralError(`a ${kind} holds the same ${kind === 'map' ? 'key' : 'item'} twice`);
      for (const item of items) visit(shape.item, item);
    }
  }
  for (const [at, shape] of shapes.entries()) visit(shape, args[at] as Value);
  return [...hoisted, ...texts];
}

/** A text that does not suit the type stays a text, which the reader then refuses by name. */
function leafValue({ type: { kind } }: Leaf, text: string): Value {
  if (kind === 'bool') return text === 'true' || (text === 'false' ? false : text);
  if ((kind !== 'int' && kind !== 'float') || !isNumeral(text)) return text;
  return kind === 'int' && !text.includes('.') ? BigInt(text) : Number(text);
}

function valuesOf(shapes: readonly Shape[], texts: readonly string[]): Value[] {
  let at = 0;
  const next = (): string => texts[at++] ?? '';
  const hoisted = new Map(hoistedIn(shapes).map(({ length }) => [length, next()]));
  function made(shape: Shape): Value {
    if (shape.kind === 'null') return null;
    if (shape.kind === 'leaf') return leafValue(shape, next());
    if (shape.kind === 'record') return { kind: shape.written, items: shape.items.map(made) };
    if (shape.kind === 'either') {
      const word = next();
      const way = shape.ways.find((each) => each.word === word);
      return way ? made(way.shape) : { kind: 'other', text: word };
    }
    const kind = (shape.tag ? next() : shape.written[0]) as Collection['kind'];
    const length = Math.min(Number(hoisted.get(shape.length) ?? next()) || 0, Math.max(texts.length, 1000));
    return { kind, items: Array.from({ length }, () => made(shape.item)) };
  }
  return shapes.map(made);
}

/** Throws `LiteralError` for text that is no call of this function. */
export function argumentsIn(text: string, { name, parameters }: Signature): readonly Value[] {
  const { name: called, args } = readCall(text);
  if (called !== name) throw new LiteralError(`expected a call of ${name}, not of ${called}`);
  if (args.length !== parameters.length)
    throw new LiteralError(`${name} takes ${plural(parameters.length, 'argument')}, not ${args.length}`);
  for (const [at, { name: own, type }] of parameters.entries())
    if (!isOfType(args[at] as Value, type))
      throw new LiteralError(
        `${own} must be ${typeText(type)}, not ${literalOf(args[at] as Value, 'usual').slice(0, 40)}`,
      );
  return args;
}

function notationOf(signature: Signature, shapes: readonly Shape[], words: Words): Notation {
  return {
    read(text) {
      try {
        return textsOf(shapes, argumentsIn(text, signature)).map(([, each]) => each);
      } catch (error) {
        if (error instanceof LiteralError) return error.message;
        throw error;
      }
    },
    write: (texts) => `${callText({ name: signature.name, args: valuesOf(shapes, texts) }, words)}\n`,
  };
}

/** The lines of `values` that the types settle by themselves. */
export function impliedValues(shapes: readonly Shape[]): Record<string, string> {
  const lines = shapesWithin(shapes).flatMap(([shape]): [string, readonly string[]][] => {
    if (shape.kind === 'leaf') return shape.type.kind === 'bool' ? [[shape.name, ['false', 'true']]] : [];
    if (shape.kind === 'either') return [[shape.tag, shape.ways.map(({ word }) => word)]];
    return shape.kind === 'many' && shape.tag ? [[shape.tag, shape.written]] : [];
  });
  return Object.fromEntries(lines.map(([name, words]) => [name, `one of ${words.join(' ')}`]));
}

export function callFormat(
  signature: Signature,
  words: Words,
  { values: given = {}, ...rest }: Omit<FormatSource, 'input'>,
): FormatSource {
  const shapes = shapesOf(signature, (width) => Object.hasOwn(given, width));
  const values = { ...impliedValues(shapes), ...given };
  for (const [shape] of shapesWithin(shapes)) {
    if (shape.kind !== 'many' || !shape.written.some((kind) => kind === 'set' || kind === 'map')) continue;
    const key =
      shape.item.kind === 'record' && shape.written.includes('map') ? shape.item.items[0] : shape.item;
    if (key?.kind === 'leaf' && Object.hasOwn(values, key.name)) values[key.name] += ', distinct';
  }
  return { ...rest, values, input: layoutOf(shapes), notation: notationOf(signature, shapes, words) };
}
