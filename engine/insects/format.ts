import type { InputError } from '../input-error.ts';
import type { Bounds } from '../vocabulary.ts';
import { WordReader } from '../word-reader.ts';
import { firstFaultyLine } from './validate.ts';
import { type Case, type Food, type Insect, LIMITS } from './vocabulary.ts';

/** 200 of the largest still add up exactly. */
const AMOUNTS: Bounds = { least: 1, most: 1e13 };

/** Its limits are among the assignment's own errors, so they are not checked here. */
function readHeaderLine(reader: WordReader, what: string): number {
  reader.expect(1, what);
  return reader.integer(0, what);
}

function readInsect(reader: WordReader): Insect {
  reader.expect(4, 'an insect (Color Type X Y)');
  return {
    colour: reader.word(0),
    kind: reader.word(1),
    row: reader.integer(2, 'X'),
    column: reader.integer(3, 'Y'),
  };
}

function readFood(reader: WordReader): Food {
  reader.expect(3, 'a food point (Amount X Y)');
  const amount = reader.within(0, 'the amount', AMOUNTS);
  return { amount, row: reader.integer(1, 'X'), column: reader.integer(2, 'Y') };
}

/** Throws `InputError` for text outside the rules, unless one of the assignment's own errors comes first. */
export function parse(text: string): Case {
  const reader = new WordReader(text);
  const insects: Insect[] = [];
  const foods: Food[] = [];
  // Until a header line is read it holds a valid value, which cannot pass for a fault.
  let size: number = LIMITS.size.least;
  let insectCount: number = LIMITS.insectCount.least;
  let foodCount: number = LIMITS.foodCount.least;
  try {
    size = readHeaderLine(reader, 'the board size');
    insectCount = readHeaderLine(reader, 'the number of insects');
    foodCount = readHeaderLine(reader, 'the number of food points');
    while (insects.length < insectCount) insects.push(readInsect(reader));
    while (foods.length < foodCount) foods.push(readFood(reader));
    reader.expectEnd('more lines than the header announces');
    return { size, insectCount, foodCount, insects, foods };
  } catch (error) {
    const board = { size, insectCount, foodCount, insects, foods, unreadable: error as InputError };
    if (firstFaultyLine(board) === undefined) throw error;
    return board;
  }
}

export function print(board: Case): string {
  let text = `${board.size}\n${board.insectCount}\n${board.foodCount}\n`;
  for (const { colour, kind, row, column } of board.insects) text += `${colour} ${kind} ${row} ${column}\n`;
  for (const { amount, row, column } of board.foods) text += `${amount} ${row} ${column}\n`;
  return text;
}
