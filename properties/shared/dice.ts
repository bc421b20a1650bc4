/** Lets a family be written as plain code that builds one case, and still be a fast-check arbitrary. */

import fc from 'fast-check';
import { SEEDS } from '../../engine/vocabulary.ts';

export class Dice {
  constructor(private readonly random: fc.Random) {}

  /** Both ends included. */
  between(least: number, most: number): number {
    return this.random.nextInt(least, most);
  }

  seed(): number {
    return this.between(SEEDS.least, SEEDS.most);
  }

  chance(probability: number): boolean {
    return this.between(0, 9999) < probability * 10_000;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0] as Item);
  }

  /** Runs `act` a random number of times. */
  repeat(least: number, most: number, act: () => void): void {
    for (let left = this.between(least, most); left > 0; left--) act();
  }
}

class Built<Case> extends fc.Arbitrary<Case> {
  constructor(private readonly build: (dice: Dice) => Case) {
    super();
  }

  generate(random: fc.Random): fc.Value<Case> {
    return new fc.Value(this.build(new Dice(random)), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Case {
    return false;
  }

  /** The game's own steps do the shrinking. */
  shrink(): fc.Stream<fc.Value<Case>> {
    return fc.Stream.nil();
  }
}

export function built<Case>(build: (dice: Dice) => Case): fc.Arbitrary<Case> {
  return new Built(build);
}

/** One arbitrary for each variant; the harness takes them in turn. */
export function builtForEach<Variant, Case>(
  variants: readonly Variant[],
  build: (dice: Dice, variant: Variant) => Case,
): fc.Arbitrary<Case>[] {
  return variants.map((variant) => built((dice) => build(dice, variant)));
}

/** The first of a few tries that is wanted, or else the last. */
export function preferring<Item>(make: () => Item, isWanted: (item: Item) => boolean, tries: number): Item {
  let item = make();
  for (let left = tries - 1; left > 0 && !isWanted(item); left--) item = make();
  return item;
}
