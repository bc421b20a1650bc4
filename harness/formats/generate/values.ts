/** Draws single values so that they collide: with their bounds, with each other, and with round numbers. */
import fc from 'fast-check';
import { boundsOf } from '../evaluate.ts';
import { isExcluded } from '../fits.ts';
import { type Field, plainLetters, type Slot } from '../format.ts';
import type { Frame } from '../input.ts';
import { type Bounds, clamped, larger, magnitude, numeralOf, smaller, unitsOf } from '../numbers.ts';
import { type End, oneIn, type Plan, pick } from './plan.ts';

type Numbers = Extract<Field, { kind: 'number' }>;
type Texts = Extract<Field, { kind: 'word' | 'line' }>;

/** Where bounds rest on an invalid value. */
const UNBOUNDED: Bounds = { low: 1n, high: 3n };
/** A text is not hard for being somewhat long, as a list is. */
const LETTERS_PER_ROUND = 4;
const MAX_LETTERS = 2_000_001;
const TRIES = 8;
const patterns = new WeakMap<RegExp, fc.Arbitrary<string>>();

export class ValueDrawer {
  /** The texts drawn so far: numbers all together, and others by name. */
  private readonly earlier = new Map<string, string[]>();
  /** One shape for all lists of an input, and few letters for all its texts. */
  private readonly step: bigint;
  private readonly spread: number;
  private readonly alphabets = new Map<Field, readonly string[]>();

  constructor(
    private readonly random: fc.Random,
    private readonly plan: Plan,
  ) {
    this.step = pick(random, [0n, 1n, -1n, 3n, -3n]);
    this.spread = random.nextInt(0, 2);
  }

  size({ low, high }: Bounds, scale: number = 1): bigint {
    const { room, fills, values } = this.plan;
    const top = larger(low, smaller(high, low + BigInt(room * scale)));
    if (fills) return oneIn(this.random, 4) ? larger(low, top - 1n) : top;
    return this.random.nextBigInt(values === 'apart' ? smaller(top, larger(low, 2n)) : low, top);
  }

  draw(slot: Slot, frame: Frame): string {
    const { field, name } = slot;
    const key = field.kind === 'number' ? '#numbers' : name;
    const earlier = this.earlier.get(key) ?? [];
    this.earlier.set(key, earlier);
    const isDull = (text: string): boolean =>
      this.plan.values === 'apart' && earlier.slice(-30).includes(text);
    let text = this.once(slot, frame, earlier);
    for (let tries = 1; tries < TRIES && (isExcluded(field, text) || isDull(text)); tries++)
      text = tries > 2 ? this.afresh(slot, frame) : this.once(slot, frame, earlier);
    earlier.push(text);
    return text;
  }

  /** Undefined where it has no bounds, or they cannot be told. */
  atEnd({ field }: Slot, frame: Frame, end: End): string | undefined {
    if (field.kind === 'choice') return field.words.at(end === 'low' ? 0 : -1);
    const bound = boundsOf(field, frame)?.[end];
    if (bound === undefined || field.kind === 'pattern') return undefined;
    return field.kind === 'number'
      ? numeralOf(bound, field.places)
      : this.text(field, { low: bound, high: bound });
  }

  /** Without regard to the plan, for a value that did not meet a condition. */
  afresh(slot: Slot, frame: Frame): string {
    const { field } = slot;
    if (field.kind !== 'number' || frame.format.homes.get(slot.name)?.isSize)
      return this.once(slot, frame, []);
    const { low, high } = boundsOf(field, frame) ?? UNBOUNDED;
    return numeralOf(this.random.nextBigInt(low, larger(low, high)), field.places);
  }

  private once({ field, name }: Slot, frame: Frame, earlier: readonly string[]): string {
    const { random, plan } = this;
    const bounds = boundsOf(field, frame) ?? UNBOUNDED;
    if (field.kind === 'number') {
      const isSize = frame.format.homes.get(name)?.isSize && field.places[1] === 0;
      return numeralOf(isSize ? this.size(bounds) : this.number(field, bounds, earlier), field.places);
    }
    const repeats =
      (plan.values === 'ties' || plan.values === 'runs') && earlier.length > 0 && oneIn(random, 2);
    const copy = repeats
      ? plan.values === 'runs'
        ? (earlier.at(-1) as string)
        : pick(random, earlier)
      : undefined;
    if (field.kind === 'choice') return copy ?? pick(random, field.words);
    if (field.kind === 'pattern') {
      patterns.set(field.pattern, patterns.get(field.pattern) ?? fc.stringMatching(field.pattern));
      return copy ?? (patterns.get(field.pattern) as fc.Arbitrary<string>).generate(random, undefined).value;
    }
    const length = BigInt([...(copy ?? '')].length);
    return copy && length === clamped(length, bounds) ? copy : this.text(field, bounds);
  }

