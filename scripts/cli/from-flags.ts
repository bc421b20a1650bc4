/** Turns the shared flags into a game, settings, a corpus, a suite and a runner. */

import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { loadGame } from '../../harness/assignments/load.ts';
import { failingAt, messageOf, UsageError } from '../../harness/base/errors.ts';
import { type CorpusLocation, locateCorpus } from '../../harness/cases/corpus/location.ts';
import { type CorpusEntry, inputsOf, loadCorpus } from '../../harness/cases/corpus/store.ts';
import { readTests } from '../../harness/cases/given-tests.ts';
import { type Suite, streamSuite, suiteRequest } from '../../harness/cases/suite.ts';
import type { Game } from '../../harness/model/game.ts';
import { named } from '../../harness/model/parts.ts';
import type { Runner, SandboxMode } from '../../harness/model/program.ts';
import { checkPins } from '../../harness/model/readings.ts';
import {
  defaultSettings,
  randomSeed,
  readSettings,
  type Settings,
  settingsSchema,
} from '../../harness/model/settings.ts';
import { createRunner } from '../../harness/programs/runner.ts';
import { GAMES } from '../../properties/games.ts';
import { type Flags, GAME_NAMES } from './flags.ts';
import { type Terminal, warn } from './terminal.ts';

async function ownGame(path: string): Promise<Game> {
  if (!existsSync(path))
    throw new UsageError(`unknown game "${path}"; choose from ${GAME_NAMES}, or give the path of your own`);
  const game = await loadGame(path);
  // A corpus is filed by name, and the shipped one must not be taken for this game's.
  return GAMES.some(({ name }) => name === game.name) ? { ...game, name: `own-${game.name}` } : game;
}

export async function gameFrom(flags: Flags): Promise<Game> {
  const builtIn = GAMES.find(({ name }) => flags.game === undefined || name === flags.game);
  const game = builtIn ?? (await ownGame(flags.game as string));
  checkPins(game, flags.reading ?? {});
  return game;
}

export function seedFrom(flags: Flags): number {
  return flags.seed ?? randomSeed();
}

export function jobsFrom(flags: Flags): number {
  return flags.jobs ?? availableParallelism();
}

/** Flags win over the settings file, and that wins over `base`. */
export async function settingsFrom(game: Game, flags: Flags, base?: Settings): Promise<Settings> {
  const file =
    flags.settings === undefined ? (base ?? defaultSettings()) : await readSettings(flags.settings);
  const { cases, task: tasks, timeLimit, memoryLimit, strict, cold, cmd: command } = flags;
  const given = Object.entries({
    cases,
    slowCases: cases,
    tasks,
    timeLimit,
    memoryLimit,
    strict,
    cold,
    command,
  });
  if (command?.trim() === '') throw new UsageError('--cmd needs a command');
  const settings = settingsSchema.parse({
    ...file,
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    readings: { ...file.readings, ...flags.reading },
  });
  for (const task of flags.task ?? []) named(game.tasks, task, 'task');
  try {
    checkPins(game, settings.readings);
    for (const task of settings.tasks) named(game.tasks, task, 'task');
    for (const rule of Object.keys(settings.weights)) named(game.rules, rule, 'rule');
    if (game.rules.every((rule) => (settings.weights[rule.id] ?? rule.weight) === 0)) {
      throw new UsageError('every rule has the weight 0');
    }
  } catch (error) {
    throw new UsageError(`${flags.settings ?? 'settings'}: ${messageOf(error)}`);
  }
  return settings;
}

export interface OpenCorpus extends CorpusLocation {
  readonly entries: readonly CorpusEntry[];
  readonly damaged: readonly string[];
}

/** For a command that saves nothing, where a folder that does not exist can only be a slip of the keys. */
export async function checkNamedCorpus({ corpus }: Flags): Promise<void> {
  if (typeof corpus === 'string') await stat(corpus).catch(failingAt(corpus));
}

export async function corpusFrom(game: Game, flags: Flags, terminal: Terminal): Promise<OpenCorpus> {
  const location = locateCorpus(flags.corpus);
  const loaded = await loadCorpus(game, location.replay);
  for (const message of loaded.damaged) warn(terminal, `skipped a damaged corpus entry: ${message}`);
  return { ...location, ...loaded };
}

/** The cases at `--tests`, or else the examples, the saved cases and new ones. */
export async function suiteFrom(
  game: Game,
  flags: Flags,
  { seed, settings, corpus }: { seed: number; settings: Settings; corpus: OpenCorpus },
): Promise<Suite> {
  if (flags.tests) return readTests(game, flags.tests, settings);
  return streamSuite(game, suiteRequest(seed, settings, inputsOf(corpus.entries)));
}

/** `sandbox` holds unless the flag is given. */
export async function withRunner<Result>(
  flags: Flags,
  terminal: Terminal,
  use: (runner: Runner) => Promise<Result>,
  sandbox: SandboxMode = 'prefer',
): Promise<Result> {
  const runner = await createRunner({
    sandbox: flags.sandbox ?? sandbox,
    jobs: jobsFrom(flags),
    warn: (message) => warn(terminal, message),
  });
  return use(runner).finally(runner.close);
}

/** A result is worth showing even where its counterexamples cannot be saved. */
export function savedOrWarned<Path>(saving: Promise<Path[]>, terminal: Terminal): Promise<Path[]> {
  return saving.catch((error: unknown) => {
    warn(terminal, `the counterexamples were not saved: ${messageOf(error)}`);
    return [];
  });
}
