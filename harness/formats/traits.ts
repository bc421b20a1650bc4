/** What makes an input more than ordinary, in terms that a student knows. */
import { boundsOf, countOf, valueIn } from './evaluate.ts';
import { isNamed, namesIn, plainLetters, type Range } from './format.ts';
import type { Cell, Frame, Input } from './input.ts';

export const TRAITS = {
  invalid: 'Inputs that are not valid get the right answer.',
  smallest: 'Inputs in which a list or a text has one item, or none, get the right answer.',
  zero: 'Inputs with a zero get the right answer.',
  negative: 'Inputs with a negative value get the right answer.',
  ties: 'Inputs in which two values are equal get the right answer.',
  spaces: 'Text with spaces gets the right answer.',
  capitals: 'Text with capitals gets the right answer.',
  signs: 'Text with digits or punctuation gets the right answer.',
  large: 'Large values and long inputs get the right answer.',
} as const;

export type Trait = keyof typeof TRAITS;

/** The square of this no longer fits 32 bits. */
const LARGE_VALUE = 46_341;
const MANY = 100;
/** From this length on, a list that is as long as it may be can overrun an array. */
const LONG = 10;

const varies = ({ low, high }: Range): boolean => low !== high || namesIn(low).length > 0;

/** The lengths of its rows, loops and texts, where those may be others, each with its most. */
function lengthsIn(frame: Frame): [length: number, most: number][] {
  const texts = frame.cells.flatMap(({ slot: { field }, text }): [number, number][] =>
    'length' in field && varies(field.length)
      ? [
          [
            [...text].length,
            field.length.low === field.length.high ? Infinity : Number(boundsOf(field, frame)?.high),
          ],
        ]
      : [],
  );
  const runs = [...(frame.rounds ?? [])].flatMap(([{ count }, rounds]): [number, number][] => {
    const most = count.low === count.high ? Infinity : Number(countOf(count, frame).high);
    return [
      ...(varies(count) ? [[rounds.length, most] as [number, number]] : []),
      ...rounds.flatMap(lengthsIn),
    ];
  });
  return [...texts, ...runs];
}

export function traitsOf({ root, cells }: Input): Trait[] {
  if (cells.some(({ isInvalid }) => isInvalid)) return ['invalid'];
  const isSize = ({ slot }: Cell): boolean => root.format.homes.get(slot.name)?.isSize === true;
  const data = cells.filter(
    (cell) => isNamed(cell.slot) && cell.slot.field.kind !== 'choice' && !isSize(cell),
  );
  const numbers = data.filter(({ slot }) => slot.field.kind === 'number').map(({ text }) => Number(text));
  const prose = data.filter(({ slot }) => plainLetters(slot.field).length > 0);
  const lengths = lengthsIn(root);
  const isFull = (cell: Cell): boolean =>
    Number(cell.text) >= LONG && `${boundsOf(cell.slot.field, cell.frame)?.high}` === cell.text;
  const has: Record<Exclude<Trait, 'invalid'>, boolean> = {
    smallest: lengths.some(([length]) => length <= 1),
    zero: numbers.includes(0),
    negative: numbers.some((value) => value < 0),
    ties: new Set(data.map((cell) => String(valueIn(cell)))).size < data.length,
    spaces: data.some(({ text }) => text.includes(' ')),
    capitals: prose.some(({ text }) => /\p{Lu}/u.test(text)),
    signs: prose.some(({ text }) => /[^\p{L}\s]/u.test(text)),
    large:
      numbers.some((value) => Math.abs(value) >= LARGE_VALUE) ||
      lengths.some(([length, most]) => length >= MANY || (length >= LONG && length === most)) ||
      cells.some((cell) => isSize(cell) && isFull(cell)),
  };
  return (Object.keys(has) as (keyof typeof has)[]).filter((trait) => has[trait]);
}
