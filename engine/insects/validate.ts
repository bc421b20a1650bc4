/** The assignment's own errors, and the two points that it leaves open about them. */
import type { Position, Readings } from '../vocabulary.ts';
import { type Case, COLOURS, type Fault, KINDS, LIMITS } from './vocabulary.ts';

export interface FaultyLine {
  /** Among the lines that are not blank, from 1. */
  readonly line: number;
  /** In the order that the assignment lists them. */
  readonly faults: readonly Fault[];
}

export const HEADER = ['size', 'insectCount', 'foodCount'] as const;

export function isOnBoard({ row, column }: Position, size: number): boolean {
  return row >= 1 && row <= size && column >= 1 && column <= size;
}

function isOneOf(words: readonly string[], word: string): boolean {
  return words.includes(word);
}

/** Gives each faulty line to `visit`, in order, until it returns false. */
export function visitFaultyLines(board: Case, visit: (found: FaultyLine) => boolean): void {
  let line = 0;
  let faults: Fault[] = [];
  const goesOn = (): boolean => {
    line++;
    if (faults.length === 0) return true;
    const found = { line, faults };
    faults = [];
    return visit(found);
  };
  const taken = new Set<number>();
  const checkCell = (cell: Position, isDuplicate: boolean): void => {
    const onBoard = isOnBoard(cell, board.size);
    if (!onBoard) faults.push('position');
    if (isDuplicate) faults.push('duplicate');
    if (onBoard && taken.size === taken.add(cell.row * board.size + cell.column).size)
      faults.push('sharedCell');
  };

  for (const field of HEADER) {
    if (board[field] < LIMITS[field].least || board[field] > LIMITS[field].most) faults.push(field);
    if (!goesOn()) return;
  }
  const seen = new Set<string>();
  for (const insect of board.insects) {
    if (!isOneOf(COLOURS, insect.colour)) faults.push('colour');
    if (!isOneOf(KINDS, insect.kind)) faults.push('kind');
    checkCell(insect, seen.size === seen.add(`${insect.colour} ${insect.kind}`).size);
    if (!goesOn()) return;
  }
  for (const food of board.foods) {
    checkCell(food, false);
    if (!goesOn()) return;
  }
}

export function firstFaultyLine(board: Case): FaultyLine | undefined {
  let first: FaultyLine | undefined;
  visitFaultyLines(board, (found) => {
    first = found;
    return false;
  });
  return first;
}

const LINE_ORDERS: Readonly<Record<string, readonly Fault[]>> = {
  'position-first': ['colour', 'position', 'kind', 'duplicate', 'sharedCell'],
  'cell-first': ['colour', 'kind', 'position', 'sharedCell', 'duplicate'],
  'position-and-cell-first': ['colour', 'position', 'kind', 'sharedCell', 'duplicate'],
};

/** Which of one line's faults is reported. They come in the listed order, which is the default. */
export function reportedFault(faults: readonly Fault[], readings: Readings): Fault {
  const order = LINE_ORDERS[String(readings['line-errors'])];
  return order?.find((fault) => faults.includes(fault)) ?? (faults[0] as Fault);
}

function standardSpelling(words: readonly string[], word: string): string {
  return words.find((each) => each.toLowerCase() === word.toLowerCase()) ?? word;
}

/** The board with `red ant` spelled `Red Ant`, where letter case is ignored. */
export function asRead(board: Case, readings: Readings): Case {
  if (readings['letter-case'] !== 'ignored') return board;
  const insects = board.insects.map((insect) => ({
    ...insect,
    colour: standardSpelling(COLOURS, insect.colour),
    kind: standardSpelling(KINDS, insect.kind),
  }));
  return { ...board, insects };
}
