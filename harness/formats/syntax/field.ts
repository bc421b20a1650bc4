/** Reads a line of `values`. */
import fc from 'fast-check';
import { messageOf } from '../../base/errors.ts';
import type { Field, Formula, Kind } from '../format.ts';
import { placesIn } from '../numbers.ts';
import { constant, readFormula, readRange } from './formula.ts';
import { Scanner } from './scanner.ts';

export interface ReadField {
  readonly field: Field;
  /** The functions of formulas that have to hold of its list. */
  readonly laws: readonly string[];
}

const MAX_CHARACTERS = 5000;
const MAX_PLACES = 30;
const MORE = 'not, sorted, distinct, permutation or invalid';

const readWord = (scanner: Scanner): string =>
  scanner.quoted() ?? scanner.expect(/(?:[^\s,]|,(?!\s))+/y, 'a word');

function readInvalid(scanner: Scanner): Formula {
  if (!scanner.take(/\(/y)) return constant(readWord(scanner));
  const formula = readFormula(scanner);
  scanner.expect(/\)/y, '")"');
  return formula;
}

function readAll<Item>(scanner: Scanner, read: (scanner: Scanner) => Item): Item[] {
  const items: Item[] = [];
  while (!/^(, |$)/.test(scanner.rest)) items.push(read(scanner));
  return items.length > 0 ? items : scanner.expected('a word');
}

function readCharacters(scanner: Scanner): string[] {
  const set = scanner.take(/\[(?:[^\]\\]|\\.)+\]/y);
  if (!set)
    scanner.expected(
      'characters in brackets, such as [a-z]; if they hold " #", put the whole line in quotes',
    );
  if (set[1] === '^') scanner.fail('list the characters that may occur, or write \\^ for that sign');
  const characters = new Set<string>();
  const plain = (each: string): number =>
    ({ '\\t': 9, '\\n': 10 })[each] ?? ([...each].at(-1)?.codePointAt(0) as number);
  for (const [range, first = '', last = first] of set.slice(1, -1).matchAll(/(\\.|.)(?:-(\\.|.))?/gu)) {
    if (/\\[dws]/.test(range.replaceAll('\\\\', ''))) scanner.fail(`spell out ${range}, as in [0-9]`);
    if (plain(last) < plain(first)) scanner.fail(`the range ${range} runs backwards`);
    for (let code = plain(first); code <= plain(last); code++)
      if (characters.add(String.fromCodePoint(code)).size > MAX_CHARACTERS)
        scanner.fail(`at most ${MAX_CHARACTERS} characters may be listed`);
  }
  return [...characters];
}

function readPattern(scanner: Scanner): Kind {
  const source = scanner.expect(/.+?(?=, (?:not|sorted|distinct|invalid)\b|$)/y, 'a regular expression');
  try {
    const pattern = new RegExp(`^(?:${new RegExp(source, 'u').source})$`, 'u');
    fc.stringMatching(pattern);
    return { kind: 'pattern', pattern, takesLine: / |\\[st]/.test(source) };
  } catch (error) {
    return scanner.fail(`this pattern cannot be used: ${messageOf(error)}`);
  }
}

function readKind(scanner: Scanner): Kind {
  if (scanner.take(/one of\b/y)) return { kind: 'choice', words: readAll(scanner, readWord) };
  if (scanner.take(/pattern /y)) return readPattern(scanner);
  const kind = scanner.take(/(word|line)(?= of\b)/y) as 'word' | 'line' | undefined;
  if (kind) {
    scanner.take(/of/y);
    const characters = readCharacters(scanner);
    if (kind === 'word' && characters.some((each) => /\s/.test(each)))
      scanner.fail('a word cannot hold a space; write "line of"');
    scanner.expect(/,\s*length\b/y, '", length", such as ", length 1..10"');
    return { kind, characters, length: readRange(scanner) };
  }
  if (/^(int(eger)?|float|double|decimal|number|str(ing)?|word|line|text|char)$/i.test(scanner.rest))
    scanner.expected('bounds such as 1..100 or 0.0..9.9, or "word of [a-z], length 1..10"');
  if (/^\d+ ?[-–] ?\d+$/.test(scanner.rest)) scanner.fail('write two dots between bounds, as in 1..100');
  if (/\d,\d{3}\b/.test(scanner.rest.split(', ')[0] ?? ''))
    scanner.fail('write a number without commas, as 1000 or 1_000');
  const range = readRange(scanner);
  const written = Math.max(0, ...(scanner.text.slice(0, scanner.at).match(/\d\.\d+/g) ?? []).map(placesIn));
  const stated = scanner.take(/,\s*\d+(\.\.\d+)? places?\b/y)?.match(/\d+/g);
  const [least = written, most = least] = stated?.map(Number) ?? [];
  if (least > most || most > MAX_PLACES) scanner.fail(`places run from fewer to more, up to ${MAX_PLACES}`);
  const width = most === 0 ? /^0\d+(?=\s*\.\.)/.exec(scanner.text)?.[0].length : undefined;
  return { kind: 'number', range, places: [least, most], ...(width && { width }) };
}

export function readField(name: string, text: string): ReadField {
  const scanner = new Scanner(text.trim(), ['values', name]);
  const kind = readKind(scanner);
  const excluded: string[] = [];
  const invalid: Formula[] = [];
  const laws = new Set<string>();
  while (scanner.take(/,/y)) {
    const word = scanner.expect(/(not|invalid|sorted( descending)?|distinct|permutation)\b/y, MORE);
    if (word === 'not') excluded.push(...readAll(scanner, readWord));
    else if (word === 'invalid') invalid.push(...readAll(scanner, readInvalid));
    else laws.add(word.split(' ').at(-1) as string);
  }
  scanner.expectEnd();
  if (laws.has('permutation') && !(kind.kind === 'number' && kind.places[1] === 0))
    scanner.fail('only whole numbers make a permutation');
  const field = { ...kind, excluded, invalid, place: scanner.place };
  // Order comes last, since making values distinct disturbs it.
  return { field, laws: ['permutation', 'distinct', 'sorted', 'descending'].filter((law) => laws.has(law)) };
}
