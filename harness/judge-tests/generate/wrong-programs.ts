/** A teacher's wrong programs as suspects. One is open at a time, so a whole class of them fits in memory. */

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { failingAt, UsageError } from '../../base/errors.ts';
import { streamSuite, suiteRequest } from '../../cases/suite.ts';
import { openSubmission } from '../../check/open.ts';
import type { Game } from '../../model/game.ts';
import type { Program, Runner } from '../../model/program.ts';
import type { Run } from '../../model/run.ts';
import { failsOutright, mayDiffer } from '../../model/run.ts';
import type { Settings } from '../../model/settings.ts';
import { ArchiveError } from '../../programs/archives/listing.ts';
import { isClutter } from '../../programs/archives/names.ts';
import { withUnpacked } from '../../programs/archives/unpack.ts';
import { ConfirmingRunner } from '../../programs/confirm.ts';
import type { Candidate } from './candidate.ts';
import { exportedRun, type Suspect, type SuspectName } from './candidate.ts';

export interface OpenProgram<Case> extends Suspect<Case> {
  /** Like `failures`, with the last word given to a new process. */
  confirmed: Suspect<Case>['failures'];
  /** Its failure on one case in a new process, if it fails there. */
  repeated(test: Candidate<Case>): Promise<Run<Case> | undefined>;
  isFast(): boolean;
}

export interface WrongProgram<Case> {
  readonly name: SuspectName;
  /** Absent for a mutant. */
  readonly path?: string;
  /** Compiles it and keeps it for as long as `use` runs. Undefined when it cannot be run. */
  open<Result>(use: (running: OpenProgram<Case>) => Promise<Result>): Promise<Result | undefined>;
}

export interface ProgramsRequest<Case> {
  readonly game: Game<Case>;
  readonly settings: Settings;
  readonly runner: Runner;
  warn(message: string): void;
}

/** So many failures of a quick run are repeated in new processes before the rest are believed. */
const CONFIRMED = 3;

export function asSuspect<Case>(
  { game, settings }: ProgramsRequest<Case>,
  name: SuspectName,
  program: Program,
): OpenProgram<Case> {
  type Ran = Run<Case> & { readonly test: Candidate<Case> };
  const runner = new ConfirmingRunner<Candidate<Case>, Ran>(program, {
    read: (test, outcome) => ({ ...exportedRun(game, test, outcome, settings.readings), test }),
    isWrong: failsOutright,
    mayDiffer: (first, second) =>
      (failsOutright(first) && failsOutright(second)) || mayDiffer(game, first, second),
  });
  const failed = (runs: readonly Ran[]): (Ran | undefined)[] =>
    runs.map((run) => (failsOutright(run) ? run : undefined));
  return {
    name,
    isFast: () => program.pace() === 'fast',
    failures: async (cases) => failed(await runner.search(cases)),
    repeated: async (test) => failed([await runner.freshOne(test)])[0],
    confirmed: (cases) =>
      runner.untilSettled(async () => {
        const runs = await runner.search(cases);
        const again = await runner.confirm(runs.filter(failsOutright).slice(0, CONFIRMED));
        if (runner.outdated) return undefined;
        return failed(again.every(failsOutright) && !runner.varied ? runs : await runner.fresh(cases));
      }),
  };
}

export function wrongProgram<Case>(
  request: ProgramsRequest<Case>,
  place: string,
  id: string,
): WrongProgram<Case> {
  const { game, settings, runner } = request;
  const name: SuspectName = { kind: 'program', id, rule: null, sentence: `The program ${id}.` };
  const suite = streamSuite(game, suiteRequest(0, settings));
  const skip = (why: string): undefined => {
    request.warn(`skipped ${place}: ${why}`);
  };
  return {
    name,
    path: place,
    open: (use) =>
      withUnpacked(place, async (path) => {
        // The teacher's programs need not be in a language that students may use.
        const opened = await openSubmission({
          game,
          settings: { ...settings, languages: undefined },
          suite,
          runner,
          path,
        });
        if (opened.status !== 'ready') {
          return skip(opened.status === 'compile-error' ? 'it does not compile' : opened.messages);
        }
        const { program } = opened;
        return use(asSuspect(request, name, program)).finally(() => program.close());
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
  return entries.map((entry) => wrongProgram(request, join(folder, entry), entry));
}

/** `failures` stands for the first of `cases`. What was known of this suspect is dropped. */
export function withFailures<Each extends Candidate<unknown>>(
  cases: readonly Each[],
  name: SuspectName,
  failures: readonly (Run | undefined)[],
): Each[] {
  return cases.map((each, index) => {
    const run = failures[index];
    if (!run && !each.catches.has(name)) return each;
    const others = [...each.catches].filter(([suspect]) => suspect !== name);
    return { ...each, catches: new Map(run ? [...others, [name, run.outcome]] : others) };
  });
}

/** Mutants wait for their turn by themselves, so that several can run at once. */
export async function openEach<Case, Result>(
  programs: readonly WrongProgram<Case>[],
  use: (running: OpenProgram<Case>) => Promise<Result>,
): Promise<(Result | undefined)[]> {
  const inTurn = pLimit(1);
  const results = programs.map(({ name, open }) =>
    name.kind === 'mutant' ? open(use) : inTurn(() => open(use)),
  );
  // None may still be running when a failure closes the runner.
  await Promise.allSettled(results);
  return Promise.all(results);
}

/** Runs each program on the tests. One that is listed as caught has failed a test in a process of its own. */
export async function proveCatches<Case, Each extends Candidate<Case>>(
  tests: readonly Each[],
  programs: readonly WrongProgram<Case>[],
): Promise<readonly Each[]> {
  const failures = await openEach(programs, (running) => running.confirmed(tests));
  return programs.reduce((proven, { name }, at) => withFailures(proven, name, failures[at] ?? []), tests);
}
