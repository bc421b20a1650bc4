/** What to say where a result suggests that the command was not the one meant. */

import type { Game } from '../../harness/model/game.ts';
import type { CheckResult } from '../../harness/model/result.ts';
import { SEVERAL_PROGRAMS } from '../../harness/programs/runner.ts';
import { GAMES } from '../../properties/games.ts';
import type { Flags } from './flags.ts';
import { type Terminal, warn } from './terminal.ts';

/** A verdict on another game's program is true, but of no use. */
export function hintAtGame(
  game: Game,
  results: readonly CheckResult[],
  flags: Flags,
  terminal: Terminal,
): void {
  const tried = results.filter(({ verdict }) => verdict !== 'no-submission');
  const isHopeless = ({ score, verdict, messages }: CheckResult): boolean =>
    verdict === 'compile-error' ? /package [\w.]+ does not exist/.test(messages) : score === 0;
  if (flags.game !== undefined || game !== GAMES[0] || tried.length === 0 || !tried.every(isHopeless)) return;
  warn(
    terminal,
    `nothing here works as ${game.title}, which is the default; --game names another assignment`,
  );
}

export function hintAtGrade({ notes }: CheckResult, terminal: Terminal): void {
  if (notes.some((note) => note.startsWith(SEVERAL_PROGRAMS)))
    warn(terminal, 'only one program was judged; for a whole class, use antlion grade');
}
