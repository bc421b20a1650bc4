import { COLUMNS, FIRST_COLUMN, HEIGHT, MOST_OF_A_TYPE } from '../../../engine/heroes/vocabulary.ts';
import { samePoint } from '../../../engine/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import { followsRank, type PresetModel } from './models/preset.ts';

type Rank = PresetModel['rank'];

function ranking(id: string, sentence: string, rank: Rank, ...others: Rank[]): Mutant<RuleId, PresetModel> {
  return {
    id,
    rule: 'best-value',
    sentence,
    change: { rank, symptoms: ['wasteful'], marks: [followsRank] },
    variants: others.map((other) => ({ rank: other })),
  };
}

export const presetMutants: readonly Mutant<RuleId, PresetModel>[] = [
  {
    id: 'spending-not-counted',
    rule: 'budget',
    sentence: 'Buys every unit that the whole budget would cover, whatever it has spent already.',
    change: {
      affords: (cost, _spent, budget) => cost <= budget,
      symptoms: ['over-budget'],
      marks: [
        ({ army, budget, model }) =>
          army.every(({ offer, count }) => offer.cost > budget || count === model.limit),
      ],
    },
  },
  {
    id: 'last-unit-overshoots',
    rule: 'budget',
    sentence: 'Buys while any points are left, without asking whether they cover the next unit.',
    change: {
      affords: (_cost, spent, budget) => spent < budget,
      symptoms: ['over-budget'],
      marks: [
        ({ army, left }) => left >= 0 || army.some(({ offer, count }) => count > 0 && offer.cost > -left),
      ],
    },
  },
  {
    id: 'budget-always-1500',
    rule: 'budget',
    sentence: 'Spends 1,500 points, whatever budget it is given.',
    change: { budget: () => 1500 },
  },
  {
    id: 'twelve-of-a-type',
    rule: 'type-limit',
    sentence: 'Allows 12 units of a type.',
    change: { limit: MOST_OF_A_TYPE + 1 },
  },
  {
    id: 'limit-too-high',
    rule: 'type-limit',
    sentence: 'Limits each type, but to 13 or more in place of 11.',
    change: { limit: 13 },
    variants: [{ limit: 14 }, { limit: 15 }],
  },
  {
    id: 'no-type-limit',
    rule: 'type-limit',
    sentence: 'Does not limit the number of units of a type.',
    change: {
      limit: Infinity,
      symptoms: ['unspent', 'wasteful'],
      marks: [
        ({ army, left, recruits }) =>
          recruits.length >= COLUMNS * HEIGHT || army.every(({ offer }) => offer.cost > left),
      ],
    },
  },
  {
    id: 'catalogue-objects-reused',
    rule: 'recruits',
    sentence: 'Adds the same Unit object again and again, in place of a new one each time.',
    change: { fault: 'shared-object', symptoms: ['shared-cell'] },
  },
  {
    id: 'figures-miscopied',
    rule: 'recruits',
    sentence: "New units do not get their type's figures.",
    change: { fault: 'changed-figures' },
  },
  {
    id: 'units-never-placed',
    rule: 'placement',
    sentence: 'Leaves every unit on the same cell.',
    change: {
      place: () => ({ x: 0, y: 0 }),
      symptoms: ['shared-cell'],
      marks: [({ recruits }) => recruits.every((recruit) => samePoint(recruit, recruits[0] ?? recruit))],
    },
  },
  {
    id: 'taken-cells-not-checked',
    rule: 'placement',
    sentence: 'Puts a unit on a cell that is taken.',
    change: {
      place: (index) => ({ x: index % COLUMNS, y: (index * index) % HEIGHT }),
      symptoms: ['shared-cell'],
    },
  },
  {
    id: 'on-the-players-side',
    rule: 'placement',
    sentence: "Places the computer's army on the player's side, at x = 24 to 26.",
    change: {
      place: (index) => ({ x: FIRST_COLUMN.right + Math.floor(index / HEIGHT), y: index % HEIGHT }),
      symptoms: ['outside'],
      marks: [({ recruits }) => recruits.every(({ x }) => x >= FIRST_COLUMN.right)],
    },
  },
  {
    id: 'y-beyond-the-field',
    rule: 'placement',
    sentence: 'Lets y run past 20, the last row of the field.',
    change: {
      place: (index) => ({ x: 0, y: index }),
      symptoms: ['outside'],
      marks: [({ recruits }) => recruits.every(({ x, y }) => x >= 0 && x < COLUMNS && y >= 0)],
    },
  },
  {
    id: 'x-and-y-swapped',
    rule: 'placement',
    sentence: 'The army stands in three rows in place of three columns.',
    change: {
      place: (index) => ({ x: index % HEIGHT, y: Math.floor(index / HEIGHT) }),
      symptoms: ['outside'],
      marks: [({ recruits }) => recruits.every(({ x, y }) => x < HEIGHT && y < COLUMNS)],
    },
  },
  {
    id: 'last-point-unspent',
    rule: 'spending',
    sentence: 'Refuses a unit that would use up the budget exactly.',
    change: { budget: (given) => Math.max(0, given - 1) },
  },
  {
    id: 'ten-of-a-type',
    rule: 'spending',
    sentence: 'Stops at 10 units of a type.',
    change: { limit: MOST_OF_A_TYPE - 1 },
  },
  {
    id: 'eleven-in-all',
    rule: 'spending',
    sentence: 'Applies the limit of 11 to the whole army, not to each type.',
    change: {
      mostUnits: MOST_OF_A_TYPE,
      symptoms: ['unspent'],
      marks: [
        ({ recruits, army, left }) =>
          recruits.length === MOST_OF_A_TYPE ||
          (recruits.length < MOST_OF_A_TYPE && army.every(({ offer }) => offer.cost > left)),
      ],
    },
  },
  {
    id: 'stops-at-a-dear-type',
    rule: 'spending',
    sentence: 'Stops at the first type that is too dear, although a cheaper one still fits.',
    change: {
      whenTooDear: 'stop',
      symptoms: ['unspent'],
      marks: [
        ({ army, left, model }) => {
          const short = army.filter(({ count }) => count < model.limit);
          return short.length === 0 || short.some(({ offer }) => offer.cost > left);
        },
      ],
    },
  },
  {
    id: 'stuck-on-a-dear-type',
    rule: 'spending',
    sentence: 'Gives no answer when points are left that do not buy the next unit.',
    sweeping: true,
    change: { whenTooDear: 'hang' },
  },
  {
    id: 'no-army',
    rule: 'spending',
    sentence: 'Always returns an empty army.',
    sweeping: true,
    change: { mostUnits: 0, symptoms: ['unspent'], marks: [({ recruits }) => recruits.length === 0] },
  },
  ranking(
    'worst-type-first',
    'Buys the least effective type first.',
    ({ attack, cost }) => -attack / cost,
    ({ attack, health, cost }) => -(attack + health) / cost,
  ),
  ranking('types-not-ranked', 'Buys the types in the order of the list.', (_offer, index) => -index),
  ranking(
    'cost-not-weighed',
    'Ranks the types by their strength alone, not by strength per cost.',
    ({ attack }) => attack,
    ({ attack, health }) => attack + health,
    ({ cost }) => cost,
  ),
  ranking(
    'ratios-rounded-down',
    'Ranks the types as if their strength per cost were rounded down.',
    ({ attack, cost }) => Math.floor(attack / cost),
    ({ attack, health, cost }) => Math.floor((attack + health) / cost),
  ),
];
