import { z } from 'zod';
import { UsageError } from '../base/errors.ts';
import { plural } from '../base/text.ts';
import { inputsOf } from '../cases/corpus/store.ts';
import type { Bundle } from '../judge-tests/export/bundle.ts';
import type { Exporter, Format } from '../judge-tests/export/formats.ts';
import { FORMAT_NAMES, FORMATS, nameWarnings } from '../judge-tests/export/formats.ts';
import type { Manifest, TestsRecord } from '../judge-tests/export/manifest.ts';
import { testsRecord, withManifest } from '../judge-tests/export/manifest.ts';
import { checkDestination, writeBundle } from '../judge-tests/export/write-bundle.ts';
import { chooseTests } from '../judge-tests/generate/choose-tests.ts';
import type { Game } from '../model/game.ts';
import { refuseLab } from '../model/lab.ts';
import { chosenTasks } from '../model/parts.ts';
import { randomSeed } from '../model/settings.ts';
import {
  coverageSentence,
  missWarnings,
  reachLines,
  survivorLines,
  unreachedLines,
} from '../report/text/coverage.ts';
import { classSettings } from './grade.ts';
import {
  callback,
  checkNamedCorpus,
  checkOptions,
  corpusOf,
  SCORE_OPTIONS,
  type ScoreOptions,
  warnerOf,
} from './options.ts';
import type { SuspectOptions } from './suspects.ts';
import { SUSPECT_OPTIONS, withSuspects } from './suspects.ts';

export interface GenerateOptions extends SuspectOptions, ScoreOptions {
  /** A folder, or a file that ends in `.zip` or `.kpp`. */
  readonly out: string;
  /** How many tests, or cases for an autograder. */
  readonly count?: number;
  readonly format?: Format;
  /** Told what was written, a line at a time. */
  log?(line: string): void;
}

interface Made {
  readonly bundle: Bundle;
  readonly record?: TestsRecord;
  readonly what: string;
  readonly summary: readonly string[];
}

export const DEFAULT_COUNT = 60;

/** Writes judge tests that are chosen to catch the known mistakes, or an autograder. Gives the manifest. */
export async function generate(game: Game, options: GenerateOptions): Promise<Manifest> {
  const own = {
    count: z.int().min(1).max(10_000),
    format: z.enum(FORMAT_NAMES),
    ...SCORE_OPTIONS,
    log: callback,
  };
  checkOptions(options, { ...SUSPECT_OPTIONS, ...own }, { out: z.string() });
  const { out, format = 'plain', seed = randomSeed(), force = false, count = DEFAULT_COUNT } = options;
  const warn = warnerOf(options);
  const settings = await classSettings(game, { ...options, cases: options.count });
  const { tasks, readings } = settings;
  if ('ofTests' in FORMATS[format]) refuseLab(game, `--format ${format}`);
  const { entry, provided } = game.contract;
  const isCalled = entry?.kind === 'function' || (entry === undefined && provided !== undefined);
  if (isCalled && FORMATS[format].ignoresSpacing)
    throw new UsageError(
      `a ${format} judge runs each submission as a whole program by itself, which this assignment is not; use --format gradescope`,
    );
  await checkDestination({ path: out, force });

  async function make(exporter: Exporter): Promise<Made> {
    if ('ofTests' in exporter) {
      const chosen = await withSuspects(game, settings, { ...options, seed }, (found) =>
        chooseTests(game, {
          seed,
          count,
          isCountLoose: options.count === undefined,
          tasks,
          pins: readings,
          ...found,
        }),
      );
      const bundle = await exporter.ofTests({
        game,
        settings,
        tests: chosen.tests,
        failures: chosen.failures,
      });
      for (const message of missWarnings(chosen, count, format)) warn(message);
      if (settings.waive)
        warn(`a judge compares whole answers, so these tests still enforce ${settings.waive.join(' and ')}`);
      const record = testsRecord(chosen, bundle.inputPaths);
      const fewer =
        record.count < count ? 'No further distinct input could be found, so every one is a test.' : [];
      const summary = [
        fewer,
        coverageSentence(chosen),
        reachLines(chosen),
        unreachedLines(game, chosen, record.count),
        survivorLines(chosen),
      ].flat();
      return { bundle, record, what: plural(record.count, 'test'), summary };
    }
    const needless = options.wrong === undefined ? options.mutants && 'mutants' : 'wrong';
    if (needless)
      throw new UsageError(
        `an autograder runs a whole check, not chosen tests, so it takes no --${needless}`,
      );
    await checkNamedCorpus(options);
    const saved = inputsOf((await corpusOf(game, options)).entries);
    const summary = `It runs each submission on ${plural(settings.cases, 'case')}, or ${Math.min(settings.cases, settings.slowCases)} if it starts slowly.`;
    return {
      bundle: await exporter.ofTerms({ game, settings, saved }),
      what: 'an autograder',
      summary: [summary],
    };
  }
  const made = await make(FORMATS[format]);
  const terms = { game: game.name, format, seed, tasks: chosenTasks(game, tasks), readings };
  const { manifest, ...bundle } = withManifest(made.bundle, terms, made.record);
  await writeBundle({ path: out, force }, bundle);

  for (const message of nameWarnings(format, out)) warn(message);
  const headline = `Wrote ${made.what} to ${out} (${game.title}, ${format}, seed ${seed}).`;
  for (const line of [headline, ...made.summary, ...bundle.notes.map((note) => `Note: ${note}`)])
    options.log?.(line);
  return manifest;
}
