/** What it takes to name a known mistake while other failures stay unexplained. */

import { faultsOf, kindOf } from '../../model/fault.ts';
import { failsUnder, type Run } from '../../model/run.ts';
import type { Evidence, Weighed } from './evidence.ts';
import { answerOf, FIT, predictsFault, replacing, sameAnswer } from './hypothesis.ts';

/**
 * Beside unknown mistakes, a known one has to explain this many runs, and most of those where it would show. It may
 * be contradicted only as rarely as two mistakes cancel out. And few runs may fail in its way without fitting it, or
 * it is only a relative of the real mistake. Where most runs stay unexplained, nothing is named.
 */
export const PROOF = { runs: 5, contradicted: 0.02, alike: 0.05, open: 0.6 };

function isProven<Case>({ game, runs }: Evidence<Case>, all: Weighed<Case>, rest: Weighed<Case>): boolean {
  const change = (run: Run<Case>): number => (all.fits.get(run) as number) - (rest.fits.get(run) as number);
  const kindsOn = (run: Run<Case>): string[] => faultsOf(run, all.choice).map(kindOf);
  const explained = runs.filter(
    (run) => change(run) > 0 && failsUnder(run, all.choice) && predictsFault(game, all, run),
  );
  const own = new Set(explained.flatMap(kindsOn));
  const open = runs.filter((run) => all.fits.get(run) === FIT.none);
  const missed = open.filter((run) => !sameAnswer(answerOf(all, run), answerOf(rest, run)));
  const alike = open.filter(
    (run) => failsUnder(run, all.choice) && kindsOn(run).every((kind) => own.has(kind)),
  );
  return (
    open.length <= PROOF.open * runs.length &&
    explained.length >= Math.max(PROOF.runs, missed.length) &&
    runs.filter((run) => change(run) < 0).length <= PROOF.contradicted * explained.length &&
    alike.length <= PROOF.alike * explained.length
  );
}

/** A hypothesis that explains every run stands whole. Of another, only the proven parts do. */
export function proven<Case>(evidence: Evidence<Case>, weighed: Weighed<Case>): Weighed<Case> {
  if (evidence.unexplained(weighed).length === 0) return weighed;
  for (const part of weighed.parts) {
    const without = replacing(evidence.game, weighed, part);
    const rest = evidence.weigh(without ?? { ...weighed, parts: [], whole: undefined });
    if (!without || !isProven(evidence, weighed, rest)) return proven(evidence, rest);
  }
  return weighed;
}
