import { z } from 'zod';
import { UsageError } from '../base/errors.ts';
import { plural } from '../base/text.ts';
import { inputsOf } from '../cases/corpus/store.ts';
import { searchedSuite } from '../cases/searched-suite.ts';
import { collected } from '../cases/suite.ts';
import { checkDestination, writeBundle } from '../judge-tests/export/write-bundle.ts';
import { chooseKitCases, tasksNeedingJudge } from '../kit/choose.ts';
import { kitFiles } from '../kit/files.ts';
import { type Recorded, recordPart } from '../kit/record.ts';
import type { Exercise, Game } from '../model/game.ts';
import { settingsFor, splitInput } from '../model/lab.ts';
import { chosenTasks } from '../model/parts.ts';
import { randomSeed, type Settings } from '../model/settings.ts';
import { coverageSentence, reachLines } from '../report/text/coverage.ts';
import { checkOptions, corpusOf, SCORE_OPTIONS, type ScoreOptions, settingsOf, warnerOf } from './options.ts';
import { withRunner } from './running.ts';
import { SUSPECT_OPTIONS, type SuspectOptions, withSuspects } from './suspects.ts';

export interface KitOptions extends SuspectOptions, ScoreOptions {
  /** A folder, or a file that ends in `.zip`. */
  readonly out: string;
  /** Cases for each exercise. */
  readonly count?: number;
  /** The assignment's checker does not give the solution away, and goes into the kit. */
  readonly withChecker?: boolean;
}

export interface KitPartSummary {
  /** Null outside a lab. */
  readonly exercise: string | null;
  readonly cases: number;
  /** The known mistakes, wrong programs and mutants that the cases were held against, and how many of them they catch. */
  readonly suspects: number;
  readonly caught: number;
  /** The same in sentences, with what the teacher has to know. */
  readonly notes: readonly string[];
}

export interface KitSummary {
  readonly schema: 1;
  readonly game: string;
  /** Grading with this seed uses none of the kit's cases but the examples. */
  readonly seed: number;
  readonly parts: readonly KitPartSummary[];
}

export const KIT_CASES = 130;

interface Part {
  readonly game: Game;
  readonly settings: Settings;
  readonly secret: ReadonlySet<string>;
  readonly exercise?: Pick<Exercise, 'id' | 'file'>;
}

async function partsOf(game: Game, seed: number, options: KitOptions): Promise<Part[]> {
  const settings = await settingsOf(game, options);
  const saved = inputsOf((await corpusOf(game, options)).entries);
  const graded = await withRunner({ ...options, warn() {} }, async (runner) =>
    (await collected((await searchedSuite(game, runner, seed, settings, saved)).suite)).map(
      ({ input }) => input,
    ),
  );
  if (!game.exercises) return [{ game, settings, secret: new Set(graded) }];
  return game.exercises
    .filter(({ id }) => chosenTasks(game, settings.tasks).includes(id))
    .map((exercise) => ({
      game: exercise.game,
      settings: settingsFor(exercise, settings),
      secret: new Set(graded.map(splitInput).flatMap(([id, input]) => (id === exercise.id ? input : []))),
      exercise: { id: exercise.id, file: exercise.file },
    }));
}

function judgeWarning({ title, tasks, problem }: Game, needing: readonly string[]): string {
  const where = tasks.length > 1 ? `${title} (${needing.join(', ')})` : title;
  const way = problem?.checker ? '; if your checker does not, --with-checker ships it' : '';
  return `cases of ${where} with several right answers are left out, since their judge may give the solution away${way}`;
}

async function makePart(
  { game, settings, secret, exercise }: Part,
  options: KitOptions & { readonly seed: number },
): Promise<(Recorded & { readonly summary: KitPartSummary }) | undefined> {
  const warn = warnerOf(options);
  const { seed, count = KIT_CASES } = options;
  const hasChecker = options.withChecker === true && game.problem?.checker !== undefined;
  const needing = hasChecker ? { some: [], all: [] as string[] } : tasksNeedingJudge(game, settings.tasks);
  if (needing.some.length > 0) warn(judgeWarning(game, needing.some));
  const tasks = chosenTasks(game, settings.tasks).filter((task) => !needing.all.includes(task));
  if (tasks.length === 0) return undefined;
  const chosen = await withSuspects(game, settings, options, (found) =>
    chooseKitCases(game, { ...found, seed, count, tasks, pins: settings.readings, secret, hasChecker }),
  );
  const recorded = await recordPart({ game, settings, tests: chosen.tests, exercise, hasChecker });
  if (settings.waive && !game.marking)
    warn(`a kit compares whole answers, so it may still fail a program for ${settings.waive.join(' or ')}`);
  const notes = [
    coverageSentence(chosen),
    reachLines(chosen),
    chosen.tests.length < count ? 'There are no more cases that grading does not use.' : [],
    recorded.shipped.length > 0
      ? `Students can read ${plural(recorded.shipped.length, 'file')} of yours: ${recorded.shipped.join(', ')}.`
      : [],
  ].flat();
  const { suspects, missed, tests } = chosen;
  const counts = { cases: tests.length, suspects: suspects.length, caught: suspects.length - missed.length };
  return { ...recorded, summary: { exercise: exercise?.id ?? null, ...counts, notes } };
}

/** Writes what students check themselves with: recorded cases, and no solution. */
export async function kit(game: Game, options: KitOptions): Promise<KitSummary> {
  const own = { count: z.int().min(1).max(2000), withChecker: z.boolean(), ...SCORE_OPTIONS };
  checkOptions(options, { ...SUSPECT_OPTIONS, ...own }, { out: z.string() });
  const { out: path, force = false, seed = randomSeed() } = options;
  await checkDestination({ path, force });
  const made = [];
  for (const part of await partsOf(game, seed, options))
    made.push(await makePart(part, { ...options, seed }));
  const parts = made.flatMap((each) => each ?? []);
  if (parts.length === 0) throw new UsageError(`no case of ${game.title} is left, so no kit was written`);
  await writeBundle({ path, force }, { files: await kitFiles(game.title, parts), notes: [] });
  return { schema: 1, game: game.name, seed, parts: parts.map(({ summary }) => summary) };
}
