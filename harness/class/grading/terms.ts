/** Settles the terms of a run: new ones the first time, the frozen ones afterwards, others only in a regrade. */

import { UsageError } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import { readTests } from '../../cases/given-tests.ts';
import { unreachedSentence } from '../../cases/guided/solution.ts';
import { parseCase } from '../../cases/read-case.ts';
import { searchedSuite } from '../../cases/searched-suite.ts';
import { collected } from '../../cases/suite.ts';
import type { TestCase } from '../../model/case.ts';
import type { Game } from '../../model/game.ts';
import type { Runner } from '../../model/program.ts';
import { type RubricFiles, readRubricFiles, withBareFiles } from '../../model/rubric.ts';
import { type Settings, withoutOwnPaths } from '../../model/settings.ts';
import { readFrozenCases, rubricFilesHash, suiteHash, type Terms } from './frozen.ts';
import { type ClassResults, foundInputs } from './results.ts';

/** What this command line asks for. Whatever it leaves out comes from the frozen terms. */
export interface RequestedTerms extends Pick<Terms, 'seed' | 'settings' | 'download' | 'sandbox'> {
  readonly game: Game;
  readonly tests?: string | false;
  /** Inputs from the corpus, for a suite that is built anew. */
  readonly saved?: readonly string[];
  /** False when the rubric's files are to come from their frozen copies. */
  readonly readsRubricFiles: boolean;
  readonly regrade: boolean;
  /** The cases that the guided search found in single submissions join everybody's. */
  readonly addFound?: boolean;
  warn(message: string): void;
}

interface Settling extends RequestedTerms {
  readonly runner: Runner;
}

export interface Settled {
  readonly terms: Terms;
  readonly suite: readonly TestCase[];
  readonly tools?: RubricFiles;
  /** How the terms differ from the frozen ones, a line each. */
  readonly differences: readonly string[];
}

const REVISED = 'a changed assignment';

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
  const { feedback, assignment, playUrl, encoding, locate, rubric, ...rest } = withoutOwnPaths(settings);
  return { ...rest, rubric: withBareFiles(rubric) };
}

/** Saved results are filed under these, so a change of terms makes stale exactly what it bears on. */
export function keysOf({ settings, suite, seed, round, tools }: Terms): { check: string; rubric: string } {
  const { points, late, rubric, ...judging } = bearingOnGrades(settings);
  const key = (value: unknown): string => hashOf([JSON.stringify(flattened(value))]);
  return { check: key({ judging, suite, seed, round }), rubric: `rubric-${key({ rubric, tools, round })}` };
}

function differencesOf(before: object, after: object): string[] {
  const [was, is] = [new Map(flattened(before)), new Map(flattened(after))];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((name) => was.get(name) !== is.get(name))
    .map((name) => `${name}: ${was.get(name) ?? 'not set'} -> ${is.get(name) ?? 'not set'}`);
}

async function newSuite(
  requested: Settling,
  tests: string | null,
  saved: readonly string[],
): Promise<TestCase[]> {
  const { game, seed, settings } = requested;
  if (tests !== null) return readTests(game, tests, settings, requested.warn);
  const searched = await searchedSuite(game, requested.runner, seed, settings, saved);
  const unreached = unreachedSentence(searched);
  if (unreached) requested.warn(unreached);
  return collected(searched.suite);
}

/** A teacher may have mended their own solution since, and nobody may be held to its old answers. */
function withCurrentAnswers(
  game: Game,
  suite: readonly TestCase[],
  { settings: { readings }, revision }: Terms,
): Promise<TestCase[]> {
  return Promise.all(
    suite.map(async (test) => {
      // The test may be gone, with its answer. The change is then refused by name.
      if (game.revision !== revision && test.groups) return test;
      const instance = parseCase(game, test.input, 'a frozen case (grade into a new folder)');
      const expected = await game.solve(instance, readings);
      return game.judge(instance, test.expected, readings, expected).right ? test : { ...test, expected };
    }),
  );
}

