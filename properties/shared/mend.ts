/** Reading past the form of an answer that is made of numbers, so that a slip of form hides nothing else. */

import { printPositions } from '../../engine/print.ts';
import { type Position, samePosition } from '../../engine/vocabulary.ts';
import { type Breach, breach, type Review } from './breach.ts';
import { swapped } from './places.ts';

export type Lists = readonly (readonly Position[])[];
type Formed<RuleId extends string> = Review<RuleId | 'output-format'>;

/** The whole numbers of each line that has any. */
export function numbersByLine(output: string): number[][] {
  return output.split('\n').flatMap((line) => {
    const numbers = line.match(/-?\d+(?:\.0+)?/g)?.map(Number);
    return numbers ? [numbers] : [];
  });
}

function inPairs(numbers: readonly number[]): Position[] {
  return numbers.flatMap((row, at) =>
    at % 2 === 0 && at + 1 < numbers.length ? { row, column: numbers[at + 1] as number } : [],
  );
}

/** A number alone on its line opens a list, whatever it says. */
function listsByLine(lines: readonly number[][]): Lists {
  const lists: Position[][] = [];
  for (const numbers of lines) {
    if (numbers.length % 2 === 1 || lists.length === 0) lists.push([]);
    for (const cell of inPairs(numbers.slice(numbers.length % 2))) lists.at(-1)?.push(cell);
  }
  return lists;
}

/** The counts are believed, wherever the lines break. */
function listsByCount(numbers: readonly number[]): Lists | undefined {
  const lists: Position[][] = [];
  for (let at = 0; at < numbers.length; ) {
    const end = at + 1 + 2 * (numbers[at] as number);
    if (end <= at || end > numbers.length) return undefined;
    lists.push(inPairs(numbers.slice(at + 1, end)));
    at = end;
  }
  return lists;
}

export const printLists = (lists: Lists): string => lists.map(printPositions).join('');

/** What counted lists of positions may have been meant as, the likeliest first. */
export function mendedLists(output: string): string[] {
  const lines = numbersByLine(output);
  return [listsByLine(lines), listsByCount(lines.flat())].flatMap((lists) =>
    lists ? printLists(lists) : [],
  );
}

export interface Form<Answer> {
  /** The answer, or else a sentence that says where the form is wrong. */
  read(output: string): Answer | string;
  mend(output: string): readonly string[];
}

/** The form is kept only by an answer that has something in it. */
export function reviewInForm<Answer extends object, RuleId extends string>(
  output: string,
  { read, mend }: Form<Answer>,
  review: (answer: Answer) => Formed<RuleId>,
): Formed<RuleId> {
  const answer = read(output);
  if (typeof answer !== 'string') {
    const found = review(answer);
    const kept = (): readonly (RuleId | 'output-format')[] => {
      const rules = found.kept?.() ?? [];
      return rules.length > 0 && found.readAs === undefined ? [...rules, 'output-format'] : rules;
    };
    return { ...found, kept };
  }
  if (output.trim() === '')
    return { breaches: [breach('output-format', 'The program prints nothing.', answer)] };
  const readAs = mend(output).find((text) => typeof read(text) !== 'string');
  if (readAs === undefined)
    return { breaches: [breach('output-format', 'The answer cannot be read.', answer)] };
  const found = review(read(readAs) as Answer);
  const form = breach('output-format', 'The answer is not laid out as its task asks.', answer);
  // What was made of it is a guess, so it charges no rule beside the form unless the answer was otherwise whole.
  const isWhole = numbersByLine(readAs).flat().join() === numbersByLine(output).flat().join();
  const others = found.breaches.map(
    (each): Breach<RuleId | 'output-format'> =>
      isWhole ? each : { ...each, weak: true, suspects: ['output-format'] },
  );
  return { breaches: [form, ...others], kept: found.kept, readAs: found.readAs ?? readAs };
}

const MISPLACINGS = [
  ['Positions are printed with the column before the row.', swapped],
  [
    'Rows and columns are counted from 1.',
    ({ row, column }: Position) => ({ row: row - 1, column: column - 1 }),
  ],
] as const;

/** Reads the positions in another way where that makes more of the answer right, and puts `start` in it. */
export function reviewPlaced<RuleId extends string>(
  lists: Lists,
  start: Position,
  review: (lists: Lists) => Review<RuleId>,
): Formed<RuleId> {
  const plain = review(lists);
  const hasStart = (each: Lists): boolean => each.some(([first]) => first && samePosition(first, start));
  for (const [title, change] of plain.breaches.length > 0 ? MISPLACINGS : []) {
    const other = lists.map((list) => list.map(change));
    if (!hasStart(other)) continue;
    const { breaches, kept } = review(other);
    if (breaches.length > 0 && (hasStart(lists) || breaches.length + 1 >= plain.breaches.length)) continue;
    const reason = `Read as "row column" from 0, the answer is wrong. ${plain.breaches[0]?.reason}`;
    const suspects = plain.breaches.map(({ rule }) => rule);
    return {
      breaches: [{ rule: 'output-format', title, reason, weak: true, suspects }, ...breaches],
      kept,
      readAs: printLists(other),
    };
  }
  return plain;
}

/** A path as it was meant, where it is backwards or lacks an end. */
export function withEnds<Cell>(
  path: readonly Cell[],
  start: Cell,
  end: Cell | undefined,
  same: (one: Cell, other: Cell) => boolean,
): Cell[] {
  const isAt = (cell: Cell | undefined, place: Cell | undefined): boolean =>
    cell !== undefined && place !== undefined && same(cell, place);
  const isBackwards =
    !isAt(path[0], start) && (isAt(path.at(-1), start) || (path.length > 1 && isAt(path[0], end)));
  const cells = isBackwards ? path.toReversed() : path;
  return [
    ...(isAt(cells[0], start) ? [] : [start]),
    ...cells,
    ...(end === undefined || isAt(cells.at(-1), end) ? [] : [end]),
  ];
}
