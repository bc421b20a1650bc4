/** Settles the terms of a run: new ones the first time, the frozen ones afterwards, others only in a regrade. */

import { basename } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { readTests } from '../../cases/given-tests.ts';
import { parseCase } from '../../cases/read-case.ts';
import { buildSuite, suiteRequest, type TestCase } from '../../cases/suite.ts';
import type { Game } from '../../model/game.ts';
import type { Rubric } from '../../model/rubric.ts';
import type { Settings } from '../../model/settings.ts';
import {
  hashOf,
  type RubricFiles,
  readFrozenCases,
  readRubricFiles,
  rubricFilesHash,
  suiteHash,
  type Terms,
} from './frozen.ts';

/** What this command line asks for. Whatever it leaves out comes from the frozen terms. */
export interface RequestedTerms
  extends Pick<Terms, 'gameSource' | 'seed' | 'settings' | 'download' | 'sandbox'> {
  readonly game: Game;
  readonly tests?: string | false;
  /** Inputs from the corpus, for a suite that is built anew. */
  readonly saved?: readonly string[];
  /** False when the rubric's files are to come from their frozen copies. */
  readonly readsRubricFiles: boolean;
  readonly regrade: boolean;
}

export interface Settled {
  readonly terms: Terms;
  readonly suite: readonly TestCase[];
  readonly tools?: RubricFiles;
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

function bearingOnGrades(settings: Settings): Partial<Settings> {
  const { feedback, assignment, playUrl, roster, adjustments, worksheet, rubric, ...rest } = settings;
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
  const { points, rubric, ...judging } = bearingOnGrades(settings);
  const key = (value: unknown): string => hashOf([JSON.stringify(flattened(value))]);
  return { check: key({ judging, suite, seed, round }), rubric: key({ rubric, tools, round }) };
}

function differencesOf(before: object, after: object): string[] {
  const [was, is] = [new Map(flattened(before)), new Map(flattened(after))];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((name) => was.get(name) !== is.get(name))
    .map((name) => `${name}: ${was.get(name) ?? 'not set'} -> ${is.get(name) ?? 'not set'}`);
}

async function newSuite(
  requested: RequestedTerms,
  tests: string | null,
  saved: readonly string[],
): Promise<TestCase[]> {
  const { game, seed, settings } = requested;
  if (tests !== null) return readTests(game, tests, settings);
  return buildSuite(game, suiteRequest(seed, settings, saved));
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
  requested: RequestedTerms,
  tests: string | null,
  frozen?: Terms,
): Promise<TestCase[]> {
  if (!frozen) return newSuite(requested, tests, requested.saved ?? []);
  const suite = await readFrozenCases(results, frozen);
  const shape = ({ seed, settings: { cases, tasks, readings } }: RequestedTerms | Terms): object => ({
    seed,
    cases,
    tasks,
    readings,
  });
  const reshaped = tests !== frozen.tests || differencesOf(shape(frozen), shape(requested)).length > 0;
  if (!requested.tests && !(requested.regrade && (reshaped || requested.saved)))
    return requested.gameSource === requested.game.name
      ? suite
      : withCurrentAnswers(requested.game, suite, frozen.settings);
  return newSuite(
    requested,
    tests,
    requested.saved ?? suite.flatMap((each) => (each.source === 'saved' ? each.input : [])),
  );
}

/** `resuming` is true when a regrade was cut short, so that asking for it again does not start it over. */
export async function settle(
  results: string,
  requested: RequestedTerms,
  frozen?: Terms,
  resuming?: boolean,
): Promise<Settled> {
  const { game, gameSource, seed, settings, download, sandbox } = requested;
  const tests = requested.tests === undefined ? (frozen?.tests ?? null) : requested.tests || null;
  const suite = await suiteFor(results, requested, tests, frozen);
  const tools = requested.readsRubricFiles
    ? await readRubricFiles(settings.rubric.command?.files ?? [])
    : undefined;
  const terms: Terms = {
    ...({ version: 1, game: game.name, gameSource, seed, settings, tests } as const),
    suite: suiteHash(suite),
    tools: tools ? rubricFilesHash(tools) : (frozen?.tools ?? rubricFilesHash(new Map())),
    round: frozen?.round ?? 0,
    download,
    sandbox,
  };
  if (!frozen) return { terms, suite, tools, differences: [] };

  const differences = differencesBetween(frozen, terms);
  if (differences.length > 0 && !requested.regrade) {
    throw new UsageError(
      [
        `${results} was graded on other terms, which are frozen:`,
        ...differences.map((line) => `  ${line}`),
        'Leave those settings out to keep the frozen ones, or add --regrade.',
      ].join('\n'),
    );
  }
  const again = requested.regrade && !resuming && differences.length === 0;
  return { terms: { ...terms, round: terms.round + Number(again) }, suite, tools, differences };
}

function differencesBetween(before: Terms, after: Terms): string[] {
  const view = ({ seed, settings }: Terms): object => ({ seed, ...bearingOnGrades(settings) });
  return [
    ...differencesOf(view(before), view(after)),
    ...(before.suite === after.suite && !before.tests === !after.tests ? [] : ['other cases or answers']),
    ...(before.tools === after.tools ? [] : ['other files for the rubric command']),
  ];
}
