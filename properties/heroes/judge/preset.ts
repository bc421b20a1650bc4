import { advantage, type Purchase, type Recruit, total } from '../../../engine/heroes/preset.ts';
import { COLUMNS, MOST_OF_A_TYPE, type Offer, type Preset } from '../../../engine/heroes/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Breach } from '../../shared/breach.ts';
import { firstRepeat, product } from '../../shared/lists.ts';
import { isWithin, keyOf } from '../common/cells.ts';
import type { RuleId } from '../rules.ts';
import { breachBy } from './review.ts';

/** Every type of the catalogue, in its order. */
export function purchasesOf({ offers }: Preset, recruits: readonly Recruit[]): Purchase[] {
  return offers.map((offer) => ({ offer, count: recruits.filter(({ type }) => type === offer.type).length }));
}

export function isPlainlyBetter(one: Offer, other: Offer): boolean {
  return one.cost <= other.cost && advantage(one, other, 'attack') > 0 && advantage(one, other, 'health') > 0;
}

/** Better ratios alone are not enough: the exact optimum may fill the last points with a worse type. */
function gainfulTrade(
  army: readonly Purchase[],
  left: number,
  limit: number,
): { sold: Offer; bought: Purchase } | undefined {
  return product(army, army)
    .filter(([worse, better]) => worse.count > 0 && isPlainlyBetter(better.offer, worse.offer))
    .map(([{ offer: sold }, { offer, count }]) => ({
      sold,
      bought: { offer, count: Math.min(limit - count, Math.floor((left + sold.cost) / offer.cost)) },
    }))
    .find(
      ({ sold, bought }) =>
        total([bought], 'attack') > sold.attack && total([bought], 'health') >= sold.health,
    );
}

/** All that is wrong. Known mistakes ask under another limit. */
export function presetBreaches(
  preset: Preset,
  recruits: readonly Recruit[],
  limit: number = MOST_OF_A_TYPE,
): Breach<RuleId>[] {
  const army = purchasesOf(preset, recruits);
  const cost = total(army, 'cost');
  const left = preset.budget - cost;
  return [
    ...breachBy(
      left < 0 ? cost : undefined,
      'budget',
      () => `The army costs ${cost}, and the budget is ${preset.budget}.`,
      'over-budget',
    ),
    ...breachBy(
      army.find(({ count }) => count > limit),
      'type-limit',
      ({ offer, count }) => `The army has ${count} of the type ${offer.type}, and the limit is ${limit}.`,
      'too-many',
    ),
    ...breachBy(
      recruits.find((recruit) => !isWithin(recruit, COLUMNS)),
      'placement',
      (recruit) => `A unit stands at ${placeOf(recruit)}, outside x = 0 to 2 and y = 0 to 20.`,
      'outside',
    ),
    ...breachBy(
      firstRepeat(recruits, keyOf),
      'placement',
      (cell) => `Two units stand at ${placeOf(cell)}.`,
      'shared-cell',
    ),
    ...breachBy(
      army.find(({ offer, count }) => count < limit && offer.cost <= left),
      'spending',
      ({ offer, count }) =>
        `The army leaves ${left} of the budget, and one more ${offer.type} costs ${offer.cost}; it has ${count} of them.`,
      'unspent',
    ),
    ...breachBy(
      gainfulTrade(army, left, limit),
      'best-value',
      ({ sold, bought }) =>
        `In place of one ${sold.type} (attack ${sold.attack}, health ${sold.health}), the budget allows ${bought.count} more ${bought.offer.type} (attack ${total([bought], 'attack')}, health ${total([bought], 'health')}).`,
      'wasteful',
    ),
  ];
}
