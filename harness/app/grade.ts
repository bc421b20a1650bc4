import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { UsageError } from '../base/errors.ts';
import { locateCorpus } from '../cases/corpus/location.ts';
import { inputsOf } from '../cases/corpus/store.ts';
import type { Appeal } from '../class/grading/appeal.ts';
import { replayAppeal } from '../class/grading/appeal.ts';
import type { Change } from '../class/grading/changes.ts';
import { readTerms } from '../class/grading/frozen.ts';
import { gradeClass } from '../class/grading/grade.ts';
import type { ClassResults } from '../class/grading/results.ts';
import { resultsIn } from '../class/grading/results.ts';
import type { Game } from '../model/game.ts';
import { lateSchema } from '../model/late.ts';
import type { FeedbackLevel, OwnPath, Settings } from '../model/settings.ts';
import { OWN_PATHS, randomSeed, settingsSchema } from '../model/settings.ts';
import { publish } from '../report/publish.ts';
import { shortComment as comment } from '../report/text/feedback.ts';
import { kindSentence } from '../report/wording.ts';
import type { LocateOptions, RunOptions, ScoreOptions } from './options.ts';
import {
  callback,
  checkOptions,
  corpusOf,
  LOCATE_OPTIONS,
  pathOrFalse,
  SCORE_OPTIONS,
  settingsOf,
  warnerOf,
} from './options.ts';
import type { SuiteOptions } from './running.ts';
import { jobsOf, SUITE_OPTIONS, withRunner } from './running.ts';

export interface GradeOptions extends SuiteOptions, ScoreOptions, LocateOptions {
  /** The results folder. Its first run freezes the cases and the settings. */
  readonly out: string;
  readonly regrade?: boolean;
  /** With `regrade`: the cases that the guided search found in single submissions join everybody's. */
  readonly addFound?: boolean;
  readonly feedback?: FeedbackLevel;
  readonly assignment?: string;
  readonly playUrl?: string;
  /** Paths. `false` forgets the one given earlier. */
  readonly roster?: string | false;
  readonly adjustments?: string | false;
  readonly worksheet?: string | false;
  readonly extensions?: string | false;
  readonly starter?: string | false;
  /** Shares may be written as "10%". Each part that is given replaces that of the settings. */
  readonly late?: {
    readonly deadline?: string;
    readonly grace?: string;
    readonly perDay?: number | string;
    readonly cap?: number | string;
  };
  /** Told what is about to be graded. */
  log?(line: string): void;
  progress?(done: number, total: number): void;
}

export interface GradeResult extends ClassResults {
  /** The submissions that had to be run this time. */
  readonly judged: number;
  /** Against the results that were there before. */
  readonly changes: readonly Change[];
  readonly regraded: boolean;
  readonly warnings: readonly string[];
  /** The course site that the download is from. */
  readonly site: string | null;
  /** The zips of feedback in the results folder. */
  readonly feedbackZips: readonly string[];
}

const { feedback, playUrl } = settingsSchema.shape;
const OPTIONS = {
  ...SUITE_OPTIONS,
  ...SCORE_OPTIONS,
  ...LOCATE_OPTIONS,
  ...{ regrade: z.boolean(), addFound: z.boolean(), feedback, playUrl, assignment: z.string() },
  ...Object.fromEntries(OWN_PATHS.map((name) => [name, pathOrFalse])),
  ...{ late: lateSchema, log: callback, progress: callback },
};

/** Paths are made absolute, since a later run may start in another folder. */
export async function classSettings(
  game: Game,
  options: Partial<GradeOptions>,
  frozen?: Settings,
): Promise<Settings> {
  const { roster, adjustments, worksheet, extensions, starter, assignment, late, ...others } = options;
  const settings = await settingsOf(game, others, frozen);
  const besideSettings = (path: string): string => resolve(dirname(options.settings ?? '.'), path);
  const pathOf = (name: OwnPath): string | undefined => {
    const [given, set] = [options[name], settings[name]];
    if (given !== undefined) return given === false ? undefined : resolve(given);
    return set === undefined ? frozen?.[name] : besideSettings(set);
  };
  const { command } = settings.rubric;
  const changes = Object.entries(late ?? {}).filter(([, value]) => value !== undefined);
  return settingsSchema.parse({
    ...settings,
    rubric: {
      ...settings.rubric,
      command: command && { ...command, files: command.files.map(besideSettings) },
    },
    assignment: assignment || (settings.assignment ?? frozen?.assignment),
    playUrl: settings.playUrl ?? frozen?.playUrl,
    encoding: settings.encoding ?? frozen?.encoding,
    ...Object.fromEntries(OWN_PATHS.map((name) => [name, pathOf(name)])),
    late: changes.length > 0 ? { ...settings.late, ...Object.fromEntries(changes) } : settings.late,
  });
}

