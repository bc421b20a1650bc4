import { expect, test } from 'vitest';
import { Random } from '../../engine/random.ts';

const draws = (count, draw, seed = 1) => {
  const random = new Random(seed);
  return Array.from({ length: count }, () => draw(random));
};

/** xoshiro128** and its seeding once more, in exact arithmetic. */
function words(seed, count) {
  const low = (value) => BigInt.asUintN(32, value);
  const turn = (word, bits) => low(word << bits) | (word >> (32n - bits));
  const mix = (word, bits, factor) => low((word ^ (word >> bits)) * factor);
  const state = [1n, 2n, 3n, 4n].map((place) =>
    mix(mix(mix(low(BigInt(seed) + place * 0x9e3779b9n), 16n, 0x85ebca6bn), 13n, 0xc2b2ae35n), 16n, 1n),
  );
  return Array.from({ length: count }, () => {
    const [result, shifted] = [low(turn(low(state[1] * 5n), 7n) * 9n), low(state[1] << 9n)];
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = turn(state[3], 11n);
    return Number(result);
  });
}

test.each([0, 1, 2 ** 31 - 1])('seed %i gives the words of xoshiro128**', (seed) => {
  expect(draws(50, (random) => random.below(2 ** 32), seed)).toEqual(words(seed, 50));
});

test('words beyond the last whole share are drawn again', () => {
  const bound = words(1, 1)[0] > 2 ** 31 ? words(1, 1)[0] : words(1, 40).find((word) => word > 2 ** 31);
  const kept = words(1, 40).filter((word) => word < bound);
  expect(draws(kept.length, (random) => random.below(bound))).toEqual(kept);
});

test('between, pick and chance share out the words evenly', () => {
  const quarters = words(1, 40).map((word) => word >>> 30);
  expect(draws(40, (random) => random.between(5, 8))).toEqual(quarters.map((quarter) => quarter + 5));
  expect(draws(40, (random) => random.pick([...'abcd']))).toEqual(quarters.map((quarter) => 'abcd'[quarter]));
  expect(draws(40, (random) => random.chance(0.25))).toEqual(quarters.map((quarter) => quarter === 0));
  expect(new Random(1).chance(words(1, 1)[0] / 2 ** 32)).toBe(false);
});
