import type { Choice, Game } from '../../model/game.ts';
import { taskOf } from '../../model/parts.ts';
import { whyUnfair } from '../../model/readings.ts';
import { lineCount } from './order.ts';
import type { Provenance } from './request.ts';
import { shrink } from './shrink.ts';

/** Candidates tried when no program has to be run. Long cases get fewer, because each costs more. */
const BUDGET = { most: 5000, least: 500, inLines: 150_000 };

/** The simplest fair case of the same task for which `holds` stays true. */
export async function simplestLike<Case>(
  game: Game<Case>,
  instance: Case,
  pins: Choice,
  holds: (candidate: Case) => Promise<boolean> | boolean = () => true,
  from?: Provenance,
): Promise<Case> {
  const task = taskOf(game, instance);
  const shrunk = await shrink<Case, true>(game, {
    instance,
    from,
    evidence: true,
    admits: (candidate) => taskOf(game, candidate) === task && whyUnfair(game, candidate, pins) === undefined,
    failsAlike: (candidates) =>
      Promise.all(candidates.map(async (each) => (await holds(each.instance)) || undefined)),
    budget: Math.min(BUDGET.most, Math.max(BUDGET.least, BUDGET.inLines / lineCount(game.print(instance)))),
  });
  return shrunk.instance;
}
