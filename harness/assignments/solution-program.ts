/** A solution that is a program. It is the author's own, so it runs without the sandbox. */

import pLimit from 'p-limit';
import { GameError, messageOf } from '../base/errors.ts';
import { batches } from '../base/lists.ts';
import type { Contract, Outcome, Program, Runner } from '../model/program.ts';
import { createRunner } from '../programs/runner.ts';
import { type Guard, shownPath } from './guard.ts';
import { Memo } from './memo.ts';

export interface SolutionRequest {
  readonly path: string;
  readonly contract: Contract;
  readonly guard: Guard;
  /** Whether two answers to one case can both stand. */
  agree(input: string, first: string, second: string): boolean;
}

interface Question {
  readonly input: string;
  readonly resolve: (answer: string) => void;
  readonly reject: (error: unknown) => void;
}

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
  private program: Program | undefined;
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
      const { runner, program } = this;
      clearTimeout(this.idle);
      this.runner = this.program = this.fault = undefined;
      await program?.close();
      await runner?.close();
    });
  }

  private async serve(): Promise<void> {
    const questions = this.waiting.splice(0);
    clearTimeout(this.idle);
    try {
      if (this.fault) throw this.fault;
      this.program ??= await this.open();
      for await (const batch of batches(questions, BATCH)) {
        const inputs = batch.map(({ input }) => input);
        const outputs = await this.outputs(this.program, inputs);
        for (const [at, { input, resolve }] of batch.entries())
          resolve(this.answers.keep(input, outputs[at] as string));
      }
    } catch (error) {
      this.fault = error instanceof GameError ? error : this.blame(`could not be run: ${messageOf(error)}`);
      for (const { reject } of questions) reject(this.fault);
    }
    this.idle = setTimeout(() => this.close().catch(() => undefined), IDLE_MS).unref();
  }

  private async open(): Promise<Program> {
    const { path, contract, guard } = this.request;
    this.runner = await createRunner({ sandbox: 'off', jobs: 1 });
    const opened = await this.runner.open({ path, contract, limits: { ...LIMITS, seconds: guard.seconds } });
    if (opened.status === 'ready') return opened.program;
    const what = opened.status === 'compile-error' ? 'does not compile' : 'is not a program';
    throw this.blame(what, { Messages: opened.messages });
  }

  /** A warm host only gives leads, so a new process repeats each failure, and a thinning sample of answers. */
  private async outputs(program: Program, inputs: readonly string[]): Promise<string[]> {
    const outcomes = await program.search.answer(inputs);
    const failed = outcomes.findIndex(({ status }) => status !== 'answered');
    const outputs = outcomes.map(({ output }) => output.replaceAll('\r\n', '\n'));
    this.served += inputs.length;
    if (failed < 0 && this.served < this.nextSample) return outputs;
    this.nextSample = 2 * this.served;

    const at = failed < 0 ? inputs.length - 1 : failed;
    const [input, lead] = [inputs[at] as string, outputs[at] as string];
    const [{ status, output, messages }] = (await program.fresh.answer([input])) as [Outcome];
    if (status !== 'answered') {
      const what = status === 'time-limit' ? 'did not finish (see hangsAfter)' : `failed (${status})`;
      throw this.blame(what, { Input: input, Messages: messages });
    }
    if (failed < 0 && this.request.agree(input, lead, output)) return outputs;
    if (program.slowDown('it answered differently in a new process')) return this.outputs(program, inputs);
    throw this.blame('answers one case differently from run to run', {
      Input: input,
      Once: lead,
      Then: output,
    });
  }

  private blame(what: string, evidence?: Readonly<Record<string, string>>): GameError {
    return this.request.guard.fault(`the solution ${what}`, evidence, shownPath(this.request.path));
  }
}
