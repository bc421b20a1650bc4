/** Each value, length and count of a format at each of its bounds. */
import { boundsOf, countOf } from '../evaluate.ts';
import {
  type Field,
  type Format,
  isOpen,
  namesIn,
  type Part,
  partsOf,
  type Range,
  type Repeat,
  rangeOf,
} from '../format.ts';
import { ENDS, type End } from '../generate/plan.ts';
import { type Cell, cellAt, framesUnder } from '../input.ts';
import { numeralOf, unitsOf } from '../numbers.ts';
import { written } from '../syntax/write-formula.ts';
import { changing, type FormatBoundary } from './boundary.ts';

const END_NAMES = { low: 'least', high: 'most' } as const;
/** Of more words than this, only the first and the last count. */
const MOST_WORDS = 12;

function sizeOf({ slot: { field }, text }: Cell): bigint {
  return field.kind === 'number' ? unitsOf(text, field.places[1]) : BigInt([...text].length);
}

function isAt(cell: Cell | undefined, end: End): boolean {
  return !!cell && boundsOf(cell.slot.field, cell.frame)?.[end] === sizeOf(cell);
}

function stepInwards(cell: Cell, end: End): string {
  const { field } = cell.slot;
  if (field.kind === 'number') return numeralOf(sizeOf(cell) + (end === 'low' ? 1n : -1n), field.places);
  const characters = [...cell.text];
  return (end === 'low' ? [...characters, ...characters.slice(-1)] : characters.slice(0, -1)).join('');
}

/** The numbers that this end rests on, and those that they rest on. None where it rests on a list or an index too. */
function supportsOf(format: Format, range: Range, end: End): string[] {
  if ([...partsOf(range[end])].some(({ kind }) => kind === 'list')) return [];
  const names = namesIn(range[end]);
  const ranges = names.flatMap((name) => {
    const field = format.homes.get(name)?.field;
    return field?.kind === 'number' && isOpen(field.range) ? field.range : [];
  });
  if (ranges.length < names.length) return [];
  return [...new Set([...names, ...ranges.flatMap((each) => supportsOf(format, each, end))])];
}

/** The last row of any board is one boundary, and that of the largest board another. */
function ofRange(format: Format, name: string, field: Field, range: Range): FormatBoundary[] {
  const subject = field.kind === 'number' ? name : `the length of ${name}`;
  const bound = (end: End, supports: readonly string[]): FormatBoundary => ({
    kind: 'bound',
    sentence: [
      `${subject} is ${written(range[end])}`,
      ...supports.map((each) => `${each} is at its ${END_NAMES[end]}`),
    ].join(', and '),
    ends: new Map([name, ...supports].map((each) => [each, end])),
    find: ({ cells }) =>
      changing(
        (cells.get(name) ?? []).filter(
          (cell) => isAt(cell, end) && supports.every((each) => isAt(cellAt(cell.frame, each), end)),
        ),
        (cell) => stepInwards(cell, end),
      ),
  });
  return ENDS.filter((end) => !field.excluded.includes(written(range[end]))).flatMap((end) => {
    const supports = supportsOf(format, range, end);
    return supports.length > 0 ? [bound(end, []), bound(end, supports)] : [bound(end, [])];
  });
}

function ofWords(name: string, words: readonly string[]): FormatBoundary[] {
  const ends = new Map<string | undefined, End>([
    [words[0], 'low'],
    [words.at(-1), 'high'],
  ]);
  return words
    .filter((word) => words.length > 1 && (words.length <= MOST_WORDS || ends.has(word)))
    .map((word) => ({
      kind: 'bound',
      sentence: `${name} is ${word}`,
      ends: new Map(ends.has(word) ? [[name, ends.get(word) as End]] : []),
      find: ({ cells }) =>
        changing(
          (cells.get(name) ?? []).filter(({ text }) => text === word),
          () => words.find((other) => other !== word) as string,
        ),
    }));
}

/** Those of rows and loops whose count is not itself a value of the input. */
function ofCounts(parts: readonly Part[], around: readonly Repeat[]): FormatBoundary[] {
  return parts.flatMap((part): FormatBoundary[] => {
    if (part.kind === 'branch') return ofCounts([...part.yes, ...part.no], around);
    if (part.kind !== 'repeat') return [];
    const [first] = part.body;
    const counted =
      part.separator !== undefined && first?.kind === 'value'
        ? `values of ${first.name}`
        : `rounds of line ${Number(part.place[1]) + 1} of the input`;
    const own = (isOpen(part.count) ? ENDS : []).map(
      (end): FormatBoundary => ({
        kind: 'bound',
        sentence: `the number of ${counted} is ${written(part.count[end])}`,
        ends: new Map([[part, end]]),
        find({ root }) {
          const runs = (root ? framesUnder(root, around) : []).flatMap((frame) => {
            const rounds = frame.rounds?.get(part);
            return rounds && BigInt(rounds.length) === countOf(part.count, frame)[end] ? [rounds] : [];
          });
          return runs.length > 0
            ? { dropped: new Set(runs.flatMap((rounds) => rounds.slice(-1))) }
            : undefined;
        },
      }),
    );
    return [...own, ...ofCounts(part.body, [...around, part])];
  });
}

export function boundsIn(format: Format): FormatBoundary[] {
  const ofValues = [...format.homes].flatMap(([name, { field }]) => {
    const range = rangeOf(field);
    if (name.startsWith('#')) return [];
    if (field.kind === 'choice') return ofWords(name, field.words);
    return range && isOpen(range) ? ofRange(format, name, field, range) : [];
  });
  return [...ofValues, ...ofCounts(format.parts, [])];
}