/** Grades a class's download, and writes the reports and the gradebook files. It adds nothing to the corpus. */
export async function grade(game: Game, path: string, options: GradeOptions): Promise<GradeResult> {
  checkOptions(options, OPTIONS, { out: z.string() });
  const { out, regrade = false, tests, log = () => {}, progress = () => {} } = options;
  const warn = warnerOf(options);
  const frozen = await readTerms(out);
  if (frozen && frozen.game !== game.name)
    throw new UsageError(`${out} holds results for ${frozen.game}; choose another --out`);
  if (options.addFound && !(regrade && frozen))
    throw new UsageError(
      '--add-found changes the cases of a graded class, so it needs --regrade and earlier results',
    );
  const readsCorpus = !frozen || (regrade && options.corpus !== undefined);
  const requested = {
    game,
    seed: options.seed ?? frozen?.seed ?? randomSeed(),
    settings: await classSettings(game, options, frozen?.settings),
    download: resolve(path),
    // `off` holds for one run only.
    sandbox: options.sandbox === 'off' ? 'prefer' : (options.sandbox ?? frozen?.sandbox ?? 'require'),
    tests: tests && resolve(tests),
    saved: readsCorpus ? inputsOf((await corpusOf(game, options)).entries) : undefined,
    readsRubricFiles: options.settings !== undefined,
    regrade,
    addFound: options.addFound,
    warn,
  } as const;
  const own = [options.settings, tests || frozen?.tests, locateCorpus(options.corpus).save];
  const request = {
    results: out,
    requested,
    frozen,
    jobs: jobsOf(options),
    progress,
    log,
    ownFiles: own.flatMap((each) => each || []),
  };
  const { report, judged, changes, regraded, site, returns } = await withRunner(
    options,
    (runner) => gradeClass({ ...request, runner, comment, publish: (graded) => publish(out, game, graded) }),
    requested.sandbox,
  );
  const { warnings, doubtfulCases, doubtfulKinds } = report;
  for (const message of warnings) warn(message);
  for (const each of doubtfulKinds)
    warn(`${kindSentence(each)} To rule those out, ${each.how}: ${each.line}`);
  for (const { failed, ran } of doubtfulCases.slice(0, doubtfulKinds.length > 0 ? 0 : 1))
    warn(`${failed} of ${ran} programs fail one case, so the assignment may be at fault; see the report`);
  const feedbackZips = [...new Set(returns.map(({ zip }) => zip))];
  return { ...resultsIn(report), judged, changes, regraded, warnings, site, feedbackZips };
}

export interface AppealOptions extends Pick<RunOptions, 'sandbox' | 'jobs' | 'warn'> {
  /** The download, if it has moved. */
  readonly class?: string;
}

/** Judges one student again on the frozen terms. */
export async function appeal(
  game: Game,
  results: string,
  id: string,
  options: AppealOptions,
): Promise<Appeal> {
  const terms = await readTerms(results);
  if (!terms) throw new UsageError(`${results}: not a results folder of antlion grade`);
  if (game.name !== terms.game) throw new UsageError(`${results} holds results for ${terms.game}`);
  if (terms.scoring === undefined)
    warnerOf(options)(
      'these grades may be from release 0.1.0, which scored in another way, so the replay can differ for that alone',
    );
  const download = options.class ?? terms.download;
  return withRunner(
    options,
    (runner) => replayAppeal({ results, id, game, terms, download, runner }),
    terms.sandbox,
  );
}
