/** Reading past a misspelling. */
import { closest, distance } from 'fastest-levenshtein';

/** One wrong letter in this many is still the same word. */
const LETTERS_PER_SLIP = 4;

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** The one of `words` that the text is meant to be, whatever its capitals and punctuation. */
export function meant<Word extends string>(text: string, words: readonly Word[]): Word | undefined {
  const [given, known] = [lettersOf(text.slice(0, 200)), words.map(lettersOf)];
  const nearest = known.find((word) => word === given) ?? closest(given, known);
  const slips = distance(given, nearest);
  return slips * LETTERS_PER_SLIP <= nearest.length ? words[known.indexOf(nearest)] : undefined;
}
