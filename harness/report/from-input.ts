/** What a report asks the game about a case that it has only as text. */

import type { Failure } from '../check/result.ts';
import type { Scene } from '../draw/scene.ts';
import { GameError } from '../errors.ts';
import type { Choice, Game } from '../game.ts';

/** A report is still worth having without a board, so a case that the game cannot draw gives none. */
export function boardOf(game: Game, input: string, choice: Choice, actual?: string): Scene | undefined {
  try {
    return game.draw?.(game.parse(input), choice, actual).overview;
  } catch (error) {
    if (error instanceof GameError) throw error;
    return undefined;
  }
}

export function failureScene(game: Game, failure: Failure, choice: Choice): Scene | undefined {
  return boardOf(
    game,
    failure.input,
    choice,
    failure.verdict === 'wrong-answer' ? failure.actual : undefined,
  );
}

/** Then the engine's answer is only an example, and a line that differs from it need not be wrong. */
export function hasSeveralAnswers(game: Game, input: string): boolean {
  try {
    return game.hasSeveralAnswers?.(game.parse(input)) ?? false;
  } catch (error) {
    if (error instanceof GameError) throw error;
    return false;
  }
}
