import { closeSolutions } from '../assignments/solution-program.ts';
import type { Game } from '../model/game.ts';
import type { Verification } from '../verify/result.ts';
import { verify as verifyEngine } from '../verify/verify.ts';
import { type CaseOptions, OPTIONS, prepare } from './options.ts';

export interface VerifyOptions extends CaseOptions {
  /** Fuzz for this long, or until `cases` is reached. */
  readonly seconds?: number;
  readonly exhaustive?: boolean;
}

/** Holds a game's engine to its corpus, oracle and invariants, as `antlion verify` does. It saves nothing. */
export async function verify(game: Game, options: VerifyOptions = {}): Promise<Verification> {
  const { cases, seconds, exhaustive, tasks, readings: pins } = options;
  const { seed, entries } = await prepare(game, OPTIONS.verify, options);
  return verifyEngine(game, { seed, entries, cases, seconds, exhaustive, tasks, pins }).finally(
    closeSolutions,
  );
}
