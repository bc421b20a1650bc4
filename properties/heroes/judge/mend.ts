/** What the lines of an answer were meant to be, whatever their spelling and punctuation. */

import { TYPES } from '../../../engine/heroes/vocabulary.ts';
import { meant } from '../../shared/spelling.ts';

const EVENTS = ['attack', 'log', 'change', 'end', 'cutoff'];
const NAMES = ['none', 'other', 'alive', 'dead'];

/** Every two numbers are a cell, and an odd one at the start is the count. Undefined where a unit has no type. */
export function mendedList(lines: readonly string[], typed: boolean): string[] | undefined {
  const words = lines.join(' ').match(/-?\d+|\p{L}+/gu) ?? [];
  const numbers = words.filter((word) => /\d/.test(word));
  if (numbers.length === 0) return undefined;
  const types = typed ? words.flatMap((word) => meant(word, TYPES) ?? []) : [];
  const cells = numbers
    .slice(numbers.length % 2)
    .flatMap((x, at, all) => (at % 2 === 0 ? `${x} ${all[at + 1]}` : []));
  if (typed && types.length !== cells.length) return undefined;
  return [String(cells.length), ...cells.map((cell, at) => (typed ? `${types[at]} ${cell}` : cell))];
}

/** Lines that are no events are left out. */
export function mendedEvents(lines: readonly string[]): string[] {
  return lines.flatMap((line) => {
    const [first = '', ...words] = line.match(/-?\d+|[\p{L}\d]+/gu) ?? [];
    const event = meant(first, EVENTS);
    const word = (each: string): string =>
      /\d/.test(each) ? each.toUpperCase() : (meant(each, NAMES) ?? 'none');
    return event ? [event, ...words.map(word)].join(' ') : [];
  });
}
