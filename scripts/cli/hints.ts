/** What to say where a result suggests that the command was not the one meant. */

import { RIGHT_BEFORE_CRASH } from '../../harness/check/failures.ts';
import type { Game } from '../../harness/model/game.ts';
import { type CheckResult, type Failure, isBreach } from '../../harness/model/result.ts';
import { SEVERAL_PROGRAMS } from '../../harness/programs/submission/choose.ts';
import { BY_NAME } from '../../properties/by-name.ts';
import type { Flags } from './flags.ts';
import { type Terminal, warn } from './terminal.ts';

/** Such a crash would come with any assignment. */
function hasPlainCause({ reason, messages }: Failure): boolean {
  return reason.startsWith(RIGHT_BEFORE_CRASH) || /NoSuchElementException|EOFError/.test(messages);
}

function isHopeless({ score, verdict, messages, failures, rules, warnings }: CheckResult): boolean {
  if (verdict === 'compile-error') return /package [\w.]+ does not exist/.test(messages);
  const isExplained =
    warnings !== undefined || failures.some((each) => isBreach(each) || hasPlainCause(each));
  return score === 0 && !isExplained && rules.every(({ passed }) => passed === 0);
}

/** A verdict on another game's program is true, but of no use. */
export function hintAtGame(
  game: Game,
  results: readonly CheckResult[],
  flags: Flags,
  terminal: Terminal,
): void {
  const [usual] = BY_NAME.keys();
  const tried = results.filter(({ verdict }) => verdict !== 'no-submission');
  if (flags.game !== undefined || game.name !== usual || tried.length === 0 || !tried.every(isHopeless))
    return;
  warn(
    terminal,
    `nothing here works as ${game.title}, which is the default; --game names another assignment`,
  );
}

export function hintAtGrade({ notes }: CheckResult, terminal: Terminal): void {
  if (notes.some((note) => note.startsWith(SEVERAL_PROGRAMS)))
    warn(terminal, 'only one program was judged; for a whole class, use antlion grade');
}
