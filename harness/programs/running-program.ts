/** A built submission: spreads cases over cells, and falls back to slower ways of running. */

import { UsageError } from '../base/errors.ts';
import { sum } from '../base/lists.ts';
import { removeFolder } from '../base/scratch.ts';
import type { AnswerSource, Note, OpenRequest, Outcome, Program } from '../model/program.ts';
import type { Build, Ways } from './build.ts';
import { type CellPlan, seenAt } from './cell.ts';
import { Departures } from './departures.ts';
import { readableFolder } from './folders.ts';
import { boxBytes, runLimits, withKernelLimits } from './limits.ts';
import { outcomeOf } from './outcome.ts';
import type { Report, Run, RunLimits, Way } from './protocol.ts';
import type { Workshop } from './workshop.ts';

const HOSTED_CHUNK = 50;
/** Fewer cases than this do not repay the start of another host. */
const CASES_PER_HOST = 100;

function programFiles({ files, copies }: Build): Map<string, string | Uint8Array> {
  const all = new Map(files);
  for (const [name, content] of copies ?? []) all.set(`copies/${name}`, content);
  return all.set('copies.json', JSON.stringify([...(copies?.keys() ?? [])]));
}

export class RunningProgram implements Program {
  readonly language: string;
  readonly search: AnswerSource;
  readonly fresh: AnswerSource;
  private readonly workshop: Workshop;
  private readonly build: Build;
  private readonly request: OpenRequest;
  private readonly plan: CellPlan;
  private readonly limits: RunLimits;
  private readonly ways: Ways;
  private readonly warm: Way[];
  private readonly departures: Departures;
  private readonly remarks: Note[] = [];
  private closed = false;

  constructor(workshop: Workshop, language: string, build: Build, request: OpenRequest) {
    this.workshop = workshop;
    this.language = language;
    this.build = build;
    this.request = request;
    this.limits = runLimits(request.limits, build);
    const copied = sum([...(build.copies?.values() ?? [])].map(({ length }) => 2 * length + 4096));
    this.plan = {
      program: readableFolder(workshop.site.scratch, programFiles(build)),
      tools: build.tools,
      copies: build.copies !== undefined,
      cwd: build.cwd,
      boxBytes: boxBytes(this.limits, copied),
    };
    this.ways = build.ways(seenAt(workshop.site, 'program', this.plan.program));
    this.warm = request.cold ? [] : [...this.ways.warm];
    this.departures = new Departures(build, request.contract);
    const relay = build.relay ?? ((source: AnswerSource): AnswerSource => source);
    this.search = relay({ answer: (inputs) => this.answer(inputs, () => this.searchWay()) });
    this.fresh = relay({ answer: (inputs) => this.answer(inputs, () => this.ways.fresh, true) });
    for (const text of build.remarks ?? []) this.remark(text);
    if (build.coldBecause && !request.cold) this.noteSlowness(build.coldBecause);
    workshop.openPrograms++;
  }

  pace(): 'fast' | 'slow' {
    return this.warm.length > 0 || this.build.startsQuickly ? 'fast' : 'slow';
  }

  slowDown(reason: string): boolean {
    if (!this.warm.shift()) return false;
    this.noteSlowness(reason);
    return true;
  }

  notes(): readonly Note[] {
    return [...this.departures.notes, ...this.remarks];
  }

  remark(text: string): void {
    this.remarks.push({ text, breaksContract: false });
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.workshop.openPrograms--;
    await this.workshop.release(this.plan);
    removeFolder(this.plan.program);
  }

  private noteSlowness(reason: string): void {
    const how = this.warm.length > 0 ? 'Loaded anew for every case' : 'Run in a new process for every case';
    this.remark(`${how}, which is slower: ${reason.replace(/\.$/, '')}.`);
  }

  private searchWay(): Way {
    return this.warm[0] ?? this.ways.fresh;
  }

  /** Outcomes for the first of the runs; none when the way had to be given up. The caller holds a slot. */
  private async execute(way: Way, runs: readonly Run[]): Promise<Outcome[]> {
    if (this.closed) throw new Error('The program is closed.');
    const provisional = this.ways.warm.includes(way);
    const order = { way: withKernelLimits(way, this.limits), limits: this.limits, runs, provisional };
    const reports = await this.workshop.run(this.plan, order);
    const { lost, unstarted } = reports.at(-1) as Report;
    if (provisional && (lost ?? unstarted) !== undefined) {
      reports.pop();
      if (this.warm.includes(way)) {
        this.warm.length = 0;
        this.noteSlowness(lost ?? `its host did not start (${unstarted})`);
      }
    } else if (unstarted !== undefined)
      throw new UsageError(`${way.argv[0]} could not be started: ${unstarted}`);
    return reports.map((report) => {
      const { outcome, place } = outcomeOf(report, this.build, this.request);
      if (outcome.status === 'runtime-error') this.build.vet?.(outcome.messages);
      this.departures.sawOutput(outcome, place);
      return outcome;
    });
  }

  private async executeConfirmed(way: Way, runs: readonly Run[], confirm: boolean): Promise<Outcome[]> {
    const { slots } = this.workshop;
    let alone = false;
    const outcomes = await slots.one(async (wasAlone) => {
      const done = await this.execute(way, runs);
      alone = wasAlone();
      return done;
    });
    const at = outcomes.findIndex(({ status }) => status === 'time-limit');
    if (at < 0) return outcomes;
    if (!confirm || (alone && !this.ways.patient)) return outcomes.slice(0, at + 1);
    const again = await slots.alone(() => this.execute(this.ways.patient ?? way, runs.slice(at, at + 1)));
    return [...outcomes.slice(0, at), ...again];
  }

  /** How many cells share a batch. Open programs share the jobs, so that none starts hosts it cannot keep busy. */
  private width(way: Way, count: number): number {
    const share = Math.floor(this.workshop.slots.size / this.workshop.openPrograms);
    const running = this.workshop.idleCells(this.plan).length;
    const worthwhile = way.hosted
      ? Math.max(Math.floor(count / CASES_PER_HOST), count > 16 ? running : 1)
      : count;
    return Math.max(1, Math.min(share, worthwhile));
  }

  private async answer(
    inputs: readonly string[],
    way: () => Way,
    confirm: boolean = false,
  ): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    const width = this.width(way(), inputs.length);
    let [next, end] = [0, inputs.length];
    const work = async (): Promise<void> => {
      while (next < end) {
        let at = next;
        next += way().hosted ? Math.min(HOSTED_CHUNK, Math.ceil(inputs.length / width)) : 1;
        for (const stop = next; at < Math.min(stop, end); ) {
          const runs = inputs.slice(at, Math.min(stop, end)).map((input) => this.departures.serve(input));
          for (const outcome of await this.executeConfirmed(way(), runs, confirm)) {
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
    for (const [at, outcome] of outcomes.entries()) {
      await this.departures.trace(inputs[at] as string, outcome, (run) => this.attempt(run));
    }
    return outcomes;
  }

  private async attempt(run: Run): Promise<Outcome> {
    const [outcome] = await this.workshop.slots.one(() => this.execute(this.searchWay(), [run]));
    return outcome ?? this.attempt(run);
  }
}
