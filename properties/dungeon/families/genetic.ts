import { leastFit } from '../../../engine/dungeon/genetic.ts';
import { type Breeding, type Case, GENES } from '../../../engine/dungeon/vocabulary.ts';
import type { Bounds } from '../../../engine/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice, preferring } from '../../shared/dice.ts';
import { range } from '../../shared/lists.ts';
import { eachAt } from '../../shared/situations.ts';
import { GAME_RANGES } from '../common/levels.ts';
import { TRIES_TO_REACH_ENDS, TRIES_TO_VARY } from '../judge/chance.ts';

type Plan = Pick<Breeding, 'mutation' | 'tries' | 'ranges'>;

function rangesOf(dice: Dice, width: number): Bounds[] {
  return range(1, GENES).map(() => {
    const least = dice.between(0, 3);
    return { least, most: least + width - 1 };
  });
}

function breeding(dice: Dice, plan: Plan): Breeding {
  const population = range(1, 3).map(() => plan.ranges.map(({ least, most }) => dice.between(least, most)));
  return { task: 'genetic', ...plan, seed: dice.seed(), population };
}

/** One spectre is least fit and no two share a gene, so that each gene of a child shows where it came from. */
function traceable(dice: Dice, plan: Plan): Breeding {
  const make = (): Breeding => {
    const columns = plan.ranges.map(({ least, most }) => {
      const lowest = dice.between(least, most - 2);
      const middle = dice.between(lowest + 1, most - 1);
      return dice.shuffled([lowest, middle, dice.between(middle + 1, most)]);
    });
    const population = range(0, 2).map((place) => columns.map((values) => values[place] as number));
    return { ...breeding(dice, plan), population };
  };
  return preferring(make, ({ population }) => leastFit(population).length === 1, 20);
}

export function anyBreeding(dice: Dice): Breeding {
  return breeding(dice, { mutation: dice.pick([0, 10, 50]), tries: dice.between(1, 3), ranges: GAME_RANGES });
}

const contests: Family<Case> = {
  id: 'contests',
  rule: 'selection',
  sentence: 'Each spectre in turn is the least fit, alone or in a tie.',
  cases: builtForEach([1, 1, 1, 2, 3], (dice, tied) => {
    const plan = {
      mutation: 0,
      tries: dice.between(1, 2),
      ranges: dice.pick([GAME_RANGES, rangesOf(dice, 4)]),
    };
    return preferring(
      () => breeding(dice, plan),
      ({ population }) => leastFit(population).length === tied,
      60,
    );
  }),
  reaches: {
    ...eachAt(
      range(1, 3).map((place) => `spectre ${place} alone is least fit`),
      0.2,
    ),
    '2 are least fit': 0.2,
    '3 are least fit': 0.08,
  },
};

const unlikeParents: Family<Case> = {
  id: 'unlike-parents',
  rule: 'crossover',
  sentence: 'Parents with no gene in common breed without mutation, a few times or many.',
  cases: builtForEach([1, 2, 4, TRIES_TO_VARY], (dice, tries) =>
    traceable(dice, { mutation: 0, tries, ranges: rangesOf(dice, 6) }),
  ),
  weight: 0.7,
  reaches: { 'the parents differ in every gene': 0.9, 'many tries': 0.25 },
};

const mutants: Family<Case> = {
  id: 'mutants',
  rule: 'mutation',
  sentence: 'Mutation is likely or certain, within ranges of one to five values.',
  cases: built((dice) =>
    breeding(dice, {
      mutation: dice.pick([50, 100, 100]),
      tries: dice.between(2, 6),
      ranges: dice.pick([GAME_RANGES, rangesOf(dice, dice.between(1, 5))]),
    }),
  ),
  weight: 0.7,
  reaches: { 'mutation is certain': 0.6, 'a mutation shows': 0.5 },
};

const mutationRates: Family<Case> = {
  id: 'mutation-rates',
  rule: 'mutation',
  sentence: 'Wide ranges and many tries show how often a child mutates.',
  cases: builtForEach([5, 50, 100], (dice, mutation) =>
    traceable(dice, { mutation, tries: 60, ranges: rangesOf(dice, 97) }),
  ),
  weight: 0.3,
  reaches: { 'many tries': 1, 'mutation is certain': 0.3, 'mutation is rare': 0.3 },
};

const narrowRanges: Family<Case> = {
  id: 'narrow-ranges',
  rule: 'mutation',
  sentence: 'Twin parents, ranges of two values and many tries show a value that mutation never brings.',
  cases: builtForEach([0, 1, 2, 3], (dice, low) => {
    const ranges = rangesOf(dice, 2);
    const parent = ranges.map(({ least, most }, gene) => (gene === low ? least : most));
    const population = dice.shuffled([parent, parent, ranges.map(({ least }) => least)]);
    return {
      task: 'genetic',
      mutation: 100,
      tries: TRIES_TO_REACH_ENDS,
      seed: dice.seed(),
      ranges,
      population,
    };
  }),
  weight: 0.1,
  reaches: { 'many tries': 1, 'mutation is certain': 1 },
};

export const geneticFamilies: readonly Family<Case>[] = [
  contests,
  unlikeParents,
  mutants,
  mutationRates,
  narrowRanges,
];
