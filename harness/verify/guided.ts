/** Searches the reference for cases that the families miss, and hands them to the properties. */
import { UsageError } from '../base/errors.ts';
import { attempt } from '../cases/corpus/replay.ts';
import { type Candidate, type Executor, guide, MAX_SEEDS } from '../cases/guided/search.ts';
import { buildSuite } from '../cases/suite.ts';
import type { Choice, Game } from '../model/game.ts';
import { screened } from '../model/readings.ts';
import type { Reference } from './reference.ts';

export interface Guidance {
  /** The most runs. */
  readonly budget: number;
  open(): Promise<Reference>;
}

interface ReferenceSearch<Case> extends Guidance {
  readonly seed: number;
  readonly tasks: readonly string[];
  readonly pins: Choice;
  test(cases: readonly Candidate<Case>[]): Promise<void>;
  hasEnough(): boolean;
}

/** The search goes on from no longer input: the oracle and the invariants are slow on what grows out of it. */
const MAX_INPUT = 4000;

/** A case on which the engine throws has to reach the properties, which report it. So does one on an open point. */
function forgiving<Case>(game: Game<Case>): Game<Case> {
  const orElse = <Value>(ask: ((instance: Case) => Value) | undefined, value: Value): typeof ask =>
    ask &&
    ((instance) => {
      try {
        return ask(instance);
      } catch (error) {
        if (error instanceof UsageError) throw error;
        return value;
      }
    });
  return {
    ...game,
    readings: [],
    solve: (instance, choice) => attempt(() => game.solve(instance, choice)),
    whyNotAllowed: orElse(game.whyNotAllowed, undefined),
    admits: orElse(game.admits, true),
  };
}

/** Gives the number of runs. */
export async function searchReference<Case>(
  strict: Game<Case>,
  request: ReferenceSearch<Case>,
): Promise<number> {
  const { seed, tasks, pins, budget } = request;
  const game = forgiving(strict);
  const seeds = await buildSuite(game, { seed, tasks, pins, count: Math.min(budget, MAX_SEEDS) });
  const { sources, traces, close } = await request.open();
  let hangs = false;
  const executor: Executor<Case> = {
    traces: traces !== undefined,
    hasEnough: () => hangs || request.hasEnough(),
    async run(cases, areSeeds) {
      if (!areSeeds) await request.test(await screened(game, cases));
      const found = (await traces?.(cases.map(({ test }) => test.input))) ?? cases.map(() => undefined);
      hangs ||= found.length < cases.length;
      return found.map((trace, at) =>
        trace?.stopped || (cases[at] as Candidate<Case>).test.input.length > MAX_INPUT ? undefined : trace,
      );
    },
  };
  return (await guide({ game, pins, tasks, seed, budget, seeds, sources, executor }).finally(close)).runs;
}
