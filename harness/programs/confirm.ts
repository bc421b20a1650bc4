/** Search fast, confirm in a new process, and slow down where the two disagree. */

import { sameOutput } from '../base/text.ts';
import type { AnswerSource, Outcome, Program } from '../model/program.ts';

export interface Ran<Test> {
  readonly test: Test;
  readonly outcome: Outcome;
}

/** How its user reads a program's outcomes. */
export interface Reader<Test, Run> {
  read(test: Test, outcome: Outcome): Run;
  isWrong(run: Run): boolean;
  /** Whether two runs of one case, which ended alike but wrote other text, are the same behaviour. */
  mayDiffer(first: Run, second: Run): boolean;
}

const DIFFERS = 'it answered a case differently in a new process';

export class ConfirmingRunner<Test extends { readonly input: string }, Run extends Ran<Test>> {
  /** What was found so far no longer counts, so work under `untilSettled` may as well return. */
  outdated = false;
  /** Two runs of one case, where the program itself varies. */
  varied: readonly [Run, Run] | undefined;
  /** Wrong runs that a new process gave and the fast path hid. They still count after a new start. */
  readonly uncovered: Run[] = [];

  constructor(
    readonly program: Program,
    private readonly reader: Reader<Test, Run>,
  ) {}

  /** Does the work again for as long as it ends outdated. */
  async untilSettled<Result>(work: () => Promise<Result | undefined>): Promise<Result> {
    for (;;) {
      this.outdated = false;
      const result = await work();
      if (!this.outdated) return result as Result;
    }
  }

  /** These two stop early after a time-out. */
  search(tests: readonly Test[]): Promise<Run[]> {
    return this.run(this.program.search, tests);
  }

  fresh(tests: readonly Test[]): Promise<Run[]> {
    return this.run(this.program.fresh, tests);
  }

  /** For a caller that asks the program itself, in order to read one batch while the next runs. */
  read(tests: readonly Test[], outcomes: readonly Outcome[]): Run[] {
    return outcomes.map((outcome, index) => this.reader.read(tests[index] as Test, outcome));
  }

  async freshOne(test: Test): Promise<Run> {
    return (await this.fresh([test]))[0] as Run;
  }

  /** What a new process makes of each case. */
  async confirm(leads: readonly Run[]): Promise<Run[]> {
    if (this.outdated) return [...leads];
    const again = await this.fresh(leads.map(({ test }) => test));
    const confirmed: Run[] = [];
    for (const [index, lead] of leads.entries()) {
      const first = again[index] ?? (await this.freshOne(lead.test));
      confirmed.push(this.outdated || this.agree(lead, first) ? first : await this.settle(lead, first));
    }
    return confirmed;
  }

  /** Repeats a confirmed answer on the fast path, to see whether it varies. */
  async repeat(run: Run, times: number): Promise<void> {
    const other = (await this.search(Array(times).fill(run.test))).find((each) => !this.agree(run, each));
    if (other && !this.outdated) this.varied = [run, other];
  }

  private async run(source: AnswerSource, tests: readonly Test[]): Promise<Run[]> {
    if (tests.length === 0) return [];
    return this.read(tests, await source.answer(tests.map(({ input }) => input)));
  }

  private agree(first: Run, second: Run): boolean {
    const [one, other] = [first.outcome, second.outcome];
    if (one.status !== other.status) return false;
    return (
      one.status !== 'answered' ||
      sameOutput(one.output, other.output) ||
      this.reader.mayDiffer(first, second)
    );
  }

  private async settle(lead: Run, first: Run): Promise<Run> {
    // Near the time limit a second run may well differ, and only the one made alone counts.
    if (lead.outcome.status === 'time-limit' || first.outcome.status === 'time-limit') return first;
    const runs = [first, ...(await this.fresh([lead.test, lead.test]))];
    if (this.outdated) return first;
    const other = runs.find((each) => !this.agree(first, each));
    const wrong = runs.find(this.reader.isWrong);
    if (other) this.varied = [first, other];
    if (other && (wrong || !this.reader.isWrong(lead))) return wrong ?? first;
    if (wrong) this.uncovered.push(wrong);
    // Without a slower way, the search starts a process for each case too, and its outcome is as real as the others.
    if (this.program.slowDown(DIFFERS)) this.outdated = true;
    else this.varied ??= [lead, first];
    return wrong ?? lead;
  }
}
