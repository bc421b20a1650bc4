/** A built submission: spreads cases over supervisors, and falls back to slower launches. */

import { posix } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import type {
  AnswerSource,
  BuildKind,
  FilesFor,
  Note,
  OpenRequest,
  Outcome,
  Program,
} from '../../model/program.ts';
import type { Sites } from '../../model/trace.ts';
import { runLimits, withKernelLimits } from '../sandbox/limits.ts';
import type { SupervisorPool } from '../sandbox/pool.ts';
import type { Launch, Report, Run, RunLimits } from '../sandbox/protocol.ts';
import type { Build, Launches } from '../toolchain/language.ts';
import { remark } from '../toolchain/notes.ts';
import { argumentsOf, Calls } from './calls.ts';
import { ContractCheck } from './contract-check.ts';
import { Mount } from './mount.ts';
import { readReport } from './outcome.ts';

/** The cases that a host is given at once: more where they are quick, but never so many that others wait long for its slot. */
const CHUNK = { least: 50, most: 512, ms: 200 };
/** A program has a say in some of them. */
const MAX_NOTES = 40;
/** Fewer cases than this do not repay the start of another host. */
const CASES_PER_HOST = 100;

/** What a program was made from, so that it can be made again. */
export interface Origin extends Pick<Program, 'sources' | 'builtAs'> {
  /** The build that this one is a variant of. */
  readonly original?: RunningProgram;
}

export class RunningProgram implements Program {
  readonly built: BuildKind | undefined;
  readonly endsPlainly: boolean | undefined;
  readonly sources: Program['sources'];
  readonly builtAs: Program['builtAs'];
  readonly unsetReads: Program['unsetReads'];
  readonly callOf: Program['callOf'];
  readonly search: AnswerSource;
  readonly fresh: AnswerSource;
  private readonly mount: Mount;
  private readonly limits: RunLimits;
  private readonly launches: Launches;
  private readonly warm: Launch[];
  private readonly calls: Calls | undefined;
  private readonly contractCheck: ContractCheck;
  /** By their text. */
  private readonly noted = new Map<string, Note>();
  private chunk = CHUNK.least;
  private closed = false;
  /** One that is built ahead of its use takes no share of the jobs until then. */
  private hasRun = false;

  constructor(
    private readonly pool: SupervisorPool,
    readonly language: string,
    private readonly build: Build,
    private readonly request: OpenRequest,
    origin: Origin = {},
  ) {
    this.sources = origin.sources;
    this.builtAs = origin.builtAs;
    this.built = build.kind;
    this.endsPlainly = build.endsPlainly;
    this.unsetReads = build.unsetReads;
    this.limits = runLimits(request.limits, build.overhead);
    this.mount = new Mount(pool, build, this.limits, origin.original?.mount);
    this.launches = build.launches(this.mount.folder);
    this.warm = request.cold ? [] : [...this.launches.warm];
    this.contractCheck = new ContractCheck(build, request.contract);
    const [{ entry }, { caller }] = [request.contract, build];
    if (caller && entry?.kind === 'function') {
      // A trace is of one call.
      this.calls = new Calls(entry, caller, !request.cold && build.kind !== 'traced');
      this.callOf = (input) => caller.callOf(argumentsOf(input, entry));
    }
    this.search = this.relayed({ answer: (inputs) => this.answer(inputs, () => this.searchLaunch()) }, true);
    this.fresh = this.relayed({ answer: (inputs) => this.answer(inputs, () => this.launches.fresh, true) });
    this.note(...(build.notes ?? []));
    if (build.coldBecause && !request.cold) this.noteSlowness(build.coldBecause);
  }

  pace(): 'fast' | 'slow' {
    return this.warm.length > 0 || this.build.startsQuickly ? 'fast' : 'slow';
  }

  slowDown(reason: string): boolean {
    if (this.calls?.isBatching) {
      this.calls.isBatching = false;
      return true;
    }
    const given = this.warm.shift();
    if (!given) return false;
    if (!given.sharesFate) this.noteSlowness(reason);
    return true;
  }

  notes(): readonly Note[] {
    return [...this.contractCheck.notes, ...this.noted.values()];
  }

  async sites(): Promise<Sites> {
    return (await this.build.sites?.()) ?? new Map();
  }

  searchWith(given: FilesFor): AnswerSource {
    const { cwd = '.' } = this.build;
    const filesFor: FilesFor = (at) =>
      Object.fromEntries(Object.entries(given(at)).map(([name, text]) => [posix.join(cwd, name), text]));
    return this.relayed({
      answer: (inputs) => this.answer(inputs, () => this.searchLaunch(), false, filesFor),
    });
  }

  note(...notes: Note[]): void {
    for (const note of notes) if (this.noted.size < MAX_NOTES) this.noted.set(note.text, note);
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    if (this.hasRun) this.pool.openPrograms--;
    await this.mount.close();
  }

  private relayed(process: AnswerSource, mayBatch: boolean = false): AnswerSource {
    const source = this.build.relay?.(process) ?? process;
    return (mayBatch ? this.calls?.inBatches(source) : this.calls?.through(source)) ?? source;
  }

