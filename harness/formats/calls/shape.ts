/** Gives each value within a function's arguments a name, and lays them out as the lines of an input. */
import type { Collection, ScalarType, Signature, Type } from '../../model/value.ts';
import { typeText } from './type.ts';

export interface Leaf {
  readonly kind: 'leaf';
  readonly name: string;
  readonly type: ScalarType;
}

export interface Many {
  readonly kind: 'many';
  readonly length: string;
  /** Its length is the same wherever it occurs, and is known before all else. */
  readonly isHoisted: boolean;
  /** With several, `tag` names the value that says which. */
  readonly written: readonly Collection['kind'][];
  readonly tag?: string;
  readonly item: Shape;
}

export interface Either {
  readonly kind: 'either';
  readonly tag: string;
  readonly ways: readonly { readonly word: string; readonly type: Type; readonly shape: Shape }[];
}

export type Shape =
  | Leaf
  | Many
  | Either
  | { readonly kind: 'record'; readonly written: Collection['kind']; readonly items: readonly Shape[] }
  | { readonly kind: 'null' };

/** One for each argument. `isRectangle` is asked about the name that the width of a list of lists would have. */
export function shapesOf({ parameters }: Signature, isRectangle: (width: string) => boolean): Shape[] {
  const taken = new Set(parameters.map(({ name }) => name));
  function fresh(wanted: string): string {
    let name = wanted;
    while (taken.has(name)) name += '_';
    taken.add(name);
    return name;
  }

  /** `depth` counts the lists of this name around it. */
  function shapeOf(type: Type, name: string, depth: number, isTop: boolean): Shape {
    const ways = type.kind === 'either' ? type.ways : [type];
    const tag = (): string => fresh(`${name}${'_item'.repeat(depth)}_kind`);
    const [first] = ways as [Type];
    if (
      'item' in first &&
      ways.every((way) => 'item' in way && typeText(way.item) === typeText(first.item))
    ) {
      const hasWidth = depth === 1 && isRectangle(`${name}_width`);
      const { item } = first;
      const members = /dict|map/.test(first.kind) && item.kind === 'record' ? item.items : undefined;
      return {
        kind: 'many',
        length: fresh(hasWidth ? `${name}_width` : `${name}${'_row'.repeat(depth)}_length`),
        isHoisted: isTop || hasWidth,
        written: ways.map(({ kind }) => (kind === 'dict' ? 'map' : kind) as Collection['kind']),
        tag: ways.length > 1 ? tag() : undefined,
        item: members
          ? record('tuple', members, (at) => `${name}_${at === 0 ? 'key' : 'value'}`, false)
          : shapeOf(item, name, depth + 1, false),
      };
    }
    if (type.kind === 'record') return record(type.written, type.items, (at) => `${name}_${at + 1}`, isTop);
    if (type.kind === 'null') return { kind: 'null' };
    if (type.kind !== 'either') return { kind: 'leaf', name, type: type as ScalarType };
    const isOptional = ways.filter(({ kind }) => kind !== 'null').length === 1;
    const words = ways.map((way) => (way.kind === 'record' ? way.written : way.kind));
    return {
      kind: 'either',
      tag: tag(),
      ways: ways.map((way, at) => {
        const word = `${words[at]}${words.indexOf(words[at] as 'int') < at ? at + 1 : ''}`;
        const shape = isOptional
          ? shapeOf(way, name, depth, false)
          : shapeOf(way, fresh(`${name}_${word}`), 0, false);
        return { word, type: way, shape };
      }),
    };
  }

  function record(
    written: Collection['kind'],
    types: readonly Type[],
    nameAt: (at: number) => string,
    isTop: boolean,
  ): Shape {
    return {
      kind: 'record',
      written,
      items: types.map((each, at) => shapeOf(each, fresh(nameAt(at)), 0, isTop)),
    };
  }

  return parameters.map(({ name, type }) => shapeOf(type, name, 0, true));
}

/** Each with those around it, the outermost first. */
export function shapesWithin(
  shapes: readonly Shape[],
  around: readonly Shape[] = [],
): [Shape, readonly Shape[]][] {
  return shapes.flatMap((shape): [Shape, readonly Shape[]][] => {
    const ways = shape.kind === 'either' ? shape.ways.map((way) => way.shape) : [];
    const inner = shape.kind === 'many' ? [shape.item] : shape.kind === 'record' ? shape.items : ways;
    return [[shape, around], ...shapesWithin(inner, [...around, shape])];
  });
}

export function hoistedIn(shapes: readonly Shape[]): Many[] {
  return shapesWithin(shapes).flatMap(([shape]) => (shape.kind === 'many' && shape.isHoisted ? shape : []));
}

/** A text may be empty or hold spaces, so it needs a line of its own. */
const isWord = (shape: Shape): shape is Leaf => shape.kind === 'leaf' && !/str|char/.test(shape.type.kind);
const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function linesOf(shape: Shape): string[] {
  if (shape.kind === 'null') return [];
  if (shape.kind === 'leaf') return [shape.name];
  if (shape.kind === 'record')
    return shape.items.every(isWord)
      ? [shape.items.map(({ name }) => name).join(' ')]
      : shape.items.flatMap(linesOf);
  if (shape.kind === 'either') {
    const ways = shape.ways.map(({ word, shape: way }) => ({ word, lines: linesOf(way) }));
    return [
      shape.tag,
      ...ways.flatMap(({ word, lines }) =>
        lines.length > 0 ? [`if ${shape.tag} = "${word}":`, ...indented(lines)] : [],
      ),
    ];
  }
  const { tag, length, isHoisted, item } = shape;
  const body = linesOf(item);
  const items = isWord(item)
    ? [`${item.name}[${length}]`]
    : body.length > 0
      ? [`${length} times:`, ...indented(body)]
      : [];
  return [...(tag ? [tag] : []), ...(isHoisted ? [] : [length]), ...items];
}

/** In the language of `input`. The lengths come first, so that any bound can speak of them. */
export function layoutOf(shapes: readonly Shape[]): string {
  return [...hoistedIn(shapes).map(({ length }) => length), ...shapes.flatMap(linesOf)].join('\n');
}
