import { execFile } from 'node:child_process';
import { z } from 'zod';
import { closeSolutions } from '../assignments/solution-program.ts';
import { messageOf, UsageError } from '../base/errors.ts';
import { packagePath } from '../base/package.ts';
import { mixSeed } from '../cases/draw-cases.ts';
import { searchSolution, unreachedSentence } from '../cases/guided/solution.ts';
import type { Game } from '../model/game.ts';
import type { Runner } from '../model/program.ts';
import { randomSeed } from '../model/settings.ts';
import { openReference } from '../verify/reference.ts';
import type { Verification } from '../verify/result.ts';
import { mergeVerifications } from '../verify/result.ts';
import { DEFAULT_CASES, verifyEngine } from '../verify/verify.ts';
import type { CaseOptions } from './options.ts';
import { CASE_OPTIONS, checkOptions, corpusOf, RUN_OPTIONS, settingsOf, warnerOf } from './options.ts';
import { withRunner } from './running.ts';

export interface VerifyOptions extends CaseOptions {
  /** Fuzz for this long, or until `cases` is reached. */
  readonly seconds?: number;
  readonly exhaustive?: boolean;
  /** The most runs that the guided search may add, in each process. `false` is 0. */
  readonly guided?: number | false;
  /** Processes that fuzz for `seconds`, each on a seed of its own: 1, if absent. More need a game that `--game` can name. */
  readonly jobs?: number;
}

function fuzzElsewhere(
  game: Game,
  options: VerifyOptions,
  seed: number,
  signal: AbortSignal,
): Promise<Verification> {
  const args = [
    ...['verify', '--json', '--no-corpus', '--jobs=1', `--game=${game.path ?? game.name}`],
    ...[`--seed=${seed}`, `--time=${options.seconds}`],
    ...(options.guided === undefined ? [] : [options.guided ? `--guided=${options.guided}` : '--no-guided']),
    ...Object.entries(options.readings ?? {}).map((pin) => `--reading=${pin.join('=')}`),
    ...(options.tasks ?? []).map((task) => `--task=${task}`),
  ];
  return new Promise((resolve, reject) => {
    execFile(
      process.execPath,
      [packagePath('dist/scripts/antlion.js'), ...args],
      { signal, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => {
        if (stdout !== '' && (!error || error.code === 1)) resolve(JSON.parse(stdout).games[0]);
        else reject(new UsageError(`a worker failed: ${stderr.trim() || messageOf(error)}`));
      },
    );
  });
}

/** Holds a game's engine to its corpus, oracle and invariants. It saves nothing. */
export async function verify(game: Game, options: VerifyOptions = {}): Promise<Verification> {
  checkOptions(options, {
    ...CASE_OPTIONS,
    seconds: z.number().positive(),
    exhaustive: z.boolean(),
    guided: RUN_OPTIONS.guided,
    jobs: RUN_OPTIONS.jobs,
  });
  const { seed = randomSeed(), cases, seconds, exhaustive, jobs = 1 } = options;
  const settings = await settingsOf(game, options);
  const { tasks, readings: pins, guided = 0 } = settings;
  // A guided run is held to every property, so it costs more than in a check.
  const budget = options.guided === undefined ? Math.min(guided, cases ?? DEFAULT_CASES) : guided;
  if (exhaustive && !game.exhaustive) warnerOf(options)(`${game.name} has no exhaustive run`);
  const { entries } = await corpusOf(game, options);
  const verifyHere = async (runner?: Runner): Promise<Verification> => {
    const guidance = budget ? { budget, open: () => openReference(game, settings, runner) } : undefined;
    const verified = await verifyEngine(game, {
      seed,
      entries,
      cases,
      seconds,
      exhaustive,
      tasks,
      pins,
      guidance,
    });
    const isSound = runner && verified.failures.length === 0;
    const unreached = isSound && unreachedSentence(await searchSolution(game, runner, seed, settings));
    if (unreached) warnerOf(options)(unreached);
    return verified;
  };
  const stop = new AbortController();
  const workers = seconds === undefined || cases !== undefined ? 0 : jobs - 1;
  const parts = await Promise.all([
    budget && game.solutionPath ? withRunner({ jobs, warn: options.warn }, verifyHere) : verifyHere(),
    ...Array.from({ length: workers }, (_, at) =>
      fuzzElsewhere(game, options, mixSeed(seed, at + 1), stop.signal),
    ),
  ]).finally(() => {
    stop.abort();
    return closeSolutions();
  });
  return parts.reduce((all, part) => mergeVerifications(game, all, part));
}
