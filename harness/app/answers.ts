/** A game's engine and oracle, text in and text out. */

import { UsageError } from '../base/errors.ts';
import { parseCase, parseUnder } from '../cases/read-case.ts';
import type { Choice, Game } from '../model/game.ts';
import { checkPins } from '../model/readings.ts';

/** The reference answer. */
export async function solve(game: Game, input: string, readings: Choice = {}): Promise<string> {
  checkPins(game, readings);
  return game.solve(await parseUnder(game, input, 'input', readings), readings);
}

/** The answer by the rules read literally. */
export function oracle(game: Game, input: string, readings: Choice = {}): string {
  checkPins(game, readings);
  if (!game.oracle) throw new UsageError(`${game.name} has no oracle`);
  return game.oracle(game.print(parseCase(game, input, 'input')), readings);
}
