import { saveEntry } from '../cases/corpus/store.ts';
import type { Choice, Game } from '../model/game.ts';
import { type Failure, isBreach } from '../model/result.ts';

export interface Origin {
  /** The command that found them. */
  readonly origin: string;
  readonly seed: number;
  readonly readings: Choice;
}

/**
 * Puts the failures' cases into a corpus, with the engine's answers, and gives the path of each input.
 * A breach of the file contract is about no case, and has none.
 */
export async function saveFailures(
  game: Game,
  corpus: string,
  failures: readonly (Pick<Failure, 'input' | 'rule' | 'diagnosis' | 'reason'> & Partial<Failure>)[],
  from: Origin,
): Promise<(string | undefined)[]> {
  const paths: (string | undefined)[] = [];
  for (const failure of failures) {
    const { input, rule, diagnosis, reason } = failure;
    const answer = await game.solve(game.parse(input), from.readings);
    const notes = { ...from, about: diagnosis ?? reason, rule };
    paths.push(isBreach(failure) ? undefined : await saveEntry(game, corpus, { input, answer }, notes));
  }
  return paths;
}
