import { GameError, inputError } from '../errors.ts';
import { readText } from '../files.ts';
import type { Game } from '../game.ts';

/** `source` names the text in an error. */
export function parseCase<Case>(game: Game<Case>, text: string, source: string): Case {
  try {
    return game.parse(text);
  } catch (error) {
    throw error instanceof GameError ? error : inputError(source, error);
  }
}

export async function readCase<Case>(game: Game<Case>, path: string): Promise<Case> {
  return parseCase(game, await readText(path), path);
}
