/** What the values of one column may be: no more than the samples show. */
import { isNumeral, larger, numeralOf, placesIn, smaller, unitsOf } from '../numbers.ts';
import { charactersOf, isSaturated, lengthsOf } from './characters.ts';
import { extremes } from './counts.ts';
import { type Column, inQuotes, spanText } from './layout.ts';
import { hasGrammar, patternOf } from './patterns.ts';

export type Guess =
  | { readonly kind: 'number'; low: string; high: string; readonly places: readonly [number, number] }
  | { readonly kind: 'word' | 'line'; readonly characters: string; length: string }
  | { readonly kind: 'fixed'; readonly text: string; readonly note?: string };

const MAX_CHOICES = 8;
const MAX_DIGITS = 1000;
const MAX_PLACES = 15;
const ONLY_SAMPLES = "only the samples' own, since their rule was not found; write a pattern or a generator";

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

const wordText = (word: string): string => (/^[^\s",\\(]+$/.test(word) ? word : inQuotes(word));

export const choiceOf = (texts: readonly string[]): string =>
  `one of ${[...new Set(texts)].sort().map(wordText).join(' ')}`;

/** `keywords` are the texts that the solution has in quotes. */
function isClosed(texts: readonly string[], keywords: readonly string[]): boolean {
  const words = [...new Set(texts)];
  const [, most] = lengthsOf(words);
  if (words.length > MAX_CHOICES || (most > 2 && !words.every((word) => /^\p{L}+$/u.test(word))))
    return false;
  const isRepeated = isSaturated(texts, MAX_CHOICES) || (words.length <= 2 && texts.length > words.length);
  return most === 1 || isRepeated || words.every((word) => keywords.includes(word));
}

export function guessOf({ texts, isLine }: Column, keywords: readonly string[]): Guess {
  const isBits = texts.every((text) => /^[01]+$/.test(text)) && texts.some(({ length }) => length > 3);
  const numbers = isBits && texts.some((text) => /.1/.test(text)) ? undefined : numbersIn(texts);
  if (numbers) return numbers;
  const [least, most] = lengthsOf(texts);
  const choice = (): string => choiceOf(texts);
  const words = texts.filter((text) => /^\p{L}+$/u.test(text));
  const others =
    words.length > 0 && words.length < texts.length
      ? numbersIn(texts.filter((text) => !words.includes(text)))
      : undefined;
  // Numbers and words side by side do not show that `9a` may come.
  if (others && words.length === 1 && texts.length > 2)
    return { kind: 'fixed', text: `${guessText(others)}, invalid ${words[0]}` };
  if (least > 0 && isClosed(texts, keywords)) return { kind: 'fixed', text: choice() };
  if (others && !isLine) return { kind: 'fixed', text: choice(), note: ONLY_SAMPLES };
  const pattern = patternOf(texts);
  if (pattern) return { kind: 'fixed', text: `pattern ${pattern}` };
  if (least > 0 && hasGrammar(texts)) return { kind: 'fixed', text: choice(), note: ONLY_SAMPLES };
  const kind = isLine && texts.some((text) => /\s/.test(text)) ? 'line' : 'word';
  return { kind, characters: charactersOf(texts), length: spanText(least, most) };
}

export function guessText(guess: Guess): string {
  if (guess.kind === 'fixed') return guess.text;
  if (guess.kind !== 'number') return `${guess.kind} of [${guess.characters}], length ${guess.length}`;
  const [least, most] = guess.places;
  return spanText(guess.low, guess.high) + (least < most ? `, ${least}..${most} places` : '');
}
