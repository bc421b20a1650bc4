import { messageOf, UsageError } from '../../base/errors.ts';
import { sameOutput } from '../../base/text.ts';
import type { Game } from '../../model/game.ts';
import type { CorpusEntry } from './store.ts';

export interface Regression {
  readonly path: string;
  readonly input: string;
  readonly stored: string;
  readonly actual: string;
}

/** The engine's answer, or what it threw. */
export async function attempt(solve: () => string | Promise<string>): Promise<string> {
  try {
    return await solve();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return `(threw: ${messageOf(error)})\n`;
  }
}

async function regressionIn(
  game: Game,
  { path, input, answer: stored, notes }: CorpusEntry,
): Promise<Regression[]> {
  const instance = game.parse(input);
  const actual = await attempt(() => game.solve(instance, notes.readings));
  const isRight = (answer: string): boolean => game.judge(instance, answer, notes.readings, stored).right;
  const holds =
    sameOutput(actual, stored) || (game.hasSeveralAnswers?.(instance) && isRight(stored) && isRight(actual));
  return holds ? [] : [{ path, input, stored, actual }];
}

/** The entries whose stored answer the engine no longer gives. Nothing is refreshed. */
export async function replayCorpus(game: Game, entries: readonly CorpusEntry[]): Promise<Regression[]> {
  return (await Promise.all(entries.map((entry) => regressionIn(game, entry)))).flat();
}
