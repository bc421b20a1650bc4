import type { Point } from '../vocabulary.ts';
import { HEIGHT, MOST_OF_A_TYPE, type Offer, type Preset, type UnitType } from './vocabulary.ts';

export interface Purchase {
  readonly offer: Offer;
  readonly count: number;
}

export interface Recruit extends Point {
  readonly type: UnitType;
}

type Figure = 'attack' | 'health' | 'cost';

export function total(army: readonly Purchase[], figure: Figure): number {
  return army.reduce((sum, { offer, count }) => sum + count * offer[figure], 0);
}

/** Above 0 when `one` has more of the figure per cost. Cross-multiplied, so that it is exact. */
export function advantage(one: Offer, other: Offer, figure: Figure): number {
  return one[figure] * other.cost - other[figure] * one.cost;
}

function affordable(offer: Offer, points: number): number {
  return Math.min(MOST_OF_A_TYPE, Math.floor(points / offer.cost));
}

/** Every type, the best first and equals in input order, each with as many units as the rest of the budget buys. */
export function greedyArmy({ budget, offers }: Preset): Purchase[] {
  const army: Purchase[] = [];
  const ranked = offers.toSorted(
    (one, other) => advantage(other, one, 'attack') || advantage(other, one, 'health'),
  );
  for (const offer of ranked) army.push({ offer, count: affordable(offer, budget - total(army, 'cost')) });
  return army;
}

/** Total health stays below this, so one point of attack outweighs it all. */
const ATTACK_WEIGHT = 1e6;

/** The most total attack, and then the most total health. Of equal armies, the first types have the most. */
export function optimalArmy({ budget, offers }: Preset): Purchase[] {
  const counts: number[] = [];
  let best = { worth: -1, counts };
  function choose(index: number, left: number, worth: number): void {
    const offer = offers[index];
    if (!offer) {
      if (worth > best.worth) best = { worth, counts: [...counts] };
      return;
    }
    const most = affordable(offer, left);
    // Nothing is saved for after the last type, so only its largest count needs trying.
    const least = index === offers.length - 1 ? most : 0;
    for (let count = most; count >= least; count--) {
      counts[index] = count;
      choose(
        index + 1,
        left - count * offer.cost,
        worth + count * (offer.attack * ATTACK_WEIGHT + offer.health),
      );
    }
  }
  choose(0, budget, 0);
  return offers.map((offer, index) => ({ offer, count: best.counts[index] as number }));
}

/** Column by column, from the top left. */
export function deploy(army: readonly Purchase[]): Recruit[] {
  return army
    .flatMap(({ offer, count }) => Array<UnitType>(count).fill(offer.type))
    .map((type, index) => ({ type, x: Math.floor(index / HEIGHT), y: index % HEIGHT }));
}
