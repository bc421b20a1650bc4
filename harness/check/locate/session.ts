/** What the search for the faulty lines of one program shares: its sources, its cases, the edits made so far, and the budget. */
import type { Suite } from '../../cases/suite.ts';
import type { TestCase } from '../../model/case.ts';
import { type Fault, faultsOf } from '../../model/fault.ts';
import type { Choice } from '../../model/game.ts';
import { otherBuild } from '../../model/other-build.ts';
import type { AnswerSource, BuildKind, Copy, Program } from '../../model/program.ts';
import { hitLimit, type Run, runOf } from '../../model/run.ts';
import type { Settings } from '../../model/settings.ts';
import type { Code, Proposal } from '../../source/repairs/code.ts';
import { withEdits } from '../../source/repairs/schemata.ts';
import type { JudgedProgram } from '../judged-program.ts';
import type { Tally } from '../tally.ts';

export interface Checking {
  readonly judged: JudgedProgram<unknown>;
  readonly tally: Tally<unknown>;
  readonly suite: Suite;
  readonly seed: number;
  readonly settings: Settings;
}

/** A program with further edits, and what it did. */
export interface Edited {
  readonly edits: readonly Proposal[];
  readonly program: Program;
  readonly runs: readonly Run[];
}

/** Counts, so that one seed gives one result. `runs` are those that look for an edit; a proof is bounded by its build. */
const BUDGETS = { fast: { runs: 4000, builds: 20 }, slow: { runs: 280, builds: 8 } } as const;
/** Each costs a whole time limit. */
const MAX_LIMITS_HIT = 2;
/** A case counts as one more run for each so many characters. */
const CHARACTERS_PER_RUN = 2000;
const RUNS_PER_LIMIT = 100;

export class Session {
  runsLeft: number;
  buildsLeft: number;
  /** Of those builds, the ones for a single edit that has not been tried yet. */
  singlesLeft = 3;
  /** The proven edits. The search for a later one starts from the program that has them. */
  readonly made: Proposal[] = [];
  /** That program, which is closed with the session unless it is the one handed in. */
  current: Program;
  /** What it did on each case that it has run, by the input. */
  readonly runs: Map<string, Run>;
  private readonly builds = new Map<BuildKind, Promise<Program | undefined>>();
  private limitsHit = 0;

  constructor(
    readonly checking: Checking,
    readonly codes: readonly Code[],
  ) {
    const { judged, tally } = checking;
    ({ runs: this.runsLeft, builds: this.buildsLeft } = BUDGETS[judged.program.pace()]);
    this.current = judged.program;
    this.runs = new Map(tally.runs().map((run) => [run.test.input, run]));
  }

  get isStuck(): boolean {
    return this.limitsHit >= MAX_LIMITS_HIT;
  }

  codeOf({ file }: Proposal): Code {
    return this.codes.find(({ name }) => name === file) as Code;
  }

  /** Those that count: a waived rule fails nobody. */
  faultsOf(run: Run, choice: Choice): Fault[] {
    return faultsOf(run, choice).filter(
      ({ rule }) => !this.checking.settings.waive?.includes(rule as string),
    );
  }

  /** Stops early at a time-out. */
  async run(source: AnswerSource, tests: readonly TestCase[]): Promise<Run[]> {
    const { ruleset, habits } = this.checking.judged;
    const outcomes = tests.length > 0 ? await source.answer(tests.map(({ input }) => input)) : [];
    return outcomes.map((outcome, at) => {
      const test = tests[at] as TestCase;
      const known = this.runs.get(test.input);
      if (outcome.status === 'time-limit') this.limitsHit++;
      const isSame = known?.outcome.status === 'answered' && known.outcome.output === outcome.output;
      if (isSame && outcome.status === 'answered') return known;
      return habits.excuse(runOf(ruleset, test, known?.instance ?? ruleset.game.parse(test.input), outcome));
    });
  }

  /** Like `run`, out of the budget. `slowness` is how many runs each counts for. */
  async spend(source: AnswerSource, tests: readonly TestCase[], slowness: number = 1): Promise<Run[]> {
    const runs = await this.run(source, tests);
    for (const run of runs)
      this.runsLeft -=
        slowness +
        Math.floor(run.test.input.length / CHARACTERS_PER_RUN) +
        (hitLimit(run) ? RUNS_PER_LIMIT : 0);
    return runs;
  }

  /** Of the program as it was handed in. The session closes it. */
  built(kind: BuildKind): Promise<Program | undefined> {
    const build = this.builds.get(kind) ?? otherBuild(this.checking.judged.program, kind);
    this.builds.set(kind, build);
    return build;
  }

  /** Undefined where it does not compile. The caller closes it. */
  async build(copy: Copy): Promise<Program | undefined> {
    if (this.isStuck || this.buildsLeft-- <= 0) return undefined;
    return otherBuild(this.checking.judged.program, 'plain', copy);
  }

  /** The sources with these edits, and with those made so far. */
  copyWith(more: readonly Proposal[]): Copy {
    const edits = [...this.made, ...more];
    const sources = this.codes.map(({ name, text }) => ({
      name,
      text: withEdits(
        text,
        edits.filter(({ file }) => file === name),
      ),
    }));
    return { sources };
  }

  async adopt(edited: Edited): Promise<void> {
    await this.closeCurrent();
    this.moveTo(edited);
  }

  /** Does some work as if it had been adopted, and then goes back. What the work spends stays spent. */
  async supposing<Result>(edited: Edited, work: () => Promise<Result>): Promise<Result> {
    const [current, made, runs] = [this.current, this.made.length, [...this.runs]];
    this.moveTo(edited);
    try {
      return await work();
    } finally {
      await this.closeCurrent();
      [this.current, this.made.length] = [current, made];
      this.runs.clear();
      for (const [input, run] of runs) this.runs.set(input, run);
    }
  }

  async close(): Promise<void> {
    const programs = await Promise.all(this.builds.values());
    await Promise.all([this.closeCurrent(), ...programs.map((each) => each?.close())]);
  }

  private moveTo({ edits, program, runs }: Edited): void {
    this.current = program;
    this.made.push(...edits);
    // What was not run again says nothing of this program, unless it ran into a limit.
    for (const [input, run] of this.runs) if (!hitLimit(run)) this.runs.delete(input);
    for (const run of runs) this.runs.set(run.test.input, run);
  }

  private async closeCurrent(): Promise<void> {
    if (this.current !== this.checking.judged.program) await this.current.close();
  }
}