function differsInTests({ settings: was }: Terms, { settings: is }: RequestedTerms): boolean {
  return differencesOf({ tasks: was.tasks, ...was.readings }, { tasks: is.tasks, ...is.readings }).length > 0;
}

/** Release 0.1.0 kept no revision. Its results show a change where an answer that they refused is now right. */
function wasRevised(game: Game, frozen: Terms, before: ClassResults | undefined): boolean {
  if (frozen.revision !== undefined || game.revision === undefined) return frozen.revision !== game.revision;
  return (before?.submissions ?? []).some(({ failures, readings }) =>
    failures.some(({ verdict, rule, input, actual, expected, related }) => {
      if (verdict !== 'wrong-answer' || rule === null || related.length > 0) return false;
      return game.judge(parseCase(game, input, 'a graded case'), actual, readings, expected).right;
    }),
  );
}

async function suiteFor(
  results: string,
  requested: Settling,
  tests: string | null,
  { frozen, before }: Earlier,
): Promise<TestCase[]> {
  if (!frozen) return newSuite(requested, tests, requested.saved ?? []);
  const suite = await readFrozenCases(results, frozen);
  // A regrade draws the cases again, which gives the same ones unless the seed, the settings or a generator changed.
  const isDrawnAgain = requested.regrade && (tests === null || differsInTests(frozen, requested));
  if (!requested.tests && !isDrawnAgain) return withCurrentAnswers(requested.game, suite, frozen);
  const saved = requested.saved ?? suite.flatMap((each) => (each.source === 'saved' ? each.input : []));
  return newSuite(requested, tests, [...saved, ...(requested.addFound ? foundInputs(before) : [])]);
}

export interface Earlier {
  readonly frozen: Terms | undefined;
  readonly before: ClassResults | undefined;
  /** A regrade was cut short, so asking for it again does not start it over. */
  readonly resuming: boolean;
}

export async function settle(results: string, requested: Settling, earlier: Earlier): Promise<Settled> {
  const { frozen, before, resuming } = earlier;
  const { game, seed, settings, download, sandbox } = requested;
  const tests = requested.tests === undefined ? (frozen?.tests ?? null) : requested.tests || null;
  const suite = await suiteFor(results, requested, tests, earlier);
  const tools = requested.readsRubricFiles
    ? await readRubricFiles(settings.rubric.command?.files ?? [])
    : undefined;
  const terms: Terms = {
    ...({
      version: 1,
      game: game.name,
      gameSource: game.path ?? game.name,
      revision: game.revision,
      scoring: !frozen || requested.regrade ? 'by-rule' : frozen.scoring,
      seed,
      settings,
      tests,
    } as const),
    suite: suiteHash(suite),
    tools: tools ? rubricFilesHash(tools) : (frozen?.tools ?? rubricFilesHash(new Map())),
    round: frozen?.round ?? 0,
    download,
    sandbox,
  };
  if (!frozen) return { terms, suite, tools, differences: [] };

  const revised = wasRevised(game, frozen, before);
  const differences = [...(revised ? [REVISED] : []), ...differencesBetween(frozen, terms)];
  if (differences.length > 0 && !requested.regrade) {
    throw new UsageError(
      [
        `${results} was graded on other terms, which are frozen:`,
        ...differences.map((line) => `  ${line}`),
        `${revised ? 'Restore the assignment' : 'Leave those settings out'} to keep the frozen ones, or add --regrade.`,
      ].join('\n'),
    );
  }
  if (!requested.regrade && frozen.revision !== terms.revision)
    requested.warn(
      'the earlier results do not say which version of the assignment gave them; if you have changed it since, add --regrade',
    );
  const isUnknown = frozen.revision !== terms.revision || frozen.scoring !== terms.scoring;
  const again = requested.regrade && (isUnknown || (!resuming && differences.length === 0));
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
