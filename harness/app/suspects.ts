/** What `generate` and `audit` share: what to catch, and where else to look for cases. */
import { z } from 'zod';
import { closeSolutions } from '../assignments/solution-program.ts';
import { inputsOf } from '../cases/corpus/store.ts';
import { type Tracer, withTracer } from '../judge-tests/generate/branches.ts';
import { mutantsOf } from '../judge-tests/generate/mutants.ts';
import type { WrongProgram } from '../judge-tests/generate/wrong-programs.ts';
import { wrongProgram, wrongPrograms } from '../judge-tests/generate/wrong-programs.ts';
import type { Game } from '../model/game.ts';
import type { Settings } from '../model/settings.ts';
import type { RunOptions } from './options.ts';
import { checkNamedCorpus, corpusOf, RUN_OPTIONS, warnerOf } from './options.ts';
import { jobsOf, withRunner } from './running.ts';

export interface SuspectOptions extends Omit<RunOptions, 'cases'> {
  /** A folder of programs that the tests must catch too. */
  readonly wrong?: string;
  /** How many mutants of the solution they must catch too. A description has 36 by default, and others none. */
  readonly mutants?: number;
  /** Replace existing files. */
  readonly force?: boolean;
}

const { cases, ...running } = RUN_OPTIONS;
export const SUSPECT_OPTIONS = {
  ...running,
  wrong: z.string(),
  mutants: z.int().min(0).max(1000),
  force: z.boolean(),
};

interface Found {
  readonly programs: readonly WrongProgram<unknown>[];
  readonly saved: readonly string[];
  readonly tracer?: Tracer;
}

/** A corpus counts only where one is named, so that a seed always gives the same tests. */
export async function withSuspects<Result>(
  game: Game,
  settings: Settings,
  options: SuspectOptions & { readonly seed: number },
  use: (found: Found) => Promise<Result>,
): Promise<Result> {
  await checkNamedCorpus(options);
  const saved = options.corpus ? inputsOf((await corpusOf(game, options)).entries) : [];
  const { wrong, seed, mutants: count = game.suspects?.mutants ?? 0 } = options;
  const listed = Object.entries(game.suspects?.programs ?? {});
  const runsOthers = wrong !== undefined || count + listed.length > 0 || game.solutionPath !== undefined;
  if (!runsOthers && game.samplePath === undefined)
    return use({ programs: [], saved }).finally(closeSolutions);
  // Antlion's own sample needs no sandbox, so the lack of one is not worth a word.
  const terms = runsOthers
    ? options
    : ({ ...options, sandbox: options.sandbox === 'off' ? 'off' : 'prefer', warn() {} } as const);
  return withRunner(terms, async (runner) => {
    const request = { game, settings, runner, warn: warnerOf(options) };
    const programs = [
      ...listed.map(([id, path]) => wrongProgram(request, path, id)),
      ...(wrong === undefined ? [] : await wrongPrograms(wrong, request)),
      ...(count === 0 ? [] : await mutantsOf({ ...request, count, seed, jobs: jobsOf(options) })),
    ];
    return withTracer(request, (tracer) => use({ programs, saved, tracer }));
  });
}
