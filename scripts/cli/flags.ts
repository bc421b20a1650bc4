/** The flags that commands share, and how they become settings. */

import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { loadGame } from '../../harness/assignment/load.ts';
import { readTests } from '../../harness/cases/given-tests.ts';
import { type Suite, streamSuite } from '../../harness/cases/suite.ts';
import { type CorpusLocation, locateCorpus } from '../../harness/corpus/location.ts';
import { type CorpusEntry, loadCorpus } from '../../harness/corpus/store.ts';
import { UsageError } from '../../harness/errors.ts';
import type { Choice, Game } from '../../harness/game.ts';
import { named } from '../../harness/parts.ts';
import { checkPins } from '../../harness/readings.ts';
import { SANDBOX_MODES, type SandboxMode } from '../../harness/run/program.ts';
import { defaultSettings, readSettings, type Settings, settingsSchema } from '../../harness/settings.ts';
import { GAMES } from '../../properties/games.ts';
import type { Terminal } from './terminal.ts';
import { warn } from './terminal.ts';

export interface Flags {
  readonly game?: string;
  readonly seed?: number;
  readonly json?: boolean;
  readonly corpus?: string | false;
  readonly reading?: Choice;
  readonly task?: readonly string[];
  readonly settings?: string;
  readonly cases?: number;
  readonly jobs?: number;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly sandbox?: SandboxMode;
  readonly cmd?: string;
  readonly strict?: boolean;
  readonly cold?: boolean;
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function seconds(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${most}.`);
  };
}

function pin(text: string, pins: Choice = {}): Choice {
  const [, id, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (id === undefined || value === undefined) throw new InvalidArgumentError('Write it as NAME=VALUE.');
  return { ...pins, [id]: value };
}

const gameNames = GAMES.map((game) => game.name).join(', ');

const SHARED = {
  game: () => [
    new Option(
      '--game <name>',
      `${gameNames}, or the path of your own (default: ${GAMES[0]?.name}; all for verify and corpus)`,
    ),
  ],
  seed: () => [
    new Option('--seed <n>', 'the same seed gives the same cases').argParser(wholeNumber(-(2 ** 53 - 1))),
  ],
  json: () => [new Option('--json', 'print one JSON document')],
  corpus: () => [
    new Option('--corpus <dir>', 'where counterexamples are saved and replayed from (default: ./corpus)'),
    new Option('--no-corpus', 'neither replay nor save'),
  ],
  reading: () => [new Option('--reading <name=value>', 'pin an open point; repeatable').argParser(pin)],
  task: () => [
    new Option('--task <name>', 'only this part of the assignment; repeatable').argParser(
      (text: string, tasks: string[] = []) => [...tasks, ...text.split(',')],
    ),
  ],
  settings: () => [new Option('--settings <file>', 'weights, readings and limits, as JSON or YAML')],
  cases: () => [new Option('--cases <n>', 'how many cases to run').argParser(wholeNumber(1, 10_000_000))],
  jobs: () => [
    new Option('--jobs <n>', 'programs run at once (default: all cores)').argParser(wholeNumber(1, 256)),
  ],
  running: () => [
    new Option('--time-limit <seconds>', 'per case (default: 2)').argParser(seconds(3600)),
    new Option('--memory-limit <MiB>', 'per case (default: 256)').argParser(wholeNumber(16, 1_048_576)),
    new Option('--sandbox <mode>', 'whether programs must run in a sandbox').choices(SANDBOX_MODES),
    new Option('--cold', 'start a new process for every case'),
  ],
  submission: () => [
    new Option('--cmd <command>', 'run this shell command in a scratch copy, for any other language'),
    new Option('--strict', "fail a program that departs from the assignment's file contract"),
  ],
} as const;

export function withFlags(command: Command, ...names: (keyof typeof SHARED)[]): Command {
  for (const option of names.flatMap((name) => SHARED[name]())) command.addOption(option);
  return command;
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  ${line}`).join('\n')}`);
}

async function ownGame(path: string): Promise<Game> {
  if (!existsSync(path))
    throw new UsageError(`unknown game "${path}"; choose from ${gameNames}, or give the path of your own`);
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
  return flags.seed ?? randomInt(1_000_000);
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
    throw new UsageError(`${flags.settings ?? 'settings'}: ${(error as Error).message}`);
  }
  return settings;
}

export interface OpenCorpus extends CorpusLocation {
  readonly entries: readonly CorpusEntry[];
  readonly damaged: readonly string[];
}

export async function corpusFrom(game: Game, flags: Flags, terminal: Terminal): Promise<OpenCorpus> {
  const location = locateCorpus(flags.corpus ?? 'corpus');
  const loaded = await loadCorpus(game, location.replay);
  for (const message of loaded.damaged) warn(terminal, `skipped a damaged corpus entry: ${message}`);
  return { ...location, ...loaded };
}

/** The cases at `tests`, or else the examples, the saved cases and new ones. */
export async function suiteFrom(
  game: Game,
  tests: string | undefined,
  { seed, settings, corpus }: { seed: number; settings: Settings; corpus: OpenCorpus },
): Promise<Suite> {
  if (tests) return readTests(game, tests, settings);
  const saved = corpus.entries.map((entry) => entry.input);
  return streamSuite(game, {
    seed,
    count: settings.cases,
    tasks: settings.tasks,
    pins: settings.readings,
    saved,
  });
}
