/**
 * The guided search. An executor runs cases and gives their traces, the feedback says what was new in them, and the
 * next cases are made from those that reached it. It knows no language and no game, and leaves failures to the executor.
 * Nothing in it reads a clock, so one seed and one program give one search.
 */
import { together } from '../../base/lists.ts';
import type { TestCase } from '../../model/case.ts';
import type { Choice, Game } from '../../model/game.ts';
import type { Trace } from '../../model/trace.ts';
import type { Source } from '../../source/source.ts';
import { type Candidate, Candidates, type Proposed } from './candidates.ts';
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

export async function guide<Case>(request: SearchRequest<Case>): Promise<Searched> {
  const { game, pins, tasks, budget, executor } = request;
  const candidates = new Candidates(game, pins, tasks);
  for (const test of request.seeds) candidates.know(test);
  const entryOf = (test: TestCase): Entry => new Entry(test, candidates.isStock(test));
  const seeds = request.seeds
    .filter(({ task, input }) => tasks.includes(task) && input.length <= MAX_INPUT)
    .slice(0, MAX_SEEDS);
  const feedback = new Feedback();
  const scheduler = new Scheduler(request, candidates, feedback, seeds.map(entryOf));
  const [firstSeeds, found]: [TestCase[], TestCase[]] = [[], []];
  let [runs, idle, barren] = [0, 0, 0];

  async function run(cases: readonly Proposed<Case>[], areSeeds: boolean): Promise<() => void> {
    const traces = cases.length > 0 ? await executor.run(cases, areSeeds) : [];
    runs += traces.length;
    return () => {
      for (const [at, trace] of traces.entries()) {
        const { test, proposal } = cases[at] as Proposed<Case>;
        const novelty =
          trace && test.input.length <= MAX_INPUT ? feedback.observe(entryOf(test), trace) : undefined;
        if (novelty === 'ground') (areSeeds ? firstSeeds : found).push(test);
        idle = novelty === 'ground' || areSeeds ? 0 : idle + 1;
        if (trace) scheduler.follow(proposal?.follow?.(trace));
      }
    };
  }

  const traced = executor.traces ? seeds.slice(0, Math.ceil(budget / 4)) : [];
  for (let at = 0; at < traced.length && !executor.hasEnough(); at += BATCH)
    (
      await run(
        traced.slice(at, at + BATCH).map((test) => ({ test, instance: game.parse(test.input) })),
        true,
      )
    )();

  const isOver = (): boolean =>
    runs >= budget ||
    barren > MAX_BARREN ||
    candidates.areCostly ||
    executor.hasEnough() ||
    (scheduler.isDone && idle >= patienceFor(feedback.blocks.size));
  // The next batch is made while one runs, and learns of it only afterwards, whichever ends first.
  for (
    let batch: Proposed<Case>[] = [], size = BATCH / 8;
    seeds.length > 0 && !isOver();
    size = Math.min(BATCH, 2 * size)
  ) {
    const running = run(batch.slice(0, budget - runs), false);
    const making = new Promise(setImmediate).then(() => candidates.from(scheduler.take(size)));
    const [learn, next] = await together(running, making);
    learn();
    batch = next;
    barren = batch.length > 0 ? 0 : barren + 1;
  }
  return { runs, firstSeeds, found, reached: new Set(feedback.blocks.keys()) };
}
