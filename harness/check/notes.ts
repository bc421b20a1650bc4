/** What a result says of the run as a whole, beside its verdict. */

import { plural } from '../base/text.ts';
import type { Choice, Game } from '../model/game.ts';
import type { Note } from '../model/program.ts';
import type { CheckResult } from '../model/result.ts';
import { answered } from '../model/run.ts';
import type { Tally } from './tally.ts';

export function warningsAmong(notes: readonly Note[]): Pick<CheckResult, 'warnings'> {
  const warnings = notes.flatMap(({ text, warns }) => (warns ? text : []));
  return warnings.length > 0 ? { warnings } : {};
}

export function runNotes(game: Game, tally: Tally<unknown>, choice: Choice): string[] {
  const { cutShort, met } = tally;
  // A part that did not compile hit no limit.
  const unbuilt = new Set(
    tally.runs().flatMap(({ test, outcome }) => (outcome.status === 'compile-error' ? test.task : [])),
  );
  const skipped = tally.skipped.filter(({ test }) => !unbuilt.has(test.task));
  return [
    cutShort
      ? `Each case needs a new process, so only the first ${plural(met, 'case')} were run. --cases sets the number.`
      : [],
    skipped.length > 0
      ? `${plural(skipped.length, 'case')} counted as failed without being run, after others like them hit a limit.`
      : [],
    tally.notesUnder(choice),
    game.noteRun?.(tally.accepted(choice).map(answered)) ?? [],
  ].flat();
}
