/** Looks for the known mistakes that predict most of what a program did, one change at a time. */

import { sum } from '../../base/lists.ts';
import { faultsOf } from '../../model/fault.ts';
import type { Choice, Mistake } from '../../model/game.ts';
import type { Run } from '../../model/run.ts';
import type { Evidence, Weighed } from './evidence.ts';
import { FIT, fitOf, type Hypothesis, hypothesisOf, replacing } from './hypothesis.ts';

const MAX_STEPS = 12;
/** A change is first held against a few unexplained runs, and against more where that finds none. */
const CLUES = { few: 12, many: 48, spread: 40 };
/** The changes that help there are tried in turn against all runs. So many are first ranked on a spread of them. */
const RANKED = 24;
/** The spread is from the simpler runs, since a large case costs a hundred small ones. */
const SIMPLER = 0.6;
/** Two mistakes can cancel out, so one of them alone may fit a few runs worse than neither. */
const LOSSES_PER_GAIN = 0.5;

type Changes<Case> = Iterable<Hypothesis<Case> | undefined>;

export class Climb<Case> {
  constructor(
    private readonly evidence: Evidence<Case>,
    private readonly known: readonly Mistake<Case>[],
    private readonly choices: readonly Choice[],
  ) {}

  from(choice: Choice): Weighed<Case> {
    let best = this.evidence.weigh({ parts: [], whole: undefined, choice });
    for (let step = 0; step < MAX_STEPS && this.evidence.unexplained(best).length > 0; step++) {
      const better = this.improved(best);
      if (!better) break;
      best = this.pruned(better);
    }
    return best;
  }

  /** Without the parts that add nothing. */
  pruned(weighed: Weighed<Case>): Weighed<Case> {
    for (const part of weighed.parts) {
      const without = this.evidence.matching(replacing(this.evidence.game, weighed, part), weighed);
      if (without) return this.pruned(without);
    }
    return weighed;
  }

  private improved(current: Weighed<Case>): Weighed<Case> | undefined {
    const { game } = this.evidence;
    const { parts } = current;
    const added = this.known.map((mistake) => replacing(game, current, undefined, mistake));
    const others = [
      ...parts.map((part) => replacing(game, current, part)),
      ...this.choices.map((choice) => hypothesisOf(game, parts, choice)),
    ];
    return (
      this.bestOf(current, [...added, ...others], CLUES.few) ??
      this.bestOf(current, added, CLUES.many) ??
      this.bestOf(current, this.swaps(current), CLUES.few) ??
      this.bestOf(current, this.pairs(current), CLUES.few) ??
      this.bestOf(current, this.splits(current), CLUES.few)
    );
  }

  private *swaps(current: Weighed<Case>): Changes<Case> {
    for (const part of current.parts)
      for (const mistake of this.known) yield replacing(this.evidence.game, current, part, mistake);
  }

  /** Two that help only together. One of them has to explain a run, and both together the simplest that is left. */
  private *pairs(current: Weighed<Case>): Changes<Case> {
    const { game } = this.evidence;
    const clues = this.evidence.clues(current, CLUES.few);
    for (const first of this.known) {
      const alone = replacing(game, current, undefined, first);
      if (!alone || this.gain(current, alone, clues) === 0) continue;
      const left = clues.filter((run) => fitOf(game, alone, run) !== FIT.whole).slice(0, 1);
      for (const second of this.known) {
        const both = replacing(game, alone, undefined, second);
        if (both && this.gain(current, both, left) > 0) yield both;
      }
    }
  }

  /** Two against one rule, in the place of a part that only resembles them, or where neither shows without the other. */
  private *splits(current: Weighed<Case>): Changes<Case> {
    const { game } = this.evidence;
    const clue = this.evidence.clues(current, 1);
    const broken = clue.flatMap((run) => faultsOf(run, current.choice).map(({ rule }) => rule));
    const places = [
      ...current.parts.map((part) => ({ part, rule: part.rule })),
      ...broken.map((rule) => ({ part: undefined, rule })),
    ];
    for (const { part, rule } of places) {
      const alike = this.known.filter((each) => each.rule === rule);
      for (const [index, first] of alike.entries()) {
        for (const second of alike.slice(index + 1)) {
          const both = replacing(game, current, part, first, second);
          if (both && this.gain(current, both, clue) > 0) yield both;
        }
      }
    }
  }

  private gain(current: Weighed<Case>, changed: Hypothesis<Case>, runs: readonly Run<Case>[]): number {
    const { game } = this.evidence;
    return sum(runs.map((run) => Number(fitOf(game, changed, run) > (current.fits.get(run) as number))));
  }

  private bestOf(current: Weighed<Case>, changes: Changes<Case>, count: number): Weighed<Case> | undefined {
    const { evidence } = this;
    const clues = evidence.clues(current, count);
    const open = evidence.unexplained(current);
    const stride = Math.ceil((SIMPLER * open.length) / CLUES.spread);
    const spread = open.filter((_, index) => index % stride === 0).slice(0, CLUES.spread);
    const helpful = [...changes]
      .flatMap((changed) => (changed ? { changed, gain: this.gain(current, changed, clues) } : []))
      .filter(({ gain }) => gain > 0)
      .sort((one, other) => other.gain - one.gain)
      .map(({ changed, gain }, rank) => ({
        changed,
        gain: rank < RANKED ? gain + stride * this.gain(current, changed, spread) : gain,
      }))
      .sort((one, other) => other.gain - one.gain);

    const was = (run: Run<Case>): number => current.fits.get(run) as number;
    for (const { changed, gain } of helpful) {
      const weighed = evidence.weighAgainst(changed, was, LOSSES_PER_GAIN * gain);
      if (weighed && weighed.total > current.total) return weighed;
    }
    return undefined;
  }
}
