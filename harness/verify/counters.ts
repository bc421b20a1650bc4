/** Counts the situations that each family reaches, to prove that it still tests what it was built for. */
import { variantsOf } from '../cases/draw-cases.ts';
import type { Family, Game } from '../model/game.ts';

export interface FamilyCount {
  readonly id: string;
  readonly rule: string;
  cases: number;
  readonly counters: Record<string, number>;
}

export function emptyCount({ id, rule, reaches }: Family<unknown>): FamilyCount {
  return {
    id,
    rule,
    cases: 0,
    counters: Object.fromEntries(Object.keys(reaches ?? {}).map((name) => [name, 0])),
  };
}

export function countCase(count: FamilyCount, situations: readonly string[]): void {
  count.cases++;
  for (const name of situations) {
    if (Object.hasOwn(count.counters, name)) count.counters[name] = (count.counters[name] as number) + 1;
  }
}

export function addCounts(first: FamilyCount, second: FamilyCount): FamilyCount {
  const sums = Object.entries(first.counters).map(([name, count]) => [
    name,
    count + (second.counters[name] ?? 0),
  ]);
  return { ...first, cases: first.cases + second.cases, counters: Object.fromEntries(sums) };
}

/** Allows for bad luck, so that a short run proves nothing either way. */
const SLACK = 10;

/** Counters below a quarter of what their family promises, as "family: situation". */
export function starved(game: Game, counts: readonly FamilyCount[]): string[] {
  return counts.flatMap(({ id, cases, counters }) => {
    const family = game.families.find((each) => each.id === id) as Family<unknown>;
    if (cases < variantsOf(family).length) return [];
    return Object.entries(family.reaches ?? {})
      .filter(([name, share]) => (counters[name] as number) < (share * cases - SLACK) / 4)
      .map(([name]) => `${id}: ${name}`);
  });
}
