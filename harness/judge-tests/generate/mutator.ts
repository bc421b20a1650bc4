/** Builds and runs edited copies of the solution, so that those which hang or flood cost little. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { withScratch } from '../../base/scratch.ts';
import type { BuildOptions, Program } from '../../model/program.ts';
import type { Run } from '../../model/run.ts';
import { limitsOf } from '../../model/settings.ts';
import { type Edit, withEdit } from '../../source/edit.ts';
import type { Source } from '../../source/source.ts';
import type { Candidate, SuspectName } from './candidate.ts';
import { mutantName } from './mutant-name.ts';
import { asSuspect, type OpenProgram, type ProgramsRequest, type WrongProgram } from './wrong-programs.ts';

type Failures<Case> = (Run<Case> | undefined)[];

/** A mutant is first given little time. Running out of it counts only on a case where the solution needs far less. */
const SECONDS = { hasty: 0.3, quick: 0.06, patient: Infinity };
/** Cases run before it is seen whether the mutant floods its output or its memory, which is slow. */
const FIRST_CASES = 4;
/** The solution's first try may pay for its start, or for a busy machine. */
const TRIES = 3;
const ZEROED = '-ftrivial-auto-var-init=zero';

class TooHasty extends Error {}

export class Mutator<Case> {
  private readonly inTurn: LimitFunction;
  private flags: BuildOptions['flags'];
  /** By the time limit and the input. */
  private readonly passed = new Map<string, Promise<boolean | undefined>>();

  constructor(
    private readonly request: ProgramsRequest<Case>,
    private readonly sources: readonly Source[],
    jobs: number,
  ) {
    this.inTurn = pLimit(jobs);
  }

  /** A variable that a mutant leaves unset then holds the same in every run, where the compiler can see to that. */
  async settleFlags(): Promise<void> {
    const own = this.request.settings.compilerFlags;
    this.flags = { ...own, c: [...(own?.c ?? []), ZEROED], 'c++': [...(own?.['c++'] ?? []), ZEROED] };
    if (!(await this.compiles(undefined).catch(() => false))) this.flags = own;
  }

  async compiles(edit: Edit | undefined): Promise<boolean> {
    return (await this.inTurn(() => this.withProgram(edit, SECONDS.hasty, async () => true))) ?? false;
  }

  mutant(edit: Edit, number: number): WrongProgram<Case> {
    const name = mutantName(edit, number, this.sources.find(({ name }) => name === edit.file) as Source);
    let seconds = SECONDS.hasty;
    const attempt: WrongProgram<Case>['open'] = (use) =>
      this.withProgram(edit, seconds, (program) =>
        use(this.sparing(asSuspect(this.request, name, program), seconds)),
      ).catch((error) => {
        if (!(error instanceof TooHasty)) throw error;
        seconds = SECONDS.patient;
        return attempt(use);
      });
    return { name, open: (use) => this.inTurn(() => attempt(use)) };
  }

  /** Without an edit, the solution itself. Undefined when it does not compile. */
  private withProgram<Result>(
    edit: Edit | undefined,
    seconds: number,
    use: (program: Program) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { runner, game, settings } = this.request;
    const limits = { ...limitsOf(settings), seconds: Math.min(settings.timeLimit, seconds) };
    return withScratch(async (path) => {
      for (const { name, text } of this.sources) {
        await mkdir(dirname(join(path, name)), { recursive: true });
        await writeFile(join(path, name), edit?.file === name ? withEdit(text, edit) : text);
      }
      const opened = await runner.open({
        path,
        contract: game.contract,
        limits,
        cold: settings.cold,
        build: { flags: this.flags },
      });
      return opened.status === 'ready'
        ? use(opened.program).finally(() => opened.program.close())
        : undefined;
    });
  }

  private solutionPasses(
    test: Candidate<Case>,
    seconds: number,
    name: SuspectName,
  ): Promise<boolean | undefined> {
    const passes = async (program: Program): Promise<boolean> => {
      const { failures } = asSuspect(this.request, name, program);
      for (let tries = 0; tries < TRIES; tries++) if (!(await failures([test]))[0]) return true;
      return false;
    };
    const key = `${seconds} ${test.input}`;
    const known = this.passed.get(key) ?? this.withProgram(undefined, seconds, passes);
    this.passed.set(key, known);
    return known;
  }

  /** Stops early at a limit, and has only its first failure repeated in a new process. */
  private sparing(running: OpenProgram<Case>, seconds: number): OpenProgram<Case> {
    const { name } = running;
    const failures = async (cases: readonly Candidate<Case>[]): Promise<Failures<Case>> => {
      const runs = await running.failures(cases.slice(0, FIRST_CASES));
      if (!runs.some((run) => run?.outcome.status.endsWith('-limit')))
        runs.push(...(await running.failures(cases.slice(FIRST_CASES))));
      const late = cases[runs.findIndex((run) => run?.outcome.status === 'time-limit')];
      if (late && seconds === SECONDS.hasty && !(await this.solutionPasses(late, SECONDS.quick, name)))
        throw new TooHasty();
      return runs;
    };
    const holds = async (test: Candidate<Case>): Promise<boolean> => {
      // A recorded answer may be one that the solution does not give.
      if (
        this.request.game.tests?.has(test.input) &&
        !(await this.solutionPasses(test, SECONDS.patient, name))
      )
        return false;
      return (await running.repeated(test)) !== undefined;
    };
    const confirmed = async (cases: readonly Candidate<Case>[]): Promise<Failures<Case>> => {
      const runs = await failures(cases);
      for (const [at, run] of runs.entries()) {
        if (run && (await holds(cases[at] as Candidate<Case>))) break;
        runs[at] = undefined;
      }
      // A time-out that was not repeated has cut the run short.
      const isCut = runs.length < cases.length && !runs.some(Boolean);
      return isCut ? [...runs, ...(await confirmed(cases.slice(runs.length)))] : runs;
    };
    return { ...running, failures, confirmed };
  }
}
