/** A game's boundaries, from the facts of a case and the ways to build extreme ones. */
import fc from 'fast-check';
import type { Bounds } from '../../engine/vocabulary.ts';
import type { Boundaries, Boundary } from '../../harness/model/game.ts';
import { built, type Dice } from './dice.ts';
import { type Facts, holding } from './situations.ts';

/** Every case of one task has the same keys, so any of them lists the task's boundaries. */
export interface BoundaryFacts {
  readonly task: string;
  readonly bound: Facts;
  readonly order?: Facts;
}

export type Extreme<Case> = (dice: Dice) => Case;

const DRAWS = 50;

/** Whether one of the values is the least that is allowed, and whether one is the most. */
export function atBounds(name: string, { least, most }: Bounds, ...values: readonly number[]): Facts {
  return { [`${name} is ${least}`]: values.includes(least), [`${name} is ${most}`]: values.includes(most) };
}

/** The nearest values that are not allowed. */
export function justPast({ least, most }: Bounds): Bounds {
  return { least: least - 1, most: most + 1 };
}

export function eitherEnd(dice: Dice, { least, most }: Bounds): number {
  return dice.pick([least, most]);
}

export function boundariesOf<Case>(
  factsOf: (instance: Case) => BoundaryFacts,
  extremes: readonly Extreme<Case>[],
): Boundaries<Case> {
  const drawn = (seed: number, numRuns: number): Case[] =>
    extremes.flatMap((extreme) => fc.sample(built(extreme), { seed, numRuns }));
  return {
    all: () =>
      [
        ...new Map(
          drawn(0, 1)
            .map(factsOf)
            .map((facts) => [facts.task, facts]),
        ).values(),
      ].flatMap((facts) =>
        (['bound', 'order'] as const).flatMap((kind) =>
          Object.keys(facts[kind] ?? {}).map((sentence): Boundary => ({ kind, task: facts.task, sentence })),
        ),
      ),
    reachedBy(instance) {
      const { bound, order } = factsOf(instance);
      return holding({ ...bound, ...order });
    },
    cases: (seed) => drawn(seed, DRAWS),
  };
}
