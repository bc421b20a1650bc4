import { play } from './play.ts';
import { settingsOf } from './readings.ts';
import { validate } from './validate.ts';

/** The Insects game, played cell by cell: the text of `input.txt` in, the text of `output.txt` out. */
export function oracle(input: string, readings: Readonly<Record<string, string>> = {}): string {
  const game = validate(input, settingsOf(readings));
  // validation-order: the first error, and nothing else.
  if ('error' in game) return `${game.error}\n`;
  return play(game.board, game.insects);
}
