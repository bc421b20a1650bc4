/** Which characters texts may hold, given those that they do. */
import { countEach } from '../../base/lists.ts';
import { inBrackets } from '../syntax/characters.ts';
import { extremes } from './counts.ts';

const CLASSES = ['a-z', 'A-Z', '0-9'];
/** More different letters than this are no alphabet of their own. */
const MAX_ALPHABET = 6;

export const lengthsOf = (texts: readonly string[]): [number, number] =>
  extremes(texts.map((text) => [...text].length));

/** Whether more samples would hardly show anything new: nearly all that was seen was seen again. */
export function isSaturated(items: readonly string[], most: number): boolean {
  const times = [...countEach(items).values()];
  const once = times.filter((each) => each === 1).length;
  return times.length <= most && items.length >= 2 * times.length && once <= items.length / 6;
}

/** For brackets. Signs are never widened, since each may mean something. */
export function charactersOf(texts: readonly string[]): string {
  const all = texts.flatMap((text) => [...text]);
  const letters = all.filter((each) => /[a-z]/i.test(each));
  const isDrawing = all.some((each) => /[.#*_]/.test(each)) && isSaturated(all, MAX_ALPHABET);
  // A letter by itself is mostly one of a few, such as a unit or a choice from a menu.
  const isChoice = lengthsOf(texts)[1] === 1 && new Set(all).size <= MAX_ALPHABET;
  const wide = CLASSES.filter((range) => {
    const own = all.filter((each) => each >= (range[0] as string) && each <= (range[2] as string));
    const exact =
      range === '0-9' ? isSaturated(own, 3) && own.every((each) => each <= '2') : isSaturated(letters, 4);
    return own.length > 0 && !isDrawing && !isChoice && !exact;
  });
  const covered = new RegExp(`[${wide.join('')}]`);
  const others = [...new Set(all)].filter((each) => !covered.test(each)).sort();
  // A space comes last, since YAML takes " #" for a comment.
  const spaced = [...others.filter((each) => each !== ' '), ...others.filter((each) => each === ' ')];
  return [...wide, ...spaced.map(inBrackets)].join('');
}
