/** A case that the user names on the command line. */

import { createReadStream } from 'node:fs';
import { UsageError } from '../../harness/base/errors.ts';
import { readBytes, textOf } from '../../harness/base/files.ts';
import { parseUnder, UnreadableCase } from '../../harness/cases/read-case.ts';
import type { Game } from '../../harness/model/game.ts';
import { GAMES } from '../../properties/games.ts';
import type { Flags } from './flags.ts';
import type { Terminal } from './terminal.ts';
import { warn } from './terminal.ts';

/** For `catch`. Where a case could not be read and `--game` seems forgotten, the error says so. */
export function hintingAtGame(flags: Flags): (error: unknown) => never {
  return (error) => {
    if (flags.game !== undefined || !(error instanceof UnreadableCase)) throw error;
    const word = /\S+/.exec(error.text)?.[0];
    const [usual, ...others] = GAMES;
    const advice = others.flatMap(({ name, tasks }) =>
      tasks.some(({ id }) => id === word) ? `--game ${name}` : [],
    );
    if (advice.length === 0) throw error;
    throw new UsageError(
      `${error.message}. It was read as a case of ${usual?.title}; try ${advice.join(' or ')}`,
    );
  };
}

/** `-` is standard input. */
export async function givenCase(
  game: Game,
  file: string,
  flags: Flags,
  terminal: Terminal,
): Promise<{ readonly instance: unknown; readonly source: string }> {
  const source = file === '-' ? 'standard input' : file;
  const bytes = await readBytes(file === '-' ? terminal.stdin : createReadStream(file), source);
  const text = textOf(bytes, source, {
    encoding: flags.encoding,
    warn: (message) => warn(terminal, message),
  });
  const instance = await parseUnder(game, text, source, flags.reading ?? {}).catch(hintingAtGame(flags));
  return { instance, source };
}
