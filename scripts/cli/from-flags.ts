/** Turns the shared flags into a game and options. */

import type { RunOptions } from '../../harness/app/options.ts';
import { findGame } from '../../harness/assignments/find.ts';
import type { Game } from '../../harness/model/game.ts';
import { checkPins } from '../../harness/model/readings.ts';
import { GAMES } from '../../properties/games.ts';
import type { Flags } from './flags.ts';
import type { Terminal } from './terminal.ts';
import { warn } from './terminal.ts';

export async function gameFrom(flags: Flags): Promise<Game> {
  const game = await findGame(GAMES, flags.game);
  checkPins(game, flags.reading ?? {});
  return game;
}

/** A command takes out the flags that only it knows, before it passes on the rest. */
export function optionsFrom<Given extends Flags>(
  { game, json, task, reading, cmd, ...rest }: Given,
  terminal: Terminal,
): Omit<Given, 'game' | 'json' | 'task' | 'reading' | 'cmd'> & RunOptions {
  const renamed = { tasks: task, readings: reading, ...(cmd !== undefined && { command: cmd }) };
  return { ...rest, ...renamed, warn: (message) => warn(terminal, message) };
}
