/**
 * The guided search. An executor runs cases and gives their traces, the feedback says what was new in them, and the
 * next cases are made from those that reached it. It knows no language and no game, and leaves failures to the executor.
 * Nothing in it reads a clock, so one seed and one program give one search.
 */
import { batches, together } from '../../base/lists.ts';
import { meanwhile } from '../../base/meanwhile.ts';
import type { TestCase } from '../../model/case.ts';
import type { Choice, Game } from '../../model/game.ts';
import type { Trace } from '../../model/trace.ts';
import type { Source } from '../../source/source.ts';
import { type Candidate, Candidates, type Proposed } from './candidates.ts';
import { type Constants, constantsIn } from './constants.ts';
import { Feedback } from './feedback.ts';
import { Entry } from './proposal.ts';
import { Scheduler } from './scheduler.ts';

export type { Candidate } from './candidates.ts';

export interface Executor<Case> {
  /**
   * A trace for each of the first cases; undefined for one that left none, or that is not worth going on from.
   * `areSeeds` is for cases of the suite, which have been judged already.
   */
  run(cases: readonly Candidate<Case>[], areSeeds: boolean): Promise<(Trace | undefined)[]>;
  /** Without traces, the search has only the constants to go by. */
  readonly traces: boolean;
  /** Asked between batches. */
  hasEnough(): boolean;
}

export interface SearchRequest<Case> {
  readonly game: Game<Case>;
  readonly pins: Choice;
  readonly tasks: readonly string[];
  readonly seed: number;
  /** The most runs, those of the seeds among them. */
  readonly budget: number;
  /** Cases to start from, the first being a fair sample. */
  readonly seeds: readonly TestCase[];
  /** Their constants are tried. */
  readonly sources: readonly Source[];
  readonly executor: Executor<Case>;
}

export interface Searched {
  readonly runs: number;
  /** Each case that was the first to reach a block, or an outcome of a comparison: among the seeds, and among the new ones. */
  readonly firstSeeds: readonly TestCase[];
  readonly found: readonly TestCase[];
  /** The sites of the blocks that ran. */
  readonly reached: ReadonlySet<number>;
}

/** Too few for a second host to be started. */
const BATCH = 64;
export const MAX_SEEDS = 320;
/** A longer case costs more than all that could be learnt from it. */
const MAX_INPUT = 20_000;
/** Batches in a row of which nothing was legal and new. */
const MAX_BARREN = 12;

/** Runs without new ground, once all that was aimed is done. A larger program has more places to hide a fault. */
const patienceFor = (blocks: number): number => Math.min(500, 100 + 2 * blocks);

/** The same where something hints at a fault. */
const LONG_PATIENCE = 2000;

/** A long case costs more, so it uses up more of that patience. */
const CHARACTERS_PER_RUN = 500;

class Search<Case> {
  runs = 0;
  readonly firstSeeds: TestCase[] = [];
  readonly found: TestCase[] = [];
  readonly feedback: Feedback;
  private readonly constants: Constants;
  private readonly candidates: Candidates<Case>;
  /** Runs since the last new ground. */
  private idle = 0;
  private barren = 0;

  constructor(private readonly request: SearchRequest<Case>) {
    this.constants = constantsIn(request.sources);
    this.feedback = new Feedback(this.constants);
    this.candidates = new Candidates(request.game, request.pins, request.tasks);
    for (const test of request.seeds) this.candidates.know(test);
  }

  async run(): Promise<void> {
    const { request, candidates } = this;
    const { tasks, budget } = request;
    const usable = request.seeds.filter(
      ({ task, input }) => tasks.includes(task) && input.length <= MAX_INPUT,
    );
    const seeds = usable.slice(0, MAX_SEEDS).map((test) => this.entryOf(test));
    if (seeds.length === 0) return;
    const [, scheduler] = await together(
      this.trace(request.executor.traces ? seeds.slice(0, Math.ceil(budget / 4)) : []),
      meanwhile(
        () => new Scheduler({ ...request, constants: this.constants }, candidates, this.feedback, seeds),
      ),
    );
    this.feedback.isPastSeeds = true;
    let batch: Proposed<Case>[] = [];
    for (let size = BATCH / 4; !this.isOver(scheduler); size = Math.min(BATCH, 2 * size)) {
      // The next batch is made while this one runs, and learns of it only afterwards, whichever ends first.
      const [traces, next] = await together(
        this.execute(batch.slice(0, budget - this.runs), false),
        meanwhile(() => candidates.from(scheduler.take(size))),
      );
      for (const [at, trace] of traces.entries()) this.learn(batch[at] as Proposed<Case>, trace, scheduler);
      batch = next;
      this.barren = batch.length > 0 ? 0 : this.barren + 1;
    }
  }

  private entryOf(test: TestCase): Entry {
    return new Entry(test, this.candidates.isStock(test), this.request.game.lines);
  }

  private async execute(
    cases: readonly Candidate<Case>[],
    areSeeds: boolean,
  ): Promise<(Trace | undefined)[]> {
    const traces = cases.length > 0 ? await this.request.executor.run(cases, areSeeds) : [];
    this.runs += traces.length;
    return traces;
  }

  private async trace(seeds: readonly Entry[]): Promise<void> {
    const { game, executor } = this.request;
    for await (const some of batches(seeds, BATCH)) {
      if (executor.hasEnough()) return;
      const traces = await this.execute(
        some.map(({ test }) => ({ test, instance: game.parse(test.input) })),
        true,
      );
      for (const [at, trace] of traces.entries()) {
        const entry = some[at] as Entry;
        if (trace && this.feedback.observe(entry, trace)) this.firstSeeds.push(entry.test);
      }
    }
  }

  private learn(
    { test, proposal }: Proposed<Case>,
    trace: Trace | undefined,
    scheduler: Scheduler<Case>,
  ): void {
    this.idle += 1 + Math.floor(test.input.length / CHARACTERS_PER_RUN);
    if (!trace || test.input.length > MAX_INPUT) return;
    const entry = this.entryOf(test);
    const ground = this.feedback.observe(entry, trace);
    scheduler.follow(proposal.follow?.(trace) ?? []);
    if (!ground) return;
    this.found.push(test);
    this.idle = 0;
    if (ground === 'block') scheduler.dwellOn(entry);
  }

  private isOver(scheduler: Scheduler<Case>): boolean {
    const { budget, executor } = this.request;
    const patience = patienceFor(this.feedback.blocks.size);
    const isTired = this.idle >= patience && (this.idle >= LONG_PATIENCE || !scheduler.isSuspicious);
    const isStale = this.barren > MAX_BARREN || (scheduler.isDone && isTired);
    return this.runs >= budget || isStale || this.candidates.areCostly || executor.hasEnough();
  }
}

export async function guide<Case>(request: SearchRequest<Case>): Promise<Searched> {
  const search = new Search(request);
  await search.run();
  const { runs, firstSeeds, found, feedback } = search;
  return { runs, firstSeeds, found, reached: new Set(feedback.blocks.keys()) };
}
