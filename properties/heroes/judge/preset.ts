import { advantage, type Purchase, type Recruit, total } from '../../../engine/heroes/preset.ts';
import {
  COLUMNS,
  HEIGHT,
  MOST_OF_A_TYPE,
  type Offer,
  type Preset,
} from '../../../engine/heroes/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Breach, breachBy, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { firstRepeat, product } from '../../shared/lists.ts';
import { isWithin, keyOf } from '../common/cells.ts';
import type { RuleId } from '../rules.ts';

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
      'The army costs more than the budget.',
      () => `The army costs ${cost}, and the budget is ${preset.budget}.`,
      'over-budget',
    ),
    ...breachBy(
      army.find(({ count }) => count > limit),
      'type-limit',
      'The army has too many of a type.',
      ({ offer, count }) => `The army has ${count} of the type ${offer.type}, and the limit is ${limit}.`,
      'too-many',
    ),
    ...breachBy(
      recruits.find((recruit) => !isWithin(recruit, COLUMNS)),
      'placement',
      'A unit stands outside the three columns.',
      (recruit) => `A unit stands at ${placeOf(recruit)}, outside x = 0 to 2 and y = 0 to 20.`,
      'outside',
    ),
    ...breachBy(
      firstRepeat(recruits, keyOf),
      'placement',
      'Two units share a cell.',
      (cell) => `Two units stand at ${placeOf(cell)}.`,
      'shared-cell',
    ),
    ...breachBy(
      army.find(({ offer, count }) => count < limit && offer.cost <= left),
      'spending',
      'Points that would buy a unit are left unspent.',
      ({ offer, count }) =>
        `The army leaves ${left} of the budget, and one more ${offer.type} costs ${offer.cost}; it has ${count} of them.`,
      'unspent',
    ),
    ...breachBy(
      gainfulTrade(army, left, limit),
      'best-value',
      'A worse type is bought in place of a better one.',
      ({ sold, bought }) =>
        `In place of one ${sold.type} (attack ${sold.attack}, health ${sold.health}), the budget allows ${bought.count} more ${bought.offer.type} (attack ${total([bought], 'attack')}, health ${total([bought], 'health')}).`,
      'wasteful',
    ),
  ];
}

export function reviewPreset(preset: Preset, recruits: readonly Recruit[]): Review<RuleId> {
  const army = purchasesOf(preset, recruits);
  const all = presetBreaches(preset, recruits);
  const broken = all.map(({ rule }) => rule);
  const most = Math.max(...army.map(({ count }) => count));
  const spent = { ...preset, budget: total(army, 'cost') };
  // The trade may only be what the points left over, or one more of a type, would have bought.
  const isWasteful = (): boolean =>
    presetBreaches(spent, recruits, most).some(({ rule }) => rule === 'best-value');
  const breaches = all.map((each) => {
    const isFull = recruits.length >= COLUMNS * HEIGHT;
    if (isFull && ['placement', 'spending'].includes(each.rule))
      return weakBeside(each, 'budget', 'type-limit');
    if (each.rule !== 'best-value' || isWasteful()) return each;
    return weakBeside(each, 'spending', 'budget');
  });
  const hasChoice = (): boolean =>
    product(army, army).some(
      ([worse, better]) => isPlainlyBetter(better.offer, worse.offer) && better.count > worse.count,
    );
  const kept = (): RuleId[] =>
    rulesWhere<RuleId>({
      budget: army.some(({ count }) => count < MOST_OF_A_TYPE),
      'type-limit': army.some(
        ({ offer, count }) => count === most && offer.cost * (MOST_OF_A_TYPE + 1) <= preset.budget,
      ),
      recruits: true,
      placement: recruits.length > COLUMNS,
      spending: !broken.includes('spending'),
      'best-value': hasChoice(),
    });
  return { breaches, kept: () => (recruits.length > 0 ? kept() : []) };
}
