/** A teacher's wrong programs as suspects. One is open at a time, so a whole class of them fits in memory. */

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { failingAt, UsageError } from '../../base/errors.ts';
import { streamSuite, suiteRequest } from '../../cases/suite.ts';
import { openSubmission } from '../../check/open.ts';
import type { Game } from '../../model/game.ts';
import type { AnswerSource, Program, Runner } from '../../model/program.ts';
import type { Settings } from '../../model/settings.ts';
import { ArchiveError } from '../../programs/archives/listing.ts';
import { isClutter } from '../../programs/archives/names.ts';
import { withUnpacked } from '../../programs/archives/unpack.ts';
import { type Breach, breachOf, type Examined, type Suspect, type SuspectName, type Trial } from './trial.ts';

export interface RunningProgram<Case> extends Suspect<Case> {
  /** Like `breaks`, as a judge would run it: a new process per case. */
  confirm(trials: readonly Trial<Case>[]): Promise<(Breach | undefined)[]>;
  readonly program: Pick<Program, 'pace' | 'slowDown'>;
}

export interface WrongProgram<Case> {
  readonly name: SuspectName;
  /** Compiles it and keeps it for as long as `use` runs. Undefined when it cannot be run. */
  open<Result>(use: (running: RunningProgram<Case>) => Promise<Result>): Promise<Result | undefined>;
}

export interface ProgramsRequest<Case> {
  readonly game: Game<Case>;
  readonly settings: Settings;
  readonly runner: Runner;
  warn(message: string): void;
}

function wrongProgram<Case>(request: ProgramsRequest<Case>, folder: string, id: string): WrongProgram<Case> {
  const { game, settings, runner } = request;
  const name: SuspectName = { kind: 'program', id, rule: null, sentence: `The program ${id}.` };
  const judgedBy =
    (source: AnswerSource) =>
    async (trials: readonly Trial<Case>[]): Promise<(Breach | undefined)[]> =>
      (await source.answer(trials.map(({ input }) => input))).map(({ status, output }, index) =>
        breachOf(
          game,
          trials[index] as Trial<Case>,
          status === 'answered' ? output : null,
          settings.readings,
        ),
      );
  const suite = streamSuite(game, suiteRequest(0, settings));
  const skip = (why: string): undefined => {
    request.warn(`skipped ${join(folder, id)}: ${why}`);
  };
  return {
    name,
    open: (use) =>
      withUnpacked(join(folder, id), async (path) => {
        const opened = await openSubmission({ game, settings, suite, runner, path });
        if (opened.status !== 'ready') {
          return skip(opened.status === 'compile-error' ? 'it does not compile' : opened.messages);
        }
        const { program } = opened;
        const running = { name, program, breaks: judgedBy(program.search), confirm: judgedBy(program.fresh) };
        return use(running).finally(() => program.close());
      }).catch((error: unknown) => {
        if (error instanceof ArchiveError) return skip(error.message);
        throw error;
      }),
  };
}

/** Each file, folder or archive in `folder` is one program. */
export async function wrongPrograms<Case>(
  folder: string,
  request: ProgramsRequest<Case>,
): Promise<WrongProgram<Case>[]> {
  const names = await readdir(folder).catch(failingAt(folder));
  const entries = names.filter((name) => !isClutter(name) && !name.startsWith('.')).sort();
  if (entries.length === 0) throw new UsageError(`${folder}: holds no programs`);
  return entries.map((entry) => wrongProgram(request, folder, entry));
}

/** So many failures of a quick run are repeated in fresh processes before the rest are believed. */
const CONFIRMED = 3;

/** Stops at a time-out. A quick way of running that misleads is given up for a slower one. */
export async function confirmedBreaches<Case>(
  running: RunningProgram<Case>,
  trials: readonly Trial<Case>[],
): Promise<(Breach | undefined)[]> {
  const breaches = await running.breaks(trials);
  const leads = trials.filter((_, index) => breaches[index]).slice(0, CONFIRMED);
  if ((await running.confirm(leads)).every(Boolean)) return breaches;
  const slower = running.program.slowDown('a failure did not repeat in a fresh process');
  return slower ? confirmedBreaches(running, trials) : running.confirm(trials);
}

/** `breaches` stands for the first of `cases`. What was known of this suspect is dropped. */
export function withBreaches<Each extends Examined<unknown>>(
  cases: readonly Each[],
  name: SuspectName,
  breaches: readonly (Breach | undefined)[],
): Each[] {
  return cases.map((each, index) => {
    const breach = breaches[index];
    if (!breach && !each.catches.has(name)) return each;
    const others = [...each.catches].filter(([suspect]) => suspect !== name);
    return { ...each, catches: new Map(breach ? [...others, [name, breach]] : others) };
  });
}

/** Runs each program on the tests. One that is listed as caught has failed a test in a process of its own. */
export async function proveCatches<Case, Each extends Examined<Case>>(
  tests: readonly Each[],
  programs: readonly WrongProgram<Case>[],
): Promise<readonly Each[]> {
  let proven = tests;
  for (const { name, open } of programs) {
    proven = withBreaches(proven, name, (await open((running) => confirmedBreaches(running, tests))) ?? []);
  }
  return proven;
}
