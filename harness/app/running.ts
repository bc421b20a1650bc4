/** What the uses that run programs share. */

import { availableParallelism } from 'node:os';
import { besideSolutions } from '../assignments/shared-runner.ts';
import { inputsOf } from '../cases/corpus/store.ts';
import type { Suite } from '../cases/suite.ts';
import type { Game } from '../model/game.ts';
import type { Runner, SandboxMode } from '../model/program.ts';
import type { Settings } from '../model/settings.ts';
import { createRunner } from '../programs/runner.ts';
import type { RunOptions } from './options.ts';
import { corpusOf, pathOrFalse, RUN_OPTIONS, warnerOf } from './options.ts';

export interface SuiteOptions extends RunOptions {
  /** Only this case, or this folder of cases. */
  readonly tests?: string | false;
}

export const SUITE_OPTIONS = { ...RUN_OPTIONS, tests: pathOrFalse };

/** The given tests, or else the examples, the saved cases and new ones. */
export async function suiteOf(
  game: Game,
  seed: number,
  settings: Settings,
  options: SuiteOptions,
  runner: Runner,
): Promise<Suite> {
  // A check starts its compiler first, and that does not wait for this code to load.
  if (options.tests) {
    const { readTests } = await import('../cases/given-tests.ts');
    return readTests(game, options.tests, settings, warnerOf(options));
  }
  const { searchedSuite } = await import('../cases/searched-suite.ts');
  const saved = inputsOf((await corpusOf(game, options)).entries);
  return (await searchedSuite(game, runner, seed, settings, saved)).suite;
}

export function jobsOf({ jobs }: RunOptions): number {
  return jobs ?? availableParallelism();
}

/** `sandbox` holds unless the option is given. */
export async function withRunner<Result>(
  options: RunOptions,
  use: (runner: Runner) => Promise<Result>,
  sandbox: SandboxMode = 'prefer',
): Promise<Result> {
  const runner = await createRunner({
    sandbox: options.sandbox ?? sandbox,
    jobs: jobsOf(options),
    warn: warnerOf(options),
  });
  return besideSolutions(runner, use);
}