  private noteSlowness(reason: string): void {
    const how = this.warm.length > 0 ? 'Loaded anew for every case' : 'Run in a new process for every case';
    this.note(remark(`${how}, which is slower: ${reason.replace(/\.$/, '')}.`));
  }

  private searchLaunch(): Launch {
    return this.warm[0] ?? this.launches.fresh;
  }

  /** Outcomes for the first of the runs; none when the launch had to be given up. The caller holds a slot. */
  private async execute(launch: Launch, runs: readonly Run[]): Promise<Outcome[]> {
    if (this.closed) throw new Error('The program is closed.');
    const provisional = this.launches.warm.includes(launch);
    const batch = { launch: withKernelLimits(launch, this.limits), limits: this.limits, runs, provisional };
    const start = performance.now();
    const reports = await this.pool.run(this.mount.plan, batch);
    const fitting = Math.floor((CHUNK.ms * reports.length) / (performance.now() - start));
    this.chunk = Math.max(CHUNK.least, Math.min(CHUNK.most, fitting));
    const { lost, unstarted } = reports.at(-1) as Report;
    if (provisional && (lost ?? unstarted) !== undefined) {
      reports.pop();
      if (launch.sharesFate && this.warm[0] === launch) this.warm.shift();
      else if (this.warm.includes(launch)) {
        this.warm.length = 0;
        this.noteSlowness(lost ?? `its host did not start (${unstarted})`);
      }
    } else if (unstarted !== undefined)
      throw new UsageError(`${launch.argv[0]} could not be started: ${unstarted}`);
    else if (lost !== undefined && reports.length < runs.length) {
      // In a series, it may be a later run that ended the supervisor.
      const alone = runs.slice(reports.length - 1, reports.length);
      reports.splice(-1, 1, ...(await this.pool.run(this.mount.plan, { ...batch, runs: alone })));
    }
    return reports.map((report) => {
      const { outcome, place, notes } = readReport(report, this.build, this.request);
      this.note(...notes);
      this.contractCheck.sawOutput(outcome, place);
      return outcome;
    });
  }

  private async executeConfirmed(launch: Launch, runs: readonly Run[], confirm: boolean): Promise<Outcome[]> {
    const { slots } = this.pool;
    let alone = false;
    const outcomes = await slots.one(async (wasAlone) => {
      const done = await this.execute(launch, runs);
      alone = wasAlone();
      return done;
    });
    const at = outcomes.findIndex(({ status }) => status === 'time-limit');
    if (at < 0) return outcomes;
    if (!confirm || (alone && !this.launches.patient)) return outcomes.slice(0, at + 1);
    const again = await slots.alone(() =>
      this.execute(this.launches.patient ?? launch, runs.slice(at, at + 1)),
    );
    return [...outcomes.slice(0, at), ...again];
  }

  /** How many supervisors share a batch. Open programs share the jobs, so that none starts hosts it cannot keep busy. */
  private width(launch: Launch, count: number): number {
    const share = Math.floor(this.pool.jobs / this.pool.openPrograms);
    const running = this.pool.idleFor(this.mount.plan).length;
    const worthwhile = launch.hosted
      ? Math.max(Math.floor(count / CASES_PER_HOST), count > 16 ? running : 1)
      : count;
    return Math.max(1, Math.min(share, worthwhile));
  }

  private async answer(
    inputs: readonly string[],
    launch: () => Launch,
    confirm: boolean = false,
    filesFor?: FilesFor,
  ): Promise<Outcome[]> {
    if (!this.hasRun && !this.closed) this.pool.openPrograms++;
    this.hasRun = true;
    const outcomes: Outcome[] = [];
    const width = this.width(launch(), inputs.length);
    let [next, end] = [0, inputs.length];
    const work = async (): Promise<void> => {
      while (next < end) {
        let at = next;
        next += launch().hosted ? Math.min(this.chunk, Math.ceil(inputs.length / width)) : 1;
        for (const stop = next; at < Math.min(stop, end); ) {
          const runs = inputs
            .slice(at, Math.min(stop, end))
            .map((input, index) => ({ ...this.contractCheck.serve(input), files: filesFor?.(at + index) }));
          for (const outcome of await this.executeConfirmed(launch(), runs, confirm)) {
            outcomes[at++] = outcome;
            if (outcome.status === 'time-limit') end = Math.min(end, at);
          }
        }
      }
    };
    const stopOthers = (error: unknown): never => {
      end = 0;
      throw error;
    };
    const workers = Array.from({ length: width }, () => work().catch(stopOthers));
    await Promise.allSettled(workers);
    await Promise.all(workers);
    outcomes.length = end;
    if (filesFor) return outcomes;
    for (const [at, outcome] of outcomes.entries()) {
      await this.contractCheck.trace(inputs[at] as string, outcome, (run) => this.attempt(run));
    }
    return outcomes;
  }

  private async attempt(run: Run): Promise<Outcome> {
    const [outcome] = await this.pool.slots.one(() => this.execute(this.searchLaunch(), [run]));
    return outcome ?? this.attempt(run);
  }
}
