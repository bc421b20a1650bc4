import { stat } from 'node:fs/promises';
import { failingAt } from '../base/errors.ts';
import { withReadAhead } from '../cases/read-ahead.ts';
import type { Game } from '../model/game.ts';
import type { CheckResult } from '../model/result.ts';
import { randomSeed } from '../model/settings.ts';
import { withUnpacked } from '../programs/archives/unpack.ts';
import {
  checkOptions,
  LOCATE_OPTIONS,
  type LocateOptions,
  SCORE_OPTIONS,
  type ScoreOptions,
  settingsOf,
} from './options.ts';
import type { SuiteOptions } from './running.ts';
import { SUITE_OPTIONS, suiteOf, withRunner } from './running.ts';

export interface CheckOptions extends SuiteOptions, ScoreOptions, LocateOptions {}

/** Judges a file, a folder or an archive. It saves nothing. */
export async function check(game: Game, path: string, options: CheckOptions = {}): Promise<CheckResult> {
  checkOptions(options, { ...SUITE_OPTIONS, ...SCORE_OPTIONS, ...LOCATE_OPTIONS });
  await stat(path).catch(failingAt(path));
  const seed = options.seed ?? randomSeed();
  const settings = await settingsOf(game, options);
  const { result } = await withRunner(options, async (runner) => {
    if (settings.command === undefined) await runner.prepareFor?.(path);
    // Loaded while the compiler starts.
    const { checkSubmission } = await import('../check/check.ts');
    const cases = await suiteOf(game, seed, settings, options, runner);
    return withUnpacked(path, (found) =>
      withReadAhead(cases, (suite) => checkSubmission({ game, suite, seed, settings, runner, path: found })),
    );
  });
  return result;
}
