import { HEIGHT } from './path.ts';

export interface UnitType {
  readonly type: string;
  readonly health: number;
  readonly attack: number;
  readonly cost: number;
}

const TYPE_LIMIT = 11;

/** A line `Type x y` for each unit bought. */
export function preset(budget: number, catalogue: readonly UnitType[]): string[] {
  // best-value: by attack per cost, then by health per cost. Products keep the comparison exact.
  const ranked = catalogue.toSorted(
    (a, b) => b.attack * a.cost - a.attack * b.cost || b.health * a.cost - a.health * b.cost,
  );
  const army: string[] = [];
  let left = budget;
  for (const { type, cost } of ranked) {
    // budget, type-limit, spending: as many as both limits allow.
    for (let bought = 0; bought < TYPE_LIMIT && cost <= left; bought++) {
      army.push(type);
      left -= cost;
    }
  }
  // placement: down the first column, then down the next.
  return army.map((type, index) => `${type} ${Math.floor(index / HEIGHT)} ${index % HEIGHT}`);
}
