/** A case that the user names on the command line. */

import { decodeText } from '../../harness/base/encoding.ts';
import { UsageError } from '../../harness/base/errors.ts';
import { readBytes, readText } from '../../harness/base/files.ts';
import { parseUnder } from '../../harness/cases/read-case.ts';
import type { Game } from '../../harness/model/game.ts';
import { GAMES } from '../../properties/games.ts';
import type { Flags } from './flags.ts';
import type { Terminal } from './terminal.ts';

/** `-` is standard input. Where `--game` seems forgotten, the error says so. */
export async function givenCase(
  game: Game,
  file: string,
  flags: Flags,
  terminal: Terminal,
): Promise<{ readonly subject: unknown; readonly source: string }> {
  const source = file === '-' ? 'standard input' : file;
  const text = file === '-' ? decodeText(await readBytes(terminal.stdin, source)) : await readText(file);
  try {
    return { subject: await parseUnder(game, text, source, flags.reading ?? {}), source };
  } catch (error) {
    const word = /\S+/.exec(text)?.[0];
    const likely = GAMES.filter((other) => other !== game && other.tasks.some(({ id }) => id === word));
    if (flags.game !== undefined || likely.length === 0 || !(error instanceof UsageError)) throw error;
    const advice = likely.map(({ name }) => `--game ${name}`).join(' or ');
    throw new UsageError(`${error.message}. It was read as a case of ${game.title}; try ${advice}`);
  }
}
