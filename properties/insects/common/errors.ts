/** The assignment's errors, told apart as a program checks them: by the end of the range, and by the sort of line. */

import { type FaultyLine, HEADER } from '../../../engine/insects/validate.ts';
import { type Case, type Fault, LIMITS } from '../../../engine/insects/vocabulary.ts';

export const HEADER_NAMES = { size: 'D', insectCount: 'N', foodCount: 'M' } as const;
/** In the order of a file. */
const PARTS = [...HEADER, 'insect', 'food'] as const;

export interface ErrorKind {
  readonly name: string;
  readonly fault: Fault;
  readonly part: (typeof PARTS)[number];
  /** Of a value in the header. */
  readonly end?: 'least' | 'most';
}

export const ERRORS: readonly ErrorKind[] = [
  ...HEADER.flatMap((part): ErrorKind[] => [
    { name: `too low a value of ${HEADER_NAMES[part]}`, fault: part, part, end: 'least' },
    { name: `too high a value of ${HEADER_NAMES[part]}`, fault: part, part, end: 'most' },
  ]),
  { name: 'a wrong colour', fault: 'colour', part: 'insect' },
  { name: 'a wrong type', fault: 'kind', part: 'insect' },
  { name: 'an insect off the board', fault: 'position', part: 'insect' },
  { name: 'a duplicate', fault: 'duplicate', part: 'insect' },
  { name: 'an insect on a taken cell', fault: 'sharedCell', part: 'insect' },
  { name: 'food off the board', fault: 'position', part: 'food' },
  { name: 'food on a taken cell', fault: 'sharedCell', part: 'food' },
];

/** Whether a later line can have the second, with another message. A count that is too low has no lines. */
export function mayFollow(first: ErrorKind, later: ErrorKind): boolean {
  const hasNoLines = first.end === 'least' && first.part === `${later.part}Count`;
  return first.fault !== later.fault && !hasNoLines && PARTS.indexOf(first.part) <= PARTS.indexOf(later.part);
}

export function errorsOn(board: Case, { line, faults }: FaultyLine): ErrorKind[] {
  const field = HEADER[line - 1];
  const part = field ?? (line > HEADER.length + board.insects.length ? 'food' : 'insect');
  const end = field && (board[field] < LIMITS[field].least ? 'least' : 'most');
  return ERRORS.filter((each) => each.part === part && each.end === end && faults.includes(each.fault));
}
