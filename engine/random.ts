const TWO_TO_THE_32 = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: close seeds give unrelated states. */
function scrambled(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

function rotated(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** Blackman and Vigna's xoshiro128**. A seed gives the same numbers in Node and in every browser. */
export class Random {
  private readonly state: Int32Array;

  /** Only the low 32 bits of the seed count. */
  constructor(seed: number) {
    this.state = Int32Array.from([1, 2, 3, 4], (place) => scrambled(seed + place * GOLDEN_RATIO));
  }

  /** From 0 to `bound - 1`, each equally likely. `bound` is from 1 to 2^32. */
  below(bound: number): number {
    // Words in the last, incomplete share are drawn again: they would favour some results.
    const share = Math.floor(TWO_TO_THE_32 / bound);
    let result: number;
    do result = Math.floor(this.word() / share);
    while (result >= bound);
    return result;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.word() < probability * TWO_TO_THE_32;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  private word(): number {
    const { state } = this;
    const first = state[0] as number;
    const second = state[1] as number;
    const third = (state[2] as number) ^ first;
    const fourth = (state[3] as number) ^ second;
    state[0] = first ^ fourth;
    state[1] = second ^ third;
    state[2] = third ^ (second << 9);
    state[3] = rotated(fourth, 11);
    return Math.imul(rotated(Math.imul(second, 5), 7), 9) >>> 0;
  }
}
