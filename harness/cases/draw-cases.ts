/** An endless, seeded stream of cases from a game's families. */
import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Draw } from '../model/case.ts';
import type { Family } from '../model/game.ts';
import { type Made, SteeredRandom } from './steered-random.ts';

export interface Drawn<Case> {
  readonly instance: Case;
  readonly family: Family<Case>;
  readonly draw: Draw;
}

export function variantsOf<Case>(family: Family<Case>): readonly fc.Arbitrary<Case>[] {
  return 'generate' in family.cases ? [family.cases] : family.cases;
}

/** Spreads near seeds far apart (the finaliser of MurmurHash3). */
export function mixSeed(seed: number, salt: number): number {
  let mixed = (seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x27d4eb2f)) + Math.imul(salt + 1, 0x9e3779b9);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

function randomFor({ seed, forced }: Draw): fc.Random {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return forced ? new SteeredRandom(generator, forced) : new fc.Random(generator);
}

export function redraw<Case>(
  family: Family<Case>,
  draw: Draw,
  random: fc.Random = randomFor(draw),
): fc.Value<Case> {
  const { variant, seed } = draw;
  // fast-check leans towards small and extreme values once in `bias` choices.
  const bias = 2 + (seed % 8);
  return (variantsOf(family)[variant] as fc.Arbitrary<Case>).generate(random, bias);
}

export function choicesOf<Case>(family: Family<Case>, draw: Draw): readonly Made[] {
  const random = randomFor({ forced: {}, ...draw }) as SteeredRandom;
  redraw(family, draw, random);
  return random.made;
}

/** A step that visits every one of `count` variants once, and spreads any first few over the whole list. */
function spreadingStep(count: number): number {
  const divisor = (first: number, second: number): number =>
    second === 0 ? first : divisor(second, first % second);
  let step = Math.max(1, Math.round(count * 0.382));
  while (divisor(count, step) > 1) step++;
  return step;
}

/** Families take turns by weight, so that any first stretch of the stream is a fair sample of the whole. */
export function* drawCases<Case>(families: readonly Family<Case>[], seed: number): Generator<Drawn<Case>> {
  const base = mixSeed(seed, 0);
  const turns = families.map((family) => ({ family, drawn: 0, variants: variantsOf(family).length }));
  const progress = (turn: (typeof turns)[number]): number => turn.drawn / (turn.family.weight ?? 1);
  for (let index = 0; turns.length > 0; index++) {
    const turn = turns.reduce((behind, each) => (progress(each) < progress(behind) ? each : behind));
    const draw = {
      variant: (turn.drawn++ * spreadingStep(turn.variants)) % turn.variants,
      seed: mixSeed(base, index),
    };
    yield { instance: redraw(turn.family, draw).value, family: turn.family, draw };
  }
}
