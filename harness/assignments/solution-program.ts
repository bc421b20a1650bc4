/** A solution that is a program. */

import pLimit from 'p-limit';
import { GameError, messageOf } from '../base/errors.ts';
import { Memo } from '../base/memo.ts';
import type { Limits, OpenRequest, Outcome, Runner, SandboxMode } from '../model/program.ts';
import type { Ran } from '../programs/confirm.ts';
import { ConfirmingRunner } from '../programs/confirm.ts';
import { createRunner } from '../programs/runner.ts';
import { gameFault, shownPath } from './fault.ts';

export interface SolutionRequest extends OpenRequest {
  readonly sandbox: SandboxMode;
  /** What the author sets to give it more time. */
  readonly limitName: string;
  /** A case that it gives no answer to is refused with `FailedCase`. Otherwise that is a fault of the assignment. */
  readonly mayFail?: boolean;
  /** Whether two answers to one case can both stand. */
  agree(input: string, first: string, second: string): boolean;
}

export class FailedCase extends Error {}

interface Question {
  readonly input: string;
  readonly resolve: (answer: string) => void;
  readonly reject: (error: unknown) => void;
}

type Solver = ConfirmingRunner<{ readonly input: string }, Ran<{ readonly input: string }>>;

export const ROOMY: Omit<Limits, 'seconds'> = { memoryMib: 1024, outputKib: 16_384 };
/** A solution that may fail is believed after so many failures, and after so many hangs it is given less time. */
const DOUBTED = 3;
const HASTY_SECONDS = 0.15;
const MAX_HANGS = 400;
const BATCH = 250;
/** A caller of the library need not close anything: an unused program closes itself. */
const IDLE_MS = 2000;
const running = new Set<SolutionProgram>();

/** Safe at any time: it waits for the answers under way, and a later question opens the program again. */
export async function closeSolutions(): Promise<void> {
  await Promise.all([...running].map((each) => each.close()));
}

export class SolutionProgram {
  private readonly answers = new Memo();
  private waiting: Question[] = [];
  private readonly inTurn = pLimit(1);
  private runner: Runner | undefined;
  private solver: Solver | undefined;
  private idle: NodeJS.Timeout | undefined;
  /** Questions that are already waiting must not each pay for the same hang. */
  private fault: GameError | undefined;
  private served = 0;
  private nextSample = 2;
  private readonly failures = new Memo();
  private failed = 0;
  private hangs = 0;

  constructor(private readonly request: SolutionRequest) {}

  /** Questions asked in one turn of the event loop go to the program together. */
  async answer(input: string): Promise<string> {
    const failure = this.failures.get(input);
    if (failure !== undefined) throw new FailedCase(failure);
    return (
      this.answers.get(input) ??
      new Promise((resolve, reject) => {
        if (this.waiting.push({ input, resolve, reject }) > 1) return;
        running.add(this);
        void this.inTurn(() => new Promise(setImmediate).then(() => this.serve()));
      })
    );
  }

  close(): Promise<void> {
    running.delete(this);
    return this.inTurn(async () => {
      const { runner, solver } = this;
      clearTimeout(this.idle);
      this.runner = this.solver = this.fault = undefined;
      await solver?.program.close();
      await runner?.close();
    });
  }

  private async serve(): Promise<void> {
    const questions = this.waiting.splice(0);
    clearTimeout(this.idle);
    try {
      if (this.fault) throw this.fault;
      for (const left = [...questions]; left.length > 0; ) {
        this.solver ??= await this.open();
        const outcomes = await this.outcomes(
          this.solver,
          left.slice(0, BATCH).map(({ input }) => input),
        );
        for (const [at, question] of left.splice(0, outcomes.length).entries())
          await this.reply(question, outcomes[at] as Outcome);
      }
    } catch (error) {
      this.fault = error instanceof GameError ? error : this.blame(`could not be run: ${messageOf(error)}`);
      for (const { reject } of questions) reject(this.fault);
    }
    this.idle = setTimeout(() => this.close().catch(() => undefined), IDLE_MS).unref();
  }

  private async reply({ input, resolve, reject }: Question, { status, output }: Outcome): Promise<void> {
    if (status === 'answered') return resolve(this.answers.keep(input, output.replaceAll('\r\n', '\n')));
    if (status === 'time-limit' && ++this.hangs > MAX_HANGS)
      throw this.blame('hangs on too many generated inputs; rule them out', { Input: input });
    reject(new FailedCase(this.failures.keep(input, `the solution ${this.failureOf(status)}`)));
    if (status !== 'time-limit' || this.hangs !== DOUBTED) return;
    await this.solver?.program.close();
    this.solver = undefined;
  }

  private failureOf(status: Outcome['status']): string {
    return status === 'time-limit' ? `did not finish (see ${this.request.limitName})` : `failed (${status})`;
  }

  private async open(): Promise<Solver> {
    const { sandbox, limits, agree } = this.request;
    const seconds = this.hangs < DOUBTED ? limits.seconds : Math.min(limits.seconds, HASTY_SECONDS);
    // Whoever runs the submissions is told if there is no sandbox.
    this.runner ??= await createRunner({ sandbox, jobs: 1, warn() {} });
    const opened = await this.runner.open({ ...this.request, limits: { ...limits, seconds } });
    if (opened.status === 'ready') {
      return new ConfirmingRunner(opened.program, {
        read: (test, outcome) => ({ test, outcome }),
        isWrong: ({ outcome }) => outcome.status !== 'answered',
        mayDiffer: ({ test, outcome }, other) => agree(test.input, outcome.output, other.outcome.output),
      });
    }
    const what = opened.status === 'compile-error' ? 'does not compile' : 'is not a program';
    throw this.blame(what, { Messages: opened.messages });
  }

  /** For the first of the inputs. A failure is confirmed, and so is a thinning sample of the answers. */
  private outcomes(solver: Solver, inputs: readonly string[]): Promise<Outcome[]> {
    return solver.untilSettled(async () => {
      const runs = await solver.search(inputs.map((input) => ({ input })));
      const failed = runs.findIndex(({ outcome }) => outcome.status !== 'answered');
      const isDoubted = failed >= 0 && !(this.request.mayFail && ++this.failed > DOUBTED);
      if (isDoubted) runs.length = failed + 1;
      this.served += runs.length;
      if (isDoubted || (failed < 0 && this.served >= this.nextSample)) {
        this.nextSample = 2 * this.served;
        runs.push(...(await solver.confirm(runs.splice(-1))));
        if (!solver.outdated) this.checkSound(solver, runs.at(-1) as Ran<{ input: string }>);
      }
      return runs.map(({ outcome }) => outcome);
    });
  }

  private checkSound({ varied }: Solver, { test, outcome }: Ran<{ input: string }>): void {
    if (outcome.status !== 'answered' && !this.request.mayFail)
      throw this.blame(this.failureOf(outcome.status), { Input: test.input, Messages: outcome.messages });
    if (!varied) return;
    const [Once = '', Then = ''] = varied.map((run) => run.outcome.output);
    throw this.blame('answers one case differently from run to run', { Input: test.input, Once, Then });
  }

  private blame(what: string, evidence?: Readonly<Record<string, string>>): GameError {
    return gameFault(shownPath(this.request.path), `the solution ${what}`, evidence);
  }
}
