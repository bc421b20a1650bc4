/** What the library's functions share: the seed, the corpus and the pinned readings. */
import { randomInt } from 'node:crypto';
import { locateCorpus } from '../corpus/location.ts';
import { type CorpusEntry, loadCorpus } from '../corpus/store.ts';
import { UsageError } from '../errors.ts';
import type { Choice, Game } from '../game.ts';
import { named } from '../parts.ts';
import { checkPins } from '../readings.ts';
import { type Settings, settingsSchema } from '../settings.ts';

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
  readonly entries: readonly CorpusEntry[];
}

export async function prepare(game: Game, options: CaseOptions): Promise<Prepared> {
  const { seed = randomInt(1_000_000), cases = 1, corpus = 'corpus' } = options;
  if (!Number.isSafeInteger(seed)) throw new UsageError('seed: give a whole number');
  if (!Number.isSafeInteger(cases) || cases < 1) throw new UsageError('cases: give a whole number above 0');
  checkPins(game, options.readings ?? {});
  for (const task of options.tasks ?? []) named(game.tasks, task, 'task');
  const { entries, damaged } = await loadCorpus(game, locateCorpus(corpus).replay);
  for (const message of damaged) process.emitWarning(`skipped a damaged corpus entry: ${message}`);
  return { seed, entries };
}

/** The options that are also settings. An unknown one is refused. */
export function settingsOf(options: CaseOptions & { sandbox?: unknown; jobs?: unknown }): Settings {
  const { seed: _seed, corpus: _corpus, sandbox: _sandbox, jobs: _jobs, ...given } = options;
  const parsed = settingsSchema.safeParse({ ...given, slowCases: given.cases });
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
  throw new UsageError(causes.join('; '));
}
