import { Board, COLOURS, type Insect, TYPES } from './board.ts';
import type { Check, Settings } from './readings.ts';

const MESSAGES: Readonly<Record<Check, string>> = {
  colour: 'Invalid insect color',
  type: 'Invalid insect type',
  position: 'Invalid entity position',
  duplicate: 'Duplicate insects',
  cell: 'Two entities in the same position',
};

/** Reads from the top and stops at the first error, so that whatever follows it is never looked at. */
export function validate(
  input: string,
  { order, spells }: Settings,
): { readonly error: string } | { readonly board: Board; readonly insects: readonly Insect[] } {
  const { word, number } = wordsOf(input);

  const side = number();
  if (side < 4 || side > 1000) return { error: 'Invalid board size' };
  const insectCount = number();
  if (insectCount < 1 || insectCount > 16) return { error: 'Invalid number of insects' };
  const foodCount = number();
  if (foodCount < 1 || foodCount > 200) return { error: 'Invalid number of food points' };

  const board = new Board(side);
  const insects: Insect[] = [];
  for (let line = 0; line < insectCount; line++) {
    const [colourWord, typeWord, row, column] = [word(), word(), number(), number()];
    const colour = COLOURS.find((name) => spells(colourWord, name));
    const type = TYPES.find((name) => spells(typeWord, name));
    const fails: Record<Check, boolean> = {
      colour: colour === undefined,
      type: type === undefined,
      position: !board.has(row, column),
      duplicate: insects.some((other) => other.colour === colour && other.type === type),
      cell: board.at(row, column) !== undefined,
    };
    const failed = order.find((check) => fails[check]);
    if (failed) return { error: MESSAGES[failed] };
    const insect = { kind: 'insect', colour, type, row, column } as Insect;
    insects.push(insect);
    board.put(row, column, insect);
  }

  for (let line = 0; line < foodCount; line++) {
    const [amount, row, column] = [number(), number(), number()];
    if (!board.has(row, column)) return { error: MESSAGES.position };
    if (board.at(row, column)) return { error: MESSAGES.cell };
    if (amount < 1) throw new Error(`an amount of ${amount} is outside the rules`);
    board.put(row, column, { kind: 'food', amount });
  }
  return { board, insects };
}

function wordsOf(input: string): { word: () => string; number: () => number } {
  // `\S` leaves out a byte order mark too.
  const words = input.matchAll(/\S+/g);
  const word = (): string => {
    const next = words.next();
    if (next.done) throw new Error('the input ends early');
    return next.value[0];
  };
  const number = (): number => {
    const digits = word();
    if (!/^[+-]?\d+$/.test(digits)) throw new Error(`"${digits}" is not a whole number`);
    return Number(digits);
  };
  return { word, number };
}
