import { type Cell, HEIGHT, MOST_OF_A_TYPE, type Offer, type Preset, type UnitType } from './vocabulary.ts';

export interface Purchase {
  readonly offer: Offer;
  readonly count: number;
}

export interface Recruit extends Cell {
  readonly type: UnitType;
}

export type Figure = 'attack' | 'health' | 'cost';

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

/** Every type, the best first, each with as many units as the rest of the budget buys. */
export function greedyArmy({ budget, offers }: Preset): Purchase[] {
  const army: Purchase[] = [];
  const ranked = offers.toSorted(
    (one, other) => advantage(other, one, 'attack') || advantage(other, one, 'health'),
  );
  for (const offer of ranked) army.push({ offer, count: affordable(offer, budget - total(army, 'cost')) });
  return army;
}

function isStronger(one: readonly Purchase[], other: readonly Purchase[]): boolean {
  return (total(one, 'attack') - total(other, 'attack') || total(one, 'health') - total(other, 'health')) > 0;
}

/** The most total attack, and then the most total health. */
export function optimalArmy({ budget, offers: [offer, ...offers] }: Omit<Preset, 'task'>): Purchase[] {
  if (!offer) return [];
  const most = affordable(offer, budget);
  let best: Purchase[] = [];
  // Nothing is saved for after the last type, so only its largest count needs trying.
  for (let count = offers.length > 0 ? 0 : most; count <= most; count++) {
    const army = [{ offer, count }, ...optimalArmy({ budget: budget - count * offer.cost, offers })];
    if (!isStronger(best, army)) best = army;
  }
  return best;
}

/** Column by column, from the top left. */
export function deploy(army: readonly Purchase[]): Recruit[] {
  return army
    .flatMap(({ offer, count }) => Array<UnitType>(count).fill(offer.type))
    .map((type, index) => ({ type, x: Math.floor(index / HEIGHT), y: index % HEIGHT }));
}
