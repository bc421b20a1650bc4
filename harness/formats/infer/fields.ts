/** What the values of one column may be: no more than the samples show. */
import { countEach } from '../../base/lists.ts';
import { isNumeral, larger, numeralOf, placesIn, smaller, unitsOf } from '../numbers.ts';
import { extremes } from './counts.ts';
import { type Column, inQuotes, spanText } from './layout.ts';

export type Guess =
  | { readonly kind: 'number'; low: string; high: string; readonly places: readonly [number, number] }
  | { readonly kind: 'word' | 'line'; readonly characters: string; length: string }
  | { readonly kind: 'fixed'; readonly text: string };

const CLASSES = ['a-z', 'A-Z', '0-9'];
/** More different letters than this are no alphabet of their own. */
const MAX_ALPHABET = 6;
const MAX_CHOICES = 8;
const MAX_DIGITS = 1000;
const MAX_PLACES = 15;
const MESSAGE = /"((?:[^"\\]|\\.)*)"/g;

/** Whether more samples would hardly show anything new: nearly all that was seen was seen again. */
function isSaturated(items: readonly string[], most: number): boolean {
  const times = [...countEach(items).values()];
  const once = times.filter((each) => each === 1).length;
  return times.length <= most && items.length >= 2 * times.length && once <= items.length / 6;
}

