/** The seeded choices of a search. */
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { mixSeed } from '../draw-cases.ts';

export class Chance {
  private readonly generator: { next(): number };

  constructor(seed: number) {
    const generator = xoroshiro128plus(mixSeed(seed, -2));
    generator.jump();
    this.generator = generator;
  }

  /** From 0 up to 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }

  happens(share: number): boolean {
    return this.fraction() < share;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  /** From 1, each number of digits about as likely as the next. */
  size(most: number): number {
    return Math.floor((most + 1) ** this.fraction());
  }

  sign(): number {
    return this.happens(0.5) ? 1 : -1;
  }

  pick<Item>(items: readonly [Item, ...Item[]]): Item;
  pick<Item>(items: readonly Item[]): Item | undefined;
  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.fraction() * items.length)];
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    let left = this.fraction() * items.reduce((total, item) => total + weightOf(item), 0);
    return items.find((item) => {
      left -= weightOf(item);
      return left < 0;
    });
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.fraction() }));
    return keyed.sort((first, second) => first.key - second.key).map(({ item }) => item);
  }
}
