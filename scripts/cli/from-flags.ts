/** Turns the shared flags into a game and options. */

import type { RunOptions } from '../../harness/app/options.ts';
import { findGame } from '../../harness/assignments/find.ts';
import type { Game } from '../../harness/model/game.ts';
import { checkPins } from '../../harness/model/readings.ts';
import { BY_NAME } from '../../properties/by-name.ts';
import type { Flags } from './flags.ts';
import type { Terminal } from './terminal.ts';
import { warn } from './terminal.ts';

/** An assignment's programs and the submissions have a runner each, and both miss the same sandbox. */
const warned = new WeakMap<Terminal, Set<string>>();

function warnOnce(terminal: Terminal): (message: string) => void {
  const said = warned.get(terminal) ?? new Set();
  warned.set(terminal, said);
  return (message) => {
    if (!said.has(message)) warn(terminal, message);
    said.add(message);
  };
}

export async function gameFrom(flags: Flags, terminal: Terminal): Promise<Game> {
  const { sandbox, jobs } = flags;
  const game = await findGame(BY_NAME, flags.game, { sandbox, jobs, warn: warnOnce(terminal) });
  checkPins(game, flags.reading ?? {});
  return game;
}

/** A command takes out the flags that only it knows, before it passes on the rest. */
export function optionsFrom<Given extends Flags>(
  { game, json, task, reading, cmd, ...rest }: Given,
  terminal: Terminal,
): Omit<Given, 'game' | 'json' | 'task' | 'reading' | 'cmd'> & RunOptions {
  const renamed = { tasks: task, readings: reading, ...(cmd !== undefined && { command: cmd }) };
  return { ...rest, ...renamed, warn: warnOnce(terminal) };
}
