import { greedyArmy, total } from '../../../engine/heroes/preset.ts';
import {
  type Case,
  MOST_OF_A_TYPE,
  type Offer,
  type Preset,
  TYPES,
} from '../../../engine/heroes/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice } from '../../shared/dice.ts';
import { sum } from '../../shared/lists.ts';

const GAME_BUDGET = 1500;

function catalogue(dice: Dice, cheapest: number, dearest: number): Offer[] {
  return dice.shuffled(TYPES).map((type) => ({
    type,
    health: dice.between(10, 100),
    attack: dice.between(2, 40),
    cost: dice.between(cheapest, dearest),
  }));
}

function fullPrice(offers: readonly Offer[]): number {
  return MOST_OF_A_TYPE * sum(offers.map(({ cost }) => cost));
}

function presetOf(offers: readonly Offer[], budget: number): Preset {
  return { task: 'preset', budget, offers };
}

/** The price of some greedy army, give or take a point. */
function atTheLimit(dice: Dice, slack: number): Preset {
  const offers = catalogue(dice, 5, 60);
  const army = greedyArmy(presetOf(offers, dice.between(60, fullPrice(offers))));
  return presetOf(offers, total(army, 'cost') + slack);
}

function poor(dice: Dice): Preset {
  const offers = catalogue(dice, 5, 60);
  const cheapest = Math.min(...offers.map(({ cost }) => cost));
  return presetOf(offers, dice.pick([0, cheapest - 1, cheapest, dice.between(cheapest, 4 * cheapest)]));
}

function rich(dice: Dice): Preset {
  const offers = catalogue(dice, 5, 34);
  return presetOf(
    offers,
    dice.pick([GAME_BUDGET, fullPrice(offers), fullPrice(offers) + dice.between(1, 2000)]),
  );
}

/** The best types are dear, so their change buys cheap ones. */
function change(dice: Dice): Preset {
  const offers = catalogue(dice, 3, 12).map((offer, index) =>
    index < 2
      ? offer
      : {
          ...offer,
          cost: dice.between(40, 90),
          attack: dice.between(600, 900),
          health: dice.between(1600, 2000),
        },
  );
  return presetOf(dice.shuffled(offers), dice.between(50, 900));
}

/** Each type beats the next on both ratios. With `close`, all ratios lie between 0 and 1. */
function ladder(dice: Dice, close: boolean): Preset {
  let cost = dice.between(20, 30);
  const offers = dice.shuffled(TYPES).map((type, rung): Offer => {
    cost = dice.chance(0.3) ? cost : Math.ceil(cost * (1 + dice.between(2, 12) / 10));
    const share = (close ? 0.45 : 4) * (1 - rung / 5);
    return { type, cost, attack: Math.round(cost * share), health: Math.round(cost * share * 1.1) };
  });
  return presetOf(dice.shuffled(offers), dice.between(cost, Math.round(fullPrice(offers) / 2)));
}

export const presetFamilies: readonly Family<Case>[] = [
  {
    id: 'budget-at-the-limit',
    rule: 'budget',
    sentence: 'The budget is the exact price of an army, or one point off.',
    cases: builtForEach([0, -1, 1], atTheLimit),
    weight: 4,
    reaches: { 'spends the last point': 0.3, 'is one point short of a unit': 0.1 },
  },
  {
    id: 'small-budgets',
    rule: 'budget',
    sentence: 'The budget buys a few units, or none.',
    cases: built(poor),
    weight: 2,
    reaches: { 'buys nothing': 0.4 },
  },
  {
    id: 'rich-budgets',
    rule: 'type-limit',
    sentence: 'The budget buys 11 of every type, often with much to spare.',
    cases: built(rich),
    weight: 3,
    reaches: { 'buys a full army': 0.9 },
  },
  {
    id: 'game-budget',
    rule: 'recruits',
    sentence: "Invented catalogues, at the game's budget of 1,500.",
    cases: built((dice) => presetOf(catalogue(dice, 15, 80), GAME_BUDGET)),
    weight: 4,
    reaches: { 'buys 11 of a type': 0.9, 'falls short of the optimum': 0.1 },
  },
  {
    id: 'large-armies',
    rule: 'placement',
    sentence: 'Armies that need two or three columns.',
    cases: built((dice) => {
      const offers = catalogue(dice, 10, 40);
      return presetOf(offers, Math.round((fullPrice(offers) * dice.between(55, 105)) / 100));
    }),
    weight: 3,
    reaches: { 'fills a column': 0.9 },
  },
  {
    id: 'change-left',
    rule: 'spending',
    sentence: 'The best types are dear, and what they leave buys cheap ones.',
    cases: built(change),
    weight: 3,
    reaches: { 'passes over a type that is too dear': 0.7 },
  },
  {
    id: 'plain-bargains',
    rule: 'best-value',
    sentence: 'Some types are plainly better than others, and the budget does not buy all.',
    cases: builtForEach([false, true], ladder),
    weight: 4,
    reaches: { 'leaves a plainly worse type': 0.8 },
  },
];
