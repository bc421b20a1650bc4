/** A solution that is a program. It is the author's own, so it runs without the sandbox. */

import pLimit from 'p-limit';
import { GameError, messageOf } from '../../base/errors.ts';
import { batches } from '../../base/lists.ts';
import { Memo } from '../../base/memo.ts';
import type { Contract, Runner } from '../../model/program.ts';
import type { Ran } from '../../programs/confirm.ts';
import { ConfirmingRunner } from '../../programs/confirm.ts';
import { createRunner } from '../../programs/runner.ts';
import { gameFault, shownPath } from './fault.ts';

export interface SolutionRequest {
  readonly path: string;
  readonly contract: Contract;
  /** For one case. */
  readonly seconds: number;
  /** Whether two answers to one case can both stand. */
  agree(input: string, first: string, second: string): boolean;
}

interface Question {
  readonly input: string;
  readonly resolve: (answer: string) => void;
  readonly reject: (error: unknown) => void;
}

type Solver = ConfirmingRunner<{ readonly input: string }, Ran<{ readonly input: string }>>;

const LIMITS = { memoryMib: 1024, outputKib: 16_384 };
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

  constructor(private readonly request: SolutionRequest) {}

  /** Questions asked in one turn of the event loop go to the program together. */
  async answer(input: string): Promise<string> {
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
      this.solver ??= await this.open();
      for await (const batch of batches(questions, BATCH)) {
        const inputs = batch.map(({ input }) => input);
        const outputs = await this.outputs(this.solver, inputs);
        for (const [at, { input, resolve }] of batch.entries())
          resolve(this.answers.keep(input, outputs[at] as string));
      }
    } catch (error) {
      this.fault = error instanceof GameError ? error : this.blame(`could not be run: ${messageOf(error)}`);
      for (const { reject } of questions) reject(this.fault);
    }
    this.idle = setTimeout(() => this.close().catch(() => undefined), IDLE_MS).unref();
  }

  private async open(): Promise<Solver> {
    const { path, contract, seconds, agree } = this.request;
    this.runner = await createRunner({ sandbox: 'off', jobs: 1 });
    const opened = await this.runner.open({ path, contract, limits: { ...LIMITS, seconds } });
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

  /** The first failure is confirmed, and so is a thinning sample of the answers. */
  private outputs(solver: Solver, inputs: readonly string[]): Promise<string[]> {
    return solver.untilSettled(async () => {
      const outputs: string[] = [];
      while (outputs.length < inputs.length && !solver.outdated) {
        const runs = await solver.search(inputs.slice(outputs.length).map((input) => ({ input })));
        const failed = runs.findIndex(({ outcome }) => outcome.status !== 'answered');
        if (failed >= 0) runs.length = failed + 1;
        this.served += runs.length;
        if (failed >= 0 || this.served >= this.nextSample) {
          this.nextSample = 2 * this.served;
          runs.push(...(await solver.confirm(runs.splice(-1))));
          if (!solver.outdated) this.checkSound(solver, runs.at(-1) as Ran<{ input: string }>);
        }
        outputs.push(...runs.map(({ outcome }) => outcome.output.replaceAll('\r\n', '\n')));
      }
      return outputs;
    });
  }

  private checkSound({ varied }: Solver, { test, outcome }: Ran<{ input: string }>): void {
    if (outcome.status !== 'answered') {
      const what =
        outcome.status === 'time-limit' ? 'did not finish (see hangsAfter)' : `failed (${outcome.status})`;
      throw this.blame(what, { Input: test.input, Messages: outcome.messages });
    }
    if (!varied) return;
    const [Once = '', Then = ''] = varied.map((run) => run.outcome.output);
    throw this.blame('answers one case differently from run to run', { Input: test.input, Once, Then });
  }

  private blame(what: string, evidence?: Readonly<Record<string, string>>): GameError {
    return gameFault(shownPath(this.request.path), `the solution ${what}`, evidence);
  }
}
