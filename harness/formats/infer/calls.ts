/** Guesses the bounds of a function's arguments from sample calls, with the same care as for a program's input. */
import { groupBy } from '../../base/lists.ts';
import { isCollection, itemsOf, type Signature, type Value, type Words } from '../../model/value.ts';
import { callText } from '../calls/literal.ts';
import { callFormat, impliedValues, textsOf } from '../calls/notation.ts';
import { hoistedIn, type Shape, shapesOf, shapesWithin } from '../calls/shape.ts';
import { characterSet } from '../syntax/characters.ts';
import { lengthsOf } from './characters.ts';
import { Draft, type Value as Guessed } from './draft.ts';
import { choiceOf, type Guess, guessOf, numbersIn } from './fields.ts';
import { type Inferred, resultOf } from './infer.ts';
import { keepLaws } from './laws.ts';
import { spanText } from './layout.ts';

type Calls = readonly (readonly Value[])[];

/** The names of the lists of lists whose rows have one length in each sample. */
function rectanglesIn(signature: Signature, calls: Calls): (width: string) => boolean {
  return (width) => {
    const at = signature.parameters.findIndex(({ name }) => `${name}_width` === width);
    const grids = calls.map((args) => itemsOf(args[at]));
    const isEven = (rows: readonly Value[]): boolean =>
      rows.every((row) => isCollection(row) && row.items.length === itemsOf(rows[0]).length);
    return at >= 0 && grids.every(isEven);
  };
}

function guessFor(type: string, texts: readonly string[], keywords: readonly string[]): Guess {
  if (texts.length === 0)
    return { kind: 'fixed', text: /str|char/.test(type) ? 'one of a' : '0', note: 'no sample has one' };
  const numbers = /int|float/.test(type) ? numbersIn(texts) : undefined;
  if (numbers) return numbers;
  const characters = texts.flatMap((text) => [...text]);
  if (characters.length === 0) return { kind: 'word', characters: 'a-z', length: '0' };
  // Only a set of characters can hold these.
  if (!texts.some((text) => text !== text.trim() || text.includes('\n')))
    return guessOf({ texts, isLine: true }, keywords);
  return {
    kind: 'line',
    characters: characterSet(characters).slice(1, -1),
    length: spanText(...lengthsOf(texts)),
  };
}

function valuesOf(shapes: readonly Shape[], calls: Calls, keywords: readonly string[]): Guessed[] {
  const seen = groupBy(
    calls.flatMap((args) => textsOf(shapes, args)),
    ([name]) => name,
  );
  const made = (name: string, type: string, outer: readonly Shape[], isSize: boolean): Guessed => {
    const texts = seen.get(name)?.flatMap(([, text]) => text ?? []) ?? [];
    // The ways of a choice see nothing of each other.
    const around = outer.flatMap((each, at) =>
      each.kind === 'many' ? each : each.kind === 'either' ? (outer[at + 1] ?? { name }) : [],
    );
    const counts = outer.flatMap((each) => (each.kind === 'many' ? [[each.length]] : []));
    return {
      name,
      column: { texts },
      around,
      counts,
      isSize,
      guess: guessFor(type, texts, keywords),
      laws: [],
      notes: [],
    };
  };
  return [
    ...hoistedIn(shapes).map(({ length }) => made(length, 'int', [], true)),
    ...shapesWithin(shapes).flatMap(([shape, outer]) => {
      if (shape.kind === 'many') return shape.isHoisted ? [] : made(shape.length, 'int', outer, true);
      return shape.kind === 'leaf' && shape.type.kind !== 'bool'
        ? made(shape.name, shape.type.kind, outer, false)
        : [];
    }),
  ];
}

/** A word that is looked for among a few, such as a month, is one of those or of its own samples. */
function keepWordsAlike({ values }: Draft): void {
  const isChoice = ({ guess }: Guessed): boolean => guess.kind === 'fixed' && guess.text.startsWith('one of');
  for (const value of values.filter((each) => each.guess.kind !== 'number' && !isChoice(each))) {
    const { texts } = value.column;
    const other = values.find(
      (each) => isChoice(each) && each.column.texts.some((text) => texts.includes(text)),
    );
    const words = other && [...new Set([...other.column.texts, ...texts])];
    if (words && !words.includes(''))
      value.guess = { kind: 'fixed', text: choiceOf(words), note: `shares its words with ${other.name}` };
  }
}

/** C is told an array's length, and a single sample is enough to show that. */
function keepLengths({ values }: Draft): void {
  const single = values.filter(({ around, guess }) => around.length === 0 && guess.kind === 'number');
  for (const [at, value] of single.entries()) {
    const isTwin = ({ isSize, column }: Guessed): boolean =>
      isSize && column.texts.join() === value.column.texts.join();
    const twin = single.slice(0, at).find(isTwin);
    if (twin) value.guess = { kind: 'fixed', text: twin.name, note: `equal to ${twin.name} in every sample` };
  }
}

/** Records that never repeat in a sample may be meant not to, although each of their members does. */
function keepRecordsApart(draft: Draft, shapes: readonly Shape[]): void {
  for (const [shape] of shapesWithin(shapes)) {
    const members = shape.kind === 'many' && shape.item.kind === 'record' ? shape.item.items : [];
    const names = members.flatMap((each) => (each.kind === 'leaf' ? each.name : []));
    const isKept = names.some((name) => draft.holds(`distinct(${name})`));
    const text = `distinct(${names.join(', ')})`;
    if (names.length > 1 && !isKept && !draft.conditions.some((each) => each.text === text))
      draft.require('so in every sample', text);
  }
}

/** The calls have to be of the signature's types. The source's `values` leave out those that the types settle. */
export function inferCalls(
  signature: Signature,
  words: Words,
  calls: Calls,
  keywords: readonly string[],
): Inferred {
  const shapes = shapesOf(signature, rectanglesIn(signature, calls));
  const texts = calls.map((args) => callText({ name: signature.name, args }, words));
  const draft = new Draft(valuesOf(shapes, calls, keywords), texts, keywords, (parts) =>
    callFormat(signature, words, parts),
  );
  keepWordsAlike(draft);
  if (!draft.holds()) return { ...resultOf(draft), wider: [] };
  keepLengths(draft);
  if (draft.values.length > 0) keepLaws(draft);
  keepRecordsApart(draft, shapes);
  const { source, notes, ...rest } = resultOf(draft);
  const mixed = shapesWithin(shapes).flatMap(([shape]) =>
    shape.kind === 'many' && shape.item.kind === 'either' ? shape.length : [],
  );
  const cautions = mixed.map((name) => [
    name,
    'its kinds of item come in any order; if some orders are not allowed, add a validator',
  ]);
  const implied = impliedValues(shapes);
  const values = Object.entries(draft.parts.values ?? {}).filter(([name]) => !Object.hasOwn(implied, name));
  return {
    ...rest,
    notes: { ...notes, ...Object.fromEntries(cautions) },
    source: source && { ...source, values: Object.fromEntries(values) },
  };
}
