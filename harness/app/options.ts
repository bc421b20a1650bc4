/** What the library's functions share: the seed, the corpus and the pinned readings. */

import { z } from 'zod';
import { UsageError } from '../base/errors.ts';
import { locateCorpus } from '../cases/corpus/location.ts';
import { type CorpusEntry, loadCorpus } from '../cases/corpus/store.ts';
import type { Choice, Game } from '../model/game.ts';
import { named } from '../model/parts.ts';
import { SANDBOX_MODES } from '../model/program.ts';
import { checkPins } from '../model/readings.ts';
import { randomSeed, type Settings, settingsSchema } from '../model/settings.ts';

export interface CaseOptions {
  /** The same seed gives the same cases. A random one, if absent. */
  readonly seed?: number;
  readonly cases?: number;
  /** Only these parts of the assignment. */
  readonly tasks?: readonly string[];
  /** Pinned open points. */
  readonly readings?: Choice;
  /** A folder of saved cases, replayed after the shipped ones: `corpus`, if absent. `false` replays none. */
  readonly corpus?: string | false;
}

export interface Prepared {
  readonly seed: number;
  readonly settings: Settings;
  readonly entries: readonly CorpusEntry[];
}

const { cases, tasks, readings, timeLimit, memoryLimit, strict, cold, command } = settingsSchema.shape;

const caseOptions = z.strictObject({
  seed: z.int().optional(),
  cases,
  tasks,
  readings,
  corpus: z.union([z.string(), z.literal(false)]).optional(),
});

export const OPTIONS = {
  check: caseOptions.extend({
    timeLimit,
    memoryLimit,
    strict,
    cold,
    command,
    sandbox: z.enum(SANDBOX_MODES).optional(),
    jobs: z.int().min(1).max(256).optional(),
  }),
  testGame: caseOptions.extend({ timeLimit }),
  verify: caseOptions.extend({
    seconds: z.number().positive().optional(),
    exhaustive: z.boolean().optional(),
  }),
};

/** Refuses an option that is unknown or out of range, and loads the corpus. */
export async function prepare(game: Game, schema: z.ZodType, options: CaseOptions): Promise<Prepared> {
  const { error } = schema.safeParse(options);
  if (error)
    throw new UsageError(error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; '));
  // Options that are no settings are dropped here.
  const settings = settingsSchema.strip().parse({ ...options, slowCases: options.cases });
  checkPins(game, settings.readings);
  for (const task of settings.tasks) named(game.tasks, task, 'task');
  const { entries, damaged } = await loadCorpus(game, locateCorpus(options.corpus).replay);
  for (const message of damaged) process.emitWarning(`skipped a damaged corpus entry: ${message}`);
  return { seed: options.seed ?? randomSeed(), settings, entries };
}