/** For brackets. Signs are never widened, since each may mean something. */
export function charactersOf(texts: readonly string[]): string {
  const all = texts.flatMap((text) => [...text]);
  const letters = all.filter((each) => /[a-z]/i.test(each));
  const isDrawing = all.some((each) => /[.#*_]/.test(each)) && isSaturated(all, MAX_ALPHABET);
  const wide = CLASSES.filter((range) => {
    const own = all.filter((each) => each >= (range[0] as string) && each <= (range[2] as string));
    const exact =
      range === '0-9' ? isSaturated(own, 3) && own.every((each) => each <= '2') : isSaturated(letters, 4);
    return own.length > 0 && !isDrawing && !exact;
  });
  const covered = new RegExp(`[${wide.join('')}]`);
  const others = [...new Set(all)].filter((each) => !covered.test(each)).sort();
  // A space comes last, since YAML takes " #" for a comment.
  const spaced = [...others.filter((each) => each !== ' '), ...others.filter((each) => each === ' ')];
  return [...wide, ...spaced.map((each) => (each === '\t' ? '\\t' : each.replace(/[\]\\^-]/, '\\$&')))].join(
    '',
  );
}

const lengthsOf = (texts: readonly string[]): [number, number] =>
  extremes(texts.map((text) => [...text].length));
const times = ([least, most]: readonly number[]): string =>
  `{${least === most ? least : `${least},${most}`}}`;

/** A regular expression for the numbers of one width from `low` to `high`. */
function paddedRange(low: string, high: string): string {
  if (low === high) return low;
  const [first, last, rest] = [Number(low[0]), Number(high[0]), low.length - 1];
  if (first === last) return first + paddedRange(low.slice(1), high.slice(1));
  const [zeros, nines] = ['0'.repeat(rest), '9'.repeat(rest)];
  const [from, to] = [first + Number(!low.endsWith(zeros)), last - Number(!high.endsWith(nines))];
  const parts = [
    from > first ? first + paddedRange(low.slice(1), nines) : '',
    from <= to ? (from === to ? from : `[${from}-${to}]`) + '[0-9]'.repeat(rest) : '',
    to < last ? last + paddedRange(zeros, high.slice(1)) : '',
  ].filter(Boolean);
  return parts.length > 1 ? `(${parts.join('|')})` : (parts[0] as string);
}

/** Messages in quotes, with the escapes that the samples have. */
function quotedPattern(texts: readonly string[]): string | undefined {
  if (!texts.every((text) => /^_( _)*$/.test(text.replaceAll('_', '.').replace(MESSAGE, '_'))))
    return undefined;
  const messages = texts.map((text) => [...text.matchAll(MESSAGE)].map(([, inside]) => inside as string));
  const units = messages.flat().map((message) => message.match(/\\.|./gu) ?? []);
  const plain = charactersOf(units.flat().filter((unit) => unit[0] !== '\\'));
  const escaped = charactersOf(units.flat().flatMap((unit) => (unit[0] === '\\' ? unit.slice(1) : [])));
  const unit = escaped ? `([${plain}]|\\\\[${escaped}])` : `[${plain}]`;
  const one = `"${unit}${times(extremes(units.map(({ length }) => length)))}"`.replaceAll('\\^', '^');
  const more = extremes(messages.map(({ length }) => length - 1));
  return plain === '' ? undefined : more[1] === 0 ? one : `${one}( ${one})${times(more)}`;
}

/** Codes such as `AB-12` and times such as `09:30`, where every sample has the same runs of the same kinds. */
function codePattern(texts: readonly string[]): string | undefined {
  const kindOf = (text: string): string =>
    text
      .replace(/[a-z]+/g, 'a')
      .replace(/[A-Z]+/g, 'A')
      .replace(/\d+/g, '0');
  const kind = kindOf(texts[0] as string);
  const isCode = kind.length <= 12 && /\w/.test(kind) && !/\s/.test(kind);
  if (!isCode || !texts.every((text) => kindOf(text) === kind)) return undefined;
  const isShort = kind === '0' && new Set(lengthsOf(texts)).size === 1 && lengthsOf(texts)[0] <= 4;
  if (kind.length === 1 && (!isShort || texts.every((text) => /^[01]+$/.test(text)))) return undefined;
  const runs = texts.map((text) => text.match(/[a-z]+|[A-Z]+|\d+|./gu) as string[]);
  const parts = [...kind].map((each, at) => {
    const own = runs.map((run) => run[at] as string).sort();
    const [first, last, lengths] = [own[0] as string, own.at(-1) as string, lengthsOf(own)];
    if (first === last) return first.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    if (each !== '0') return `[${charactersOf(own)}]${times(lengths)}`;
    if (lengths[0] === lengths[1] && lengths[0] <= 4) return paddedRange(first, last);
    return own.some((run) => run[0] === '0')
      ? `[0-9]${times(lengths)}`
      : `[1-9][0-9]${times(lengths.map((n) => n - 1))}`;
  });
  return parts.join('');
}

export function numbersIn(texts: readonly string[]): Extract<Guess, { kind: 'number' }> | undefined {
  if (!texts.every((text) => text.length <= MAX_DIGITS && isNumeral(text))) return undefined;
  const places = extremes(texts.map(placesIn));
  if (places[1] > MAX_PLACES) return undefined;
  const units = texts.map((text) => unitsOf(text, places[1]));
  const [low, high] = [smaller, larger].map((pick) => numeralOf(units.reduce(pick), places)) as [
    string,
    string,
  ];
  return { kind: 'number', low, high, places };
}

export const wordText = (word: string): string => (/^[^\s",\\]+$/.test(word) ? word : inQuotes(word));

export function guessOf({ texts, isLine }: Column, isRepeated: boolean): Guess {
  const isBits = texts.every((text) => /^[01]+$/.test(text)) && texts.some(({ length }) => length > 3);
  const numbers = isBits && texts.some((text) => /.1/.test(text)) ? undefined : numbersIn(texts);
  if (numbers) return numbers;
  const words = [...new Set(texts)].sort();
  const [least, most] = lengthsOf(texts);
  const isSigns = most === 1 && !/[a-z\d]/i.test(words.join(''));
  const isWords = words.every((word) => /^\p{L}+$/u.test(word)) || most <= 2;
  const isClosed = isWords && (isSaturated(texts, MAX_CHOICES) || (!isRepeated && words.length === 1));
  if (least > 0 && (isSigns || isClosed))
    return { kind: 'fixed', text: `one of ${words.map(wordText).join(' ')}` };
  const pattern = least > 0 ? (quotedPattern(texts) ?? codePattern(texts)) : undefined;
  if (pattern) return { kind: 'fixed', text: `pattern ${pattern}` };
  const kind = isLine && texts.some((text) => /\s/.test(text)) ? 'line' : 'word';
  return { kind, characters: charactersOf(texts), length: spanText(least, most) };
}

export function guessText(guess: Guess): string {
  if (guess.kind === 'fixed') return guess.text;
  if (guess.kind !== 'number') return `${guess.kind} of [${guess.characters}], length ${guess.length}`;
  const [least, most] = guess.places;
  return spanText(guess.low, guess.high) + (least < most ? `, ${least}..${most} places` : '');
}
