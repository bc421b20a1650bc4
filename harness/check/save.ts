import { saveEntry } from '../corpus/store.ts';
import type { Choice, Game } from '../game.ts';
import type { Failure } from './result.ts';

export interface Origin {
  /** The command that found it. */
  readonly origin: string;
  readonly seed: number;
  readonly readings: Choice;
}

/** Puts a failure's case into a corpus, with the engine's answer, and gives the path of its input. */
export async function saveFailure(
  game: Game,
  corpus: string,
  failure: Failure,
  from: Origin,
): Promise<string> {
  const { input, rule, diagnosis, reason } = failure;
  const answer = await game.solve(game.parse(input), from.readings);
  return saveEntry(game, corpus, { input, answer }, { ...from, about: diagnosis ?? reason, rule });
}