  /** Half the inputs keep near zero, where a person can follow them. */
  private ordinary(bounds: Bounds, unit: bigint): bigint {
    const { random, plan } = this;
    const origin = clamped(0n, bounds);
    const width = (bounds.high - bounds.low).toString(2).length;
    const reach = [
      unit * BigInt(12 + 2 * Math.min(plan.room, 10_000)),
      2n ** BigInt(random.nextInt(1, width)),
      2n ** BigInt(width),
    ][plan.values === 'apart' ? Math.min(this.spread, 1) : this.spread] as bigint;
    const low = plan.values === 'apart' ? clamped(1n, bounds) : clamped(origin - reach, bounds);
    const value = random.nextBigInt(low, larger(low, clamped(origin + reach, bounds)));
    return unit > 1n && oneIn(random, 3)
      ? clamped(value - (value % (unit / pick(random, [1n, 2n, 10n]))), bounds)
      : value;
  }

  /** Powers of two and ten, squares and multiples of 60, where programs change their ways. */
  private landmark({ low, high }: Bounds, unit: bigint): bigint {
    const { random } = this;
    const top = larger(magnitude(low), magnitude(high)) / unit;
    const base = pick(random, [2n, 2n, 10n, 10n, 60n]);
    const power = random.nextInt(0, Math.ceil(top.toString(2).length / Math.log2(Number(base))));
    const root = random.nextBigInt(0n, 2n ** BigInt(Math.ceil(top.toString(2).length / 2)));
    const mark = pick(random, [
      base ** BigInt(power),
      base ** BigInt(power) * BigInt(random.nextInt(1, 9)),
      root * root,
    ]);
    return (low < 0n && random.nextBoolean() ? -mark : mark) * unit;
  }

  private number(field: Numbers, bounds: Bounds, earlier: readonly string[]): bigint {
    const { random, plan } = this;
    const [, places] = field.places;
    const unit = 10n ** BigInt(places);
    const near = (value: bigint): bigint => value + pick(random, [0n, 0n, 1n, -1n]);
    const recall = (text: string | undefined): bigint | undefined =>
      text ? unitsOf(text, places) : undefined;
    const aimed = {
      any: () => (oneIn(random, 8) ? near(this.landmark(bounds, unit)) : undefined),
      apart: () => undefined,
      ties: () => {
        const other = earlier.length > 0 && !oneIn(random, 3) ? recall(pick(random, earlier)) : undefined;
        return other === undefined
          ? undefined
          : pick(random, [other, other, other, near(other), 2n * other, -other]);
      },
      crowded: () =>
        clamped(clamped(unit, bounds) + unit * random.nextBigInt(0n, BigInt(2 + this.spread)), bounds),
      bounds: () => near(pick(random, [bounds.low, bounds.high, bounds.high, this.landmark(bounds, unit)])),
      signs: () => pick(random, [0n, unit, -unit, -random.nextBigInt(0n, 9n * unit), undefined]),
      runs: () => {
        const last = oneIn(random, 8) ? undefined : recall(earlier.at(-1));
        return last === undefined ? undefined : last + this.step * random.nextBigInt(1n, unit);
      },
    }[plan.values]();
    const isInside = aimed !== undefined && (plan.values === 'bounds' || aimed === clamped(aimed, bounds));
    return isInside ? clamped(aimed, bounds) : this.ordinary(bounds, unit);
  }

  private alphabet(field: Texts): readonly string[] {
    const { random, plan } = this;
    const { characters } = field;
    // The ends of each range, such as `a` and `z`, are where a test of a character goes wrong.
    const isEnd = (each: string): boolean =>
      [-1, 1].some(
        (step) =>
          !characters.includes(String.fromCodePoint(Math.max(0, (each.codePointAt(0) as number) + step))),
      );
    const few = Array.from({ length: random.nextInt(1, 3) }, () => pick(random, characters));
    // A grid that is mostly one character has open ways and walls.
    const uneven = [...characters, ...Array(this.spread * characters.length).fill(few[0])];
    const chosen = {
      any: uneven,
      apart: plainLetters(field).length > 0 ? plainLetters(field) : characters,
      signs: characters,
      ties: few,
      crowded: few,
      runs: uneven,
      bounds: characters.filter(isEnd),
    };
    return chosen[plan.values];
  }

  private text(field: Texts, bounds: Bounds): string {
    const { random, plan } = this;
    const alphabet = this.alphabets.get(field) ?? this.alphabet(field);
    this.alphabets.set(field, alphabet);
    const spaces = field.characters.includes(' ') && this.spread > 0;
    const length = Math.min(MAX_LETTERS, Number(this.size(bounds, LETTERS_PER_ROUND)));
    const letters = Array.from({ length }, () => (spaces && oneIn(random, 6) ? ' ' : pick(random, alphabet)));
    if (plan.values === 'runs' && length > 0) {
      const period = random.nextInt(1, 3);
      const source = (at: number): number => (this.step > 0n ? at % period : Math.min(at, length - 1 - at));
      for (const at of letters.keys()) letters[at] = letters[source(at)] as string;
      if (oneIn(random, 3)) letters[random.nextInt(0, length - 1)] = pick(random, alphabet);
    }
    const solid = field.characters.filter((each) => each.trim() !== '');
    for (const at of [0, length - 1]) if (letters[at]?.trim() === '') letters[at] = pick(random, solid);
    return letters.join('');
  }
}
