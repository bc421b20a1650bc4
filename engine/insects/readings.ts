/** The two points that the assignment leaves open. */
import { type Board, COLOURS, type Fault, KINDS, type Readings } from './vocabulary.ts';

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
export function asRead(board: Board, readings: Readings): Board {
  if (readings['letter-case'] !== 'ignored') return board;
  const insects = board.insects.map((insect) => ({
    ...insect,
    colour: standardSpelling(COLOURS, insect.colour),
    kind: standardSpelling(KINDS, insect.kind),
  }));
  return { ...board, insects };
}
