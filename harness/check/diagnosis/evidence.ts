/** The runs of one task, against which hypotheses are weighed. */

import { groupBy, sum } from '../../base/lists.ts';
import { simplestFirst } from '../../cases/shrink/order.ts';
import { faultsOf, kindOf } from '../../model/fault.ts';
import type { Game } from '../../model/game.ts';
import type { Run } from '../../model/run.ts';
import { FIT, fitOf, type Hypothesis, predictsExactly } from './hypothesis.ts';

/** A clue is held against every known mistake, so it is at most this many times as long as the simplest. */
const LONGER = 5;

/** A hypothesis with its fit on every run. */
export interface Weighed<Case> extends Hypothesis<Case> {
  readonly fits: ReadonlyMap<Run<Case>, number>;
  readonly total: number;
}

export class Evidence<Case> {
  /** Simplest first. */
  readonly runs: readonly Run<Case>[];
  /** What refutes one hypothesis tends to refute the next, so it moves to the front. */
  private readonly order: Run<Case>[];

  constructor(
    readonly game: Game<Case>,
    runs: readonly Run<Case>[],
  ) {
    this.runs = simplestFirst(game, runs);
    this.order = [...this.runs];
  }

  weigh(hypothesis: Hypothesis<Case>): Weighed<Case> {
    return this.weighAgainst(hypothesis, () => FIT.none, 0) as Weighed<Case>;
  }

  /** Undefined as soon as it falls short of the `least` fit on more than `allowed` runs. */
  weighAgainst(
    hypothesis: Hypothesis<Case>,
    least: (run: Run<Case>) => number,
    allowed: number,
  ): Weighed<Case> | undefined {
    const fits = new Map<Run<Case>, number>();
    let losses = 0;
    for (const [index, run] of this.order.entries()) {
      const fit = fitOf(this.game, hypothesis, run);
      fits.set(run, fit);
      if (fit >= least(run)) continue;
      this.order.unshift(...this.order.splice(index, 1));
      if (++losses > allowed) return undefined;
    }
    return { ...hypothesis, fits, total: sum(fits.values()) };
  }

  /** Undefined unless it fits every run at least as well as `other`. */
  matching(hypothesis: Hypothesis<Case> | undefined, other: Weighed<Case>): Weighed<Case> | undefined {
    return hypothesis && this.weighAgainst(hypothesis, (run) => other.fits.get(run) as number, 0);
  }

  unexplained({ fits }: Weighed<Case>): Run<Case>[] {
    return this.runs.filter((run) => fits.get(run) !== FIT.whole);
  }

  /** Unexplained runs: the simplest of each kind in turn. */
  clues(weighed: Weighed<Case>, count: number): Run<Case>[] {
    const kinds = (run: Run<Case>): string => faultsOf(run, weighed.choice).slice(0, 2).map(kindOf).join();
    const byFit = groupBy(this.unexplained(weighed), (run) => String(weighed.fits.get(run)));
    return [...byFit.values()]
      .map((runs) => runs.filter(({ test }) => test.input.length <= LONGER * runs[0].test.input.length))
      .flatMap((runs) => [...groupBy(runs, kinds).values()])
      .flatMap((runs) => runs.slice(0, count).map((run, rank) => ({ run, rank })))
      .sort((one, other) => one.rank - other.rank)
      .slice(0, count)
      .map(({ run }) => run);
  }

  /** On how many of the wrong runs it gives the very output. */
  exactness(hypothesis: Hypothesis<Case>): number {
    const wrong = this.runs.filter((run) => faultsOf(run, hypothesis.choice).length > 0);
    return wrong.filter((run) => predictsExactly(hypothesis, run)).length;
  }
}
