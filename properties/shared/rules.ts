import type { Rule } from '../../harness/model/game.ts';

/** Each has a weight of 1 unless it gives another. The keys are the ids. */
export function rulesFrom(
  table: Readonly<Record<string, Omit<Rule, 'id' | 'weight'> & { readonly weight?: number }>>,
): Rule[] {
  return Object.entries(table).map(([id, rule]) => ({ id, weight: 1, ...rule }));
}
