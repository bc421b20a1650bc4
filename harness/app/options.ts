/** What the uses of Antlion are asked: each option is a flag of the command line, under the name that a setting has. */

import { stat } from 'node:fs/promises';
import { z } from 'zod';
import { failingAt, messageOf, UsageError } from '../base/errors.ts';
import { locateCorpus } from '../cases/corpus/location.ts';
import type { Loaded } from '../cases/corpus/store.ts';
import { loadCorpus } from '../cases/corpus/store.ts';
import type { Choice, Game } from '../model/game.ts';
import { named } from '../model/parts.ts';
import type { SandboxMode } from '../model/program.ts';
import { SANDBOX_MODES } from '../model/program.ts';
import { checkPins } from '../model/readings.ts';
import type { Settings } from '../model/settings.ts';
import { readSettings, settingsSchema, usualGuided, weightOf } from '../model/settings.ts';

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
  /** Told each warning. Without it, they are warnings of the process. */
  warn?(message: string): void;
}

export interface RunOptions extends CaseOptions {
  /** The path of a settings file. Options win over it. */
  readonly settings?: string;
  /** The code page of your files that are not Unicode. */
  readonly encoding?: string;
  /** The most runs that the guided search may add. `false` is 0. */
  readonly guided?: number | false;
  /** Seconds per case. */
  readonly timeLimit?: number;
  /** MiB per case. */
  readonly memoryLimit?: number;
  readonly cold?: boolean;
  /** A shell command to run in a scratch copy, for any other language. */
  readonly command?: string;
  readonly sandbox?: SandboxMode;
  readonly jobs?: number;
}

export interface ScoreOptions {
  /** Fail a departure from the assignment's file contract, or a habit. */
  readonly strict?: boolean;
  /** Rules that fail nobody. */
  readonly waive?: readonly string[];
}

export const SCORE_OPTIONS = { strict: z.boolean(), waive: z.array(z.string()) };

export interface LocateOptions {
  /** `false` does not look for the faulty line. */
  readonly locate?: boolean;
}

export const LOCATE_OPTIONS = { locate: z.boolean() };

const { cases, tasks, readings, encoding, timeLimit, memoryLimit, cold, command } = settingsSchema.shape;

export const callback = z.custom((value) => typeof value === 'function', 'expected a function');
export const pathOrFalse = z.union([z.string(), z.literal(false)]);
export const CASE_OPTIONS = { seed: z.int(), cases, tasks, readings, corpus: pathOrFalse, warn: callback };
export const GUIDED = z.union([settingsSchema.shape.guided, z.literal(false)]);
export const RUN_OPTIONS = {
  guided: GUIDED,
  ...CASE_OPTIONS,
  ...{ settings: z.string(), encoding, timeLimit, memoryLimit, cold, command },
  ...{ sandbox: z.enum(SANDBOX_MODES), jobs: z.int().min(1).max(256) },
};

/** Refuses an option that is unknown or out of range. */
export function checkOptions(options: object, shape: z.ZodRawShape, needed: z.ZodRawShape = {}): void {
  const { error } = z.strictObject(shape).partial().extend(needed).safeParse(options);
  if (error)
    throw new UsageError(error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; '));
}

export function warnerOf({ warn }: CaseOptions): (message: string) => void {
  return warn ?? ((message) => process.emitWarning(message));
}

/** Options win over the settings file, that over `base`, and that over the game's defaults. */
export async function settingsOf(
  game: Game,
  options: RunOptions & ScoreOptions,
  base?: Settings,
): Promise<Settings> {
  const { settings: path, encoding = base?.encoding } = options;
  const reading = { encoding, warn: warnerOf(options) };
  const file =
    path === undefined
      ? (base ?? settingsSchema.parse(game.defaults ?? {}))
      : await readSettings(path, reading, game.defaults);
  if (options.command?.trim() === '') throw new UsageError('--cmd needs a command');
  checkPins(game, options.readings ?? {});
  for (const rule of options.waive ?? []) named(game.rules, rule, 'rule');
  for (const task of options.tasks ?? []) named(game.tasks, task, 'task');
  const given = Object.entries({
    ...options,
    slowCases: options.cases,
    guided: options.guided === false ? 0 : options.guided,
  }).filter(([, value]) => value !== undefined);
  // Options that are no settings are dropped here.
  const settings = settingsSchema
    .strip()
    .parse({ ...file, ...Object.fromEntries(given), readings: { ...file?.readings, ...options.readings } });
  try {
    checkPins(game, settings.readings);
    for (const task of settings.tasks) named(game.tasks, task, 'task');
    for (const rule of Object.keys(settings.weights)) named(game.rules, rule, 'rule');
    for (const rule of settings.waive ?? []) named(game.rules, rule, 'rule');
    if (game.rules.every((rule) => weightOf(rule, settings) === 0))
      throw new UsageError(`every rule has the weight 0${settings.waive ? ', or is waived' : ''}`);
  } catch (error) {
    throw new UsageError(`${path ?? 'settings'}: ${messageOf(error)}`);
  }
  const guided = settings.guided ?? (base ? base.guided : usualGuided(settings.cases));
  // Terms that were frozen without a search have no such key, and `--no-guided` does not change them.
  return settingsSchema.parse({ ...settings, guided: guided || undefined });
}

export async function corpusOf(game: Game, options: CaseOptions): Promise<Loaded> {
  const loaded = await loadCorpus(game, locateCorpus(options.corpus).replay);
  for (const message of loaded.damaged) warnerOf(options)(`skipped a damaged corpus entry: ${message}`);
  return loaded;
}

/** For a use that saves nothing, where a folder that does not exist can only be a typing error. */
export async function checkNamedCorpus({ corpus }: CaseOptions): Promise<void> {
  if (typeof corpus === 'string') await stat(corpus).catch(failingAt(corpus));
}
