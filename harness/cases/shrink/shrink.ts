/** Shrinks a failing case with the game's own steps, or as the arbitrary that drew it does. */
import type { Game, ShrinkStep } from '../../model/game.ts';
import { screened } from '../../model/readings.ts';
import { shrinkByArbitrary } from './by-arbitrary.ts';
import { compareRanked, type Ranked, ranked } from './order.ts';
import type { ShrinkRequest, Shrunk } from './request.ts';

/** Repeats the steps until none helps or the budget is spent. No case is run twice. */
export async function shrink<Case, Evidence>(
  game: Game<Case>,
  request: ShrinkRequest<Case, Evidence>,
): Promise<Shrunk<Case, Evidence>> {
  const { runs: drawnRuns, ...start } = await shrinkByArbitrary(game, request);
  let best = start;
  let runs = 0;
  const rejected = new Set<string>();

  function* candidateBatches(step: ShrinkStep<Case>): Generator<Ranked<Case>[]> {
    let batch = new Map<string, Ranked<Case>>();
    for (const instance of step.smaller(best.instance)) {
      if (runs + batch.size >= request.budget) break;
      const candidate = ranked(game, instance);
      if (compareRanked(candidate, best) >= 0 || rejected.has(candidate.input)) continue;
      if (request.admits(instance)) batch.set(candidate.input, candidate);
      if (batch.size < (request.batch ?? 1)) continue;
      yield [...batch.values()];
      batch = new Map();
    }
    if (batch.size > 0) yield [...batch.values()];
  }

  async function improve(step: ShrinkStep<Case>): Promise<boolean> {
    for (const candidates of candidateBatches(step)) {
      runs += candidates.length;
      const batch = await screened(game, candidates);
      for (const each of candidates) if (!batch.includes(each)) rejected.add(each.input);
      const results = batch.length > 0 ? await request.failsAlike(batch) : [];
      for (const [index, candidate] of batch.entries()) {
        const evidence = results[index];
        if (evidence === undefined) rejected.add(candidate.input);
        else {
          best = { ...candidate, evidence };
          return true;
        }
      }
    }
    return false;
  }

  // A step that helps sends the search back to the boldest, which may now cut more.
  for (let index = 0; index < game.shrinkSteps.length; ) {
    let helped = false;
    while (await improve(game.shrinkSteps[index] as ShrinkStep<Case>)) helped = true;
    index = helped && index > 0 ? 0 : index + 1;
  }
  return { ...best, runs: drawnRuns + runs };
}
