import { availableParallelism } from 'node:os';
import { closeSolutions } from '../assignments/solution-program.ts';
import { inputsOf } from '../cases/corpus/store.ts';
import { streamSuite, suiteRequest } from '../cases/suite.ts';
import { checkSubmission } from '../check/check.ts';
import type { Game } from '../model/game.ts';
import type { SandboxMode } from '../model/program.ts';
import type { CheckResult } from '../model/result.ts';
import { withUnpacked } from '../programs/archives/unpack.ts';
import { createRunner } from '../programs/runner.ts';
import { type CaseOptions, OPTIONS, prepare } from './options.ts';

export interface CheckOptions extends CaseOptions {
  /** Seconds per case. */
  readonly timeLimit?: number;
  /** MiB per case. */
  readonly memoryLimit?: number;
  readonly strict?: boolean;
  readonly cold?: boolean;
  /** A shell command to run in a scratch copy, for any other language. */
  readonly command?: string;
  readonly sandbox?: SandboxMode;
  readonly jobs?: number;
}

/** Judges a file, a folder or an archive, as `antlion check --json` does. It saves nothing. */
export async function check(game: Game, path: string, options: CheckOptions = {}): Promise<CheckResult> {
  const { seed, settings, entries } = await prepare(game, OPTIONS.check, options);
  const suite = streamSuite(game, suiteRequest(seed, settings, inputsOf(entries)));
  const runner = await createRunner({
    sandbox: options.sandbox ?? 'prefer',
    jobs: options.jobs ?? availableParallelism(),
    warn: (message) => process.emitWarning(message),
  });
  const { result } = await withUnpacked(path, (found) =>
    checkSubmission({ game, suite, seed, settings, runner, path: found }),
  ).finally(() => Promise.all([runner.close(), closeSolutions()]));
  return result;
}
