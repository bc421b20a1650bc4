/** What one generated input is aimed at. */
import type fc from 'fast-check';
import type { Repeat } from '../format.ts';

export const ENDS = ['low', 'high'] as const;
export type End = (typeof ENDS)[number];

export interface Aim {
  /** Names, and rows or loops, each with the bound that it is to reach. */
  readonly ends?: ReadonlyMap<string | Repeat, End>;
  /** The name that gets the first invalid value, and which of its own that is; any, if absent. */
  readonly spoil?: { readonly name: string; readonly at?: number };
}

export interface Plan extends Aim {
  /** How far a count or a length may lie above its least. */
  readonly room: number;
  /** Counts and lengths go as far as they may. */
  readonly fills?: boolean;
  /**
   * `apart` avoids ties, zero and negatives. `ties` repeats earlier values and their neighbours, `crowded` takes all
   * from a few, `bounds` takes each bound and its neighbours, `signs` stays around zero, and `runs` gives lists and texts a shape.
   */
  readonly values: 'any' | 'apart' | 'ties' | 'crowded' | 'bounds' | 'signs' | 'runs';
  /** Some name gets an invalid value. */
  readonly invalid?: boolean;
  /** Later lines may get one too, where the format allows it. */
  readonly spoilsMore?: boolean;
  /** Points lie in line with each other, and no tuple comes twice. */
  readonly tuples?: boolean;
}

export function pick<Item>(random: fc.Random, items: readonly Item[]): Item {
  return items[random.nextInt(0, items.length - 1)] as Item;
}

export const oneIn = (random: fc.Random, times: number): boolean => random.nextInt(1, times) === 1;

export function shuffled<Item>(random: fc.Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, key: random.nextDouble() }))
    .sort((first, second) => first.key - second.key)
    .map(({ item }) => item);
}
