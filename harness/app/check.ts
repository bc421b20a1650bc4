import { stat } from 'node:fs/promises';
import { failingAt } from '../base/errors.ts';
import { together } from '../base/lists.ts';
import { withReadAhead } from '../cases/read-ahead.ts';
import type { Game } from '../model/game.ts';
import type { CheckResult } from '../model/result.ts';
import { randomSeed } from '../model/settings.ts';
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

/** A compiler is slow to start, so the game and most of the code are loaded only once it is under way. */
export async function checkAgainst(
  loadGame: () => Promise<Game>,
  path: string,
  options: CheckOptions,
): Promise<{ game: Game; result: CheckResult }> {
  checkOptions(options, { ...SUITE_OPTIONS, ...SCORE_OPTIONS, ...LOCATE_OPTIONS });
  await stat(path).catch(failingAt(path));
  const seed = options.seed ?? randomSeed();
  return withRunner(options, async (runner) => {
    if (options.command === undefined) await runner.prepareFor?.(path);
    const [game, { checkSubmission }, { withUnpacked }] = await together(
      loadGame(),
      import('../check/check.ts'),
      import('../programs/archives/unpack.ts'),
    );
    const settings = await settingsOf(game, options);
    const cases = await suiteOf(game, seed, settings, options, runner);
    const { result } = await withUnpacked(path, (found) =>
      withReadAhead(cases, (suite) => checkSubmission({ game, suite, seed, settings, runner, path: found })),
    );
    return { game, result };
  });
}

/** Judges a file, a folder or an archive. It saves nothing. */
export async function check(game: Game, path: string, options: CheckOptions = {}): Promise<CheckResult> {
  return (await checkAgainst(async () => game, path, options)).result;
}
