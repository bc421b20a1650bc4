/** A solution that is a program. */
import { GameError, messageOf } from '../base/errors.ts';
import { Memo } from '../base/memo.ts';
import type { Limits, OpenRequest, Outcome, Runner } from '../model/program.ts';
import { HANGS } from '../model/readings.ts';
import type { Ran } from '../programs/confirm.ts';
import { ConfirmingRunner } from '../programs/confirm.ts';
import { batched } from './batched.ts';
import { gameFault, shownPath } from './fault.ts';
import { readyProgram, type SharedRunner } from './shared-runner.ts';

export { closeSolutions } from './shared-runner.ts';

export interface SolutionRequest extends OpenRequest {
  readonly runner: SharedRunner;
  /** What the author sets to give it more time. */
  readonly limitName: string;
  /** A case that it gives no answer to is refused with `FailedCase`. Otherwise that is a fault of the assignment. */
  readonly mayFail?: boolean;
  /** It is refused as soon as it has hung on many of its first cases. Programs are not, since 0.1.0 waited for them. */
  readonly mustMostlyEnd?: boolean;
  /** Whether two answers to one case can both stand. */
  agree(input: string, first: string, second: string): boolean;
}

export class FailedCase extends Error {}

type Run = Ran<{ readonly input: string }>;
type Solver = ConfirmingRunner<Run['test'], Run>;

export const ROOMY: Omit<Limits, 'seconds'> = { memoryMib: 1024, outputKib: 16_384 };
/** A solution that may fail is believed after so many crashes. A time-out is always confirmed: it may be the machine's. */
const DOUBTED = 3;
/**
 * One that hangs so often on its first cases is given less time. Those are the same in every run, so the limit
 * never depends on the seed, or on what else was asked before.
 */
const HASTE = { hangs: 3, amongFirst: 150, seconds: 0.15 };
const MAX_HANGS = 400;
const HOPELESS = { hangs: 12, amongFirst: 30 };
const BATCH = 250;

export class SolutionProgram {
  private readonly answers = new Memo();
  private readonly failures = new Memo();
  private readonly ask = batched((inputs: string[]) =>
    this.request.runner.use((runner) => this.serve(runner, inputs)),
  );
  /** Inputs that a search is trying. It stops by itself when they hang, so they say nothing against the assignment. */
  private readonly tried = new Set<string>();
  private solver: Solver | undefined;
  /** Questions that are already waiting must not each pay for the same hang. */
  private fault: GameError | undefined;
  private served = 0;
  private nextSample = 2;
  private crashes = 0;
  private hangs = 0;
  private isHasty = false;

  constructor(private readonly request: SolutionRequest) {}

  /** Questions asked in one turn of the event loop go to the program together. */
  async answer(input: string): Promise<string> {
    const failure = this.failures.get(input);
    const answer = failure === undefined ? (this.answers.get(input) ?? (await this.ask(input))) : undefined;
    if (typeof answer === 'string') return answer;
    throw answer ?? new FailedCase(failure);
  }

  tentatively(input: string): Promise<string> {
    this.tried.add(input);
    return this.answer(input).finally(() => this.tried.delete(input));
  }

  /** Its runner does this. */
  async close(): Promise<void> {
    const { solver } = this;
    this.solver = this.fault = undefined;
    await solver?.program.close();
  }

  private async serve(runner: Runner, inputs: readonly string[]): Promise<(string | FailedCase)[]> {
    this.request.runner.hold(this);
    const replies: (string | FailedCase)[] = [];
    try {
      if (this.fault) throw this.fault;
      while (replies.length < inputs.length) {
        this.solver ??= await this.open(runner);
        const wasHasty = this.isHasty;
        const runs = await this.run(this.solver, inputs.slice(replies.length, replies.length + BATCH));
        replies.push(...runs.map((run) => this.keep(run)));
        if (this.isHasty !== wasHasty) await this.close();
      }
      return replies;
    } catch (error) {
      this.fault = error instanceof GameError ? error : this.blame(`could not be run: ${messageOf(error)}`);
      throw this.fault;
    }
  }

  private keep({ test: { input }, outcome: { status, output } }: Run): string | FailedCase {
    this.served++;
    if (status === 'answered') return this.answers.keep(input, output.replaceAll('\r\n', '\n'));
    if (status !== 'time-limit') this.crashes++;
    else if (!this.tried.has(input)) this.countHang(input);
    this.isHasty ||= this.hangs >= HASTE.hangs && this.served <= HASTE.amongFirst;
    return new FailedCase(this.failures.keep(input, `the solution ${this.failureOf(status)}`));
  }

  private countHang(input: string): void {
    this.hangs++;
    const isHopeless = this.hangs >= HOPELESS.hangs && this.served <= HOPELESS.amongFirst;
    if (this.hangs > MAX_HANGS || (isHopeless && this.request.mustMostlyEnd))
      throw this.blame('hangs on too many generated inputs; rule them out', { Input: input });
  }

  private failureOf(status: Outcome['status']): string {
    return status === 'time-limit' ? `${HANGS} (see ${this.request.limitName})` : `failed (${status})`;
  }

  private async open(runner: Runner): Promise<Solver> {
    const { path, limits, agree } = this.request;
    const seconds = this.isHasty ? Math.min(limits.seconds, HASTE.seconds) : limits.seconds;
    const opened = await runner.open({ ...this.request, limits: { ...limits, seconds } });
    return new ConfirmingRunner(readyProgram(opened, path, 'the solution'), {
      read: (test, outcome) => ({ test, outcome }),
      isWrong: ({ outcome }) => outcome.status !== 'answered',
      mayDiffer: ({ test, outcome }, other) => agree(test.input, outcome.output, other.outcome.output),
    });
  }

  private isDoubted({ status }: Outcome): boolean {
    if (status === 'answered') return false;
    return status === 'time-limit' || !this.request.mayFail || this.crashes < DOUBTED;
  }

  /** For the first of the inputs. A doubted failure is confirmed, and so is a thinning sample of the answers. */
  private run(solver: Solver, inputs: readonly string[]): Promise<Run[]> {
    return solver.untilSettled(async () => {
      const runs = await solver.search(inputs.map((input) => ({ input })));
      const doubted = runs.findIndex(({ outcome }) => this.isDoubted(outcome));
      if (doubted >= 0) runs.length = doubted + 1;
      const served = this.served + runs.length;
      if (doubted < 0 && served < this.nextSample) return runs;
      runs.push(...(await solver.confirm(runs.splice(-1))));
      if (solver.outdated) return undefined;
      this.nextSample = 2 * served;
      this.checkSound(solver, runs.at(-1) as Run);
      return runs;
    });
  }

  private checkSound({ varied }: Solver, { test, outcome }: Run): void {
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
