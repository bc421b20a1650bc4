/** The note on undefined behaviour that a program gets away with. */
import type { Game } from './game.ts';

/** A longer input would drown its note. */
const MAX_INPUT = 300;
const QUOTED_INPUT = /^On the input (?:that begins )?"(?:[^"\\]|\\.)*"(?= the answer is right)/s;

/** One of the assignment's own tests may be secret, so it is only named. `clause` follows "the program". */
export function hazardNote(game: Game, input: string, clause: string): string {
  const test = game.tests?.get(input)?.name;
  const shown =
    input.length > MAX_INPUT
      ? `that begins ${JSON.stringify(input.slice(0, MAX_INPUT))}`
      : JSON.stringify(input.replace(/\n$/, ''));
  return `On the ${test === undefined ? `input ${shown}` : `test ${test}`} the answer is right, but the program ${clause}. Another compiler may give another answer.`;
}

/** For a student who is to see no case. Any other note stays as it is. */
export const withoutInput = (note: string): string => note.replace(QUOTED_INPUT, 'On one input');
