/** Shrinks a case on which a property fails. */

import { UsageError } from '../base/errors.ts';
import { attempt } from '../cases/corpus/replay.ts';
import type { Provenance } from '../cases/shrink/request.ts';
import { shrink } from '../cases/shrink/shrink.ts';
import type { Game } from '../model/game.ts';
import { taskOf } from '../model/parts.ts';
import type { Property, Violation } from './properties.ts';
import type { Counterexample } from './result.ts';

const SHRINK_BUDGET = 5000;

/** Situations and shrink steps may lean on the engine. If that throws, a property reports it. */
export function* untilThrown<Item>(items: () => Iterable<Item>): Generator<Item> {
  try {
    yield* items();
  } catch (error) {
    if (error instanceof UsageError) throw error;
  }
}

export async function counterexample<Case>(
  game: Game<Case>,
  property: Property<Case>,
  instance: Case,
  violation: Violation,
  from: Provenance | undefined,
): Promise<Counterexample> {
  const task = taskOf(game, instance);
  const shrinkSteps = game.shrinkSteps.map(({ id, smaller }) => ({
    id,
    smaller: (from: Case) => untilThrown(() => smaller(from)),
  }));
  const shrunk = await shrink(
    { ...game, shrinkSteps },
    {
      instance,
      from,
      evidence: violation,
      admits: (candidate) =>
        taskOf(game, candidate) === task && game.whyNotAllowed?.(candidate) === undefined,
      failsAlike: (candidates) => Promise.all(candidates.map((each) => property.check(each.instance))),
      budget: SHRINK_BUDGET,
    },
  );
  const { rule, reason, choice } = shrunk.evidence;
  const { oracle } = game;
  const expected = oracle ? await attempt(() => oracle(shrunk.input, choice)) : null;
  const actual = await attempt(() => game.solve(shrunk.instance, choice));
  return { property: property.id, rule, reason, input: shrunk.input, expected, actual, readings: choice };
}
