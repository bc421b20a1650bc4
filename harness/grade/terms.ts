/** Settles the terms of a run: new ones the first time, the frozen ones afterwards, others only in a regrade. */
import { basename } from 'node:path';
import { readTests } from '../cases/given-tests.ts';
import { parseCase } from '../cases/read-case.ts';
import { buildSuite, type TestCase } from '../cases/suite.ts';
import { UsageError } from '../errors.ts';
import type { Game } from '../game.ts';
import type { Rubric } from '../rubric/settings.ts';
import type { Settings } from '../settings.ts';
import {
  hashOf,
  readFrozenCases,
  readTools,
  suiteHash,
  type Terms,
  type Tools,
  toolsHash,
} from './frozen.ts';

/** What this command line asks for. Whatever it leaves out comes from the frozen terms. */
export interface Wish extends Pick<Terms, 'gameSource' | 'seed' | 'settings' | 'download' | 'sandbox'> {
  readonly game: Game;
  readonly tests?: string | false;
  /** Inputs from the corpus, for a suite that is built anew. */
  readonly saved?: readonly string[];
  /** False when the rubric's files are to come from their frozen copies. */
  readonly readsTools: boolean;
  readonly regrade: boolean;
}

export interface Settled {
  readonly terms: Terms;
  readonly suite: readonly TestCase[];
  readonly tools?: Tools;
  /** How the terms differ from the frozen ones, a line each. */
  readonly differences: readonly string[];
}

/** Sorted by name, so that the order in a settings file means nothing. */
function flattened(value: unknown, name: string = ''): [string, string][] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return [[name, JSON.stringify(value)]];
  return Object.entries(value)
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .flatMap(([key, inner]) => flattened(inner, name ? `${name}.${key}` : key));
}

function gradeSettings(settings: Settings): Partial<Settings> {
  const { feedback, assignment, roster, adjustments, worksheet, rubric, ...rest } = settings;
  return { ...rest, rubric: withBareFiles(rubric) };
}

/** Where the teacher keeps the command's files does not matter, only what is in them. */
function withBareFiles(rubric: Rubric): Rubric {
  const { command } = rubric;
  return command
    ? { ...rubric, command: { ...command, files: command.files.map((f) => basename(f)) } }
    : rubric;
}

/** Saved results are filed under these, so a change of terms makes stale exactly what it bears on. */
export function keysOf({ settings, suite, seed, round, tools }: Terms): { check: string; rubric: string } {
  const { points, rubric, ...judging } = gradeSettings(settings);
  const key = (value: unknown): string => hashOf([JSON.stringify(flattened(value))]);
  return { check: key({ judging, suite, seed, round }), rubric: key({ rubric, tools, round }) };
}

function differencesOf(before: object, after: object): string[] {
  const [was, is] = [new Map(flattened(before)), new Map(flattened(after))];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((name) => was.get(name) !== is.get(name))
    .map((name) => `${name}: ${was.get(name) ?? 'not set'} -> ${is.get(name) ?? 'not set'}`);
}

async function newSuite(wish: Wish, tests: string | null, saved: readonly string[]): Promise<TestCase[]> {
  const { game, seed, settings } = wish;
  if (tests !== null) return readTests(game, tests, settings);
  return buildSuite(game, {
    seed,
    count: settings.cases,
    tasks: settings.tasks,
    pins: settings.readings,
    saved,
  });
}

/** A teacher may have mended their own solution since, and nobody may be held to its old answers. */
function withCurrentAnswers(
  game: Game,
  suite: readonly TestCase[],
  { readings }: Settings,
): Promise<TestCase[]> {
  return Promise.all(
    suite.map(async (test) => {
      const subject = parseCase(game, test.input, 'a frozen case (grade into a new folder)');
      const expected = await game.solve(subject, readings);
      return game.judge(subject, test.expected, readings, expected).right ? test : { ...test, expected };
    }),
  );
}

async function suiteFor(
  results: string,
  wish: Wish,
  tests: string | null,
  frozen?: Terms,
): Promise<TestCase[]> {
  if (!frozen) return newSuite(wish, tests, wish.saved ?? []);
  const suite = await readFrozenCases(results, frozen);
  const shape = ({ seed, settings: { cases, tasks, readings } }: Wish | Terms): object => ({
    seed,
    cases,
    tasks,
    readings,
  });
  const reshaped = tests !== frozen.tests || differencesOf(shape(frozen), shape(wish)).length > 0;
  if (!wish.tests && !(wish.regrade && (reshaped || wish.saved)))
    return wish.gameSource === wish.game.name ? suite : withCurrentAnswers(wish.game, suite, frozen.settings);
  return newSuite(
    wish,
    tests,
    wish.saved ?? suite.flatMap((each) => (each.source === 'saved' ? each.input : [])),
  );
}

/** `resuming` is true when a regrade was cut short, so that asking for it again does not start it over. */
export async function settle(
  results: string,
  wish: Wish,
  frozen?: Terms,
  resuming?: boolean,
): Promise<Settled> {
  const { game, gameSource, seed, settings, download, sandbox } = wish;
  const tests = wish.tests === undefined ? (frozen?.tests ?? null) : wish.tests || null;
  const suite = await suiteFor(results, wish, tests, frozen);
  const tools = wish.readsTools ? await readTools(settings.rubric.command?.files ?? []) : undefined;
  const terms: Terms = {
    ...({ version: 1, game: game.name, gameSource, seed, settings, tests } as const),
    suite: suiteHash(suite),
    tools: tools ? toolsHash(tools) : (frozen?.tools ?? toolsHash(new Map())),
    round: frozen?.round ?? 0,
    download,
    sandbox,
  };
  if (!frozen) return { terms, suite, tools, differences: [] };

  const differences = differencesBetween(frozen, terms);
  if (differences.length > 0 && !wish.regrade) {
    throw new UsageError(
      [
        `${results} was graded on other terms, which are frozen:`,
        ...differences.map((line) => `  ${line}`),
        'Leave those settings out to keep the frozen ones, or add --regrade.',
      ].join('\n'),
    );
  }
  const again = wish.regrade && !resuming && differences.length === 0;
  return { terms: { ...terms, round: terms.round + Number(again) }, suite, tools, differences };
}

function differencesBetween(before: Terms, after: Terms): string[] {
  const view = ({ seed, settings }: Terms): object => ({ seed, ...gradeSettings(settings) });
  return [
    ...differencesOf(view(before), view(after)),
    ...(before.suite === after.suite && !before.tests === !after.tests ? [] : ['other cases or answers']),
    ...(before.tools === after.tools ? [] : ['other files for the rubric command']),
  ];
}
