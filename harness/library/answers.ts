/** A game's engine and oracle, text in and text out. */
import { parseCase, parseUnder } from '../cases/read-case.ts';
import { UsageError } from '../errors.ts';
import type { Choice, Game } from '../game.ts';
import { checkPins } from '../readings.ts';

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
