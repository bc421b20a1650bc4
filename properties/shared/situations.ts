/** Whether each situation arises, by its name. */
export type Facts = Record<string, boolean>;

export function holding(facts: Facts): string[] {
  return Object.keys(facts).filter((name) => facts[name]);
}

/** For a family's `reaches`: the same share for each of these. */
export function eachAt(situations: readonly string[], share: number): Record<string, number> {
  return Object.fromEntries(situations.map((situation) => [situation, share]));
}
