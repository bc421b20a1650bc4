/** What a report asks the game about a case that it has only as text. */

import { GameError } from '../base/errors.ts';
import type { Choice, Game } from '../model/game.ts';
import type { Failure } from '../model/result.ts';
import type { Scene, Step } from '../model/scene.ts';

/** A report is still worth having where the game cannot tell, unless its author has something to mend. */
function unlessItThrows<Value>(ask: () => Value): Value | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof GameError) throw error;
    return undefined;
  }
}

export function boardOf(game: Game, input: string, choice: Choice, actual?: string): Scene | undefined {
  return unlessItThrows(() => game.draw?.(game.parse(input), choice, actual).overview);
}

export function stepsOf(game: Game, input: string, choice: Choice, actual?: string): readonly Step[] {
  return unlessItThrows(() => game.draw?.(game.parse(input), choice, actual).steps) ?? [];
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
  return unlessItThrows(() => game.hasSeveralAnswers?.(game.parse(input))) ?? false;
}
