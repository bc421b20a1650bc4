/** Bounds for a function that comes without samples. They keep to small, plain values, and to the edges that the solution has code for. */

import { constantsIn } from '../../cases/guided/constants.ts';
import { impliedValues } from '../../formats/calls/notation.ts';
import { type Shape, shapesOf, shapesWithin } from '../../formats/calls/shape.ts';
import type { Inferred } from '../../formats/infer/infer.ts';
import { characterSet } from '../../formats/syntax/characters.ts';
import type { Signed, Solved } from './signature.ts';

/** The factorial of the next no longer fits 32 bits. */
const SMALL = 12;
const MAX_CONSTANT = 10_000;
const GUESSED = 'a guess, since there are no samples';

/** What the solution's own tests and texts show it to expect. */
function signsIn({ definition: { text }, source }: Solved): {
  least: number;
  most: number;
  isEmpty: boolean;
  characters: string;
} {
  const body = text.replace(/\b(for|while)\b.*/g, '');
  const { numbers } = constantsIn([
    { name: source.name, text: (body.match(/.*[<>%=]=?\s*\d.*/g) ?? []).join('\n') },
  ]);
  const largest = Math.max(0, ...numbers.filter((each) => Number.isInteger(each) && each <= MAX_CONSTANT));
  const most = largest >= SMALL ? Math.ceil((largest + 1) / 10) * 10 : SMALL;
  const letters = [...text.matchAll(/(["'])([^"'\\\n]{1,10})\1/g)].flatMap(([, , each = '']) =>
    /^\P{L}*$/u.test(each) && !/[%{]./.test(each) ? [...each] : [],
  );
  const classes = [
    /upper|lower/i.test(text) && 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
    /digit/i.test(text) && '0123456789',
    /split\(\)|isspace|Whitespace/.test(text) && ' ',
  ];
  return {
    least: /<\s*0\b|>=?\s*0\b|\babs\(/.test(body)
      ? -most
      : /(==|<=)\s*0\b|<\s*[12]\b/.test(body.replace(/(%|len\(|length|size).*/g, ''))
        ? 0
        : 1,
    most,
    isEmpty:
      /\bnot \w+\s*:|[eE]mpty\(\)|(len\(\w+\)|length(\(\))?|size(\(\))?|\bn)\s*(===?\s*0|<=?\s*[12])\b|==\s*(\[\]|""|'')/.test(
        body,
      ),
    characters: characterSet([
      ...'abcdefghijklmnopqrstuvwxyz',
      ...classes.filter(Boolean).join(''),
      ...letters,
    ]),
  };
}

/** `sorted` are the lists that the solution seems to need in order. */
export function firstBounds(
  { signature, lengths }: Signed,
  solved: Solved,
  sorted: readonly string[] = [],
): Inferred {
  const { least, most, isEmpty, characters } = signsIn(solved);
  const shapes = shapesOf(signature, () => true);
  const lines = new Map<string, readonly [value: string, wider: string]>();
  const text = `${characters.includes(' ') ? 'line' : 'word'} of ${characters}, length`;
  const lengthOf = (shape: Shape | undefined, depth: number): string | undefined =>
    shape?.kind === 'many' ? (depth > 0 ? lengthOf(shape.item, 0) : shape.length) : undefined;
  const counted = [...lengths.values()].map(([list]) => list);
  for (const [shape, around] of shapesWithin(shapes)) {
    const at = shapes.indexOf(shape);
    // An array of C that has no length of its own shares another's.
    const shared =
      solved.definition.parameters[at]?.layers.length &&
      !counted.includes(at) &&
      lengthOf(shapes[counted[0] ?? -1], 0);
    if (shape.kind === 'many' && shared) lines.set(shape.length, [shared, shared]);
    else if (shape.kind === 'many')
      lines.set(shape.length, [
        `${isEmpty && around.length === 0 ? 0 : 1}..${around.length > 0 ? 4 : 8}`,
        '0..100',
      ]);
    if (shape.kind !== 'leaf' || shape.type.kind === 'bool') continue;
    const [list = -1, depth = 0] = lengths.get(at) ?? [];
    const length = lengthOf(shapes[list], depth);
    const order = sorted.includes(shape.name) ? ', sorted' : '';
    const guesses: Readonly<Record<string, readonly [string, string]>> = {
      int: [`${least}..${most}${order}`, '-1000..1000'],
      float: [`${least}.00..${most}.00${order}`, '-1000.00..1000.00'],
      char: [`${text} 1`, `${text} 1`],
      str: [`${text} ${isEmpty ? 0 : 1}..8`, 'line of [a-zA-Z0-9 ], length 0..50'],
    };
    lines.set(
      shape.name,
      length ? [length, length] : (guesses[shape.type.kind] as readonly [string, string]),
    );
  }
  const all = [...lines].filter(([name]) => !Object.hasOwn(impliedValues(shapes), name));
  const open = all.filter(([, [value, wider]]) => value !== wider);
  return {
    source: { input: '', values: Object.fromEntries(all.map(([name, [value]]) => [name, value])) },
    notes: Object.fromEntries(
      open.map(([name]) => [
        name,
        sorted.includes(name) ? `${GUESSED}; the solution may need it sorted` : GUESSED,
      ]),
    ),
    conditions: [],
    wider: open.map(([name, [, value]]) => ({
      name,
      value,
      adds: sorted.includes(name) ? 'other values, any order' : 'other values',
    })),
  };
}
