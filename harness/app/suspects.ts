/** What `generate` and `audit` share: what to catch, and where else to look for cases. */
import { z } from 'zod';
import { closeSolutions } from '../assignments/solution-program.ts';
import { inputsOf } from '../cases/corpus/store.ts';
import type { WrongProgram } from '../judge-tests/generate/wrong-programs.ts';
import { wrongPrograms } from '../judge-tests/generate/wrong-programs.ts';
import type { Game } from '../model/game.ts';
import type { Settings } from '../model/settings.ts';
import type { RunOptions } from './options.ts';
import { checkNamedCorpus, corpusOf, RUN_OPTIONS, warnerOf } from './options.ts';
import { withRunner } from './running.ts';

export interface SuspectOptions extends Omit<RunOptions, 'cases'> {
  /** A folder of programs that the tests must catch too. */
  readonly wrong?: string;
  /** Replace existing files. */
  readonly force?: boolean;
}

const { cases, ...running } = RUN_OPTIONS;
export const SUSPECT_OPTIONS = { ...running, wrong: z.string(), force: z.boolean() };

/** A corpus counts only where one is named, so that a seed always gives the same tests. */
export async function withSuspects<Result>(
  game: Game,
  settings: Settings,
  options: SuspectOptions,
  use: (found: { programs: readonly WrongProgram<unknown>[]; saved: readonly string[] }) => Promise<Result>,
): Promise<Result> {
  await checkNamedCorpus(options);
  const saved = options.corpus ? inputsOf((await corpusOf(game, options)).entries) : [];
  const { wrong } = options;
  if (wrong === undefined) return use({ programs: [], saved }).finally(closeSolutions);
  return withRunner(options, async (runner) =>
    use({ programs: await wrongPrograms(wrong, { game, settings, runner, warn: warnerOf(options) }), saved }),
  );
}
