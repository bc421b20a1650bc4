/**
 * Draws values that belong together, such as the row and column of a piece or the rank and suit of a card. Drawn one by
 * one, they repeat on a small board, and never share a line on a large one.
 */
import { isDeepStrictEqual } from 'node:util';
import type fc from 'fast-check';
import { boundsOf } from '../evaluate.ts';
import { type Format, isNamed, namesIn, type Part, type Slot } from '../format.ts';
import type { Frame } from '../input.ts';
import { type Bounds, clamped, larger, smaller } from '../numbers.ts';
import { oneIn, pick } from './plan.ts';

type Pair = readonly [Slot, Slot];
type Point = readonly [bigint, bigint];

const TRIES = 30;
const WAYS = [-1n, 0n, 1n]
  .flatMap((down) => [-1n, 0n, 1n].map((right): Point => [down, right]))
  .toSpliced(4, 1);

/** Whole numbers with the same bounds, or each up to a size of its own. */
function isPoint({ homes }: Format, pair: Pair): boolean {
  const [one, other] = pair.map(({ name, field }) =>
    field.kind === 'number' && field.places[1] === 0 && !homes.get(name)?.isSize ? field.range : undefined,
  );
  if (!one || !other || namesIn(other.low, other.high).includes(pair[0].name)) return false;
  const isAlike = (['low', 'high'] as const).every((end) => isDeepStrictEqual(one[end], other[end]));
  return isAlike || [one, other].every(({ high }) => namesIn(high).length > 0);
}

function pairsIn(format: Format, parts: readonly Part[]): Pair[] {
  const pairs: Pair[] = [];
  const all = parts.filter(({ kind }) => kind !== 'check');
  for (const [at, part] of all.entries()) {
    if (part.kind === 'repeat') pairs.push(...pairsIn(format, part.body));
    if (part.kind === 'branch') pairs.push(...pairsIn(format, part.yes), ...pairsIn(format, part.no));
    const next = all[at + 1];
    if (part.kind !== 'value' || next?.kind !== 'value' || pairs.at(-1)?.[1] === part) continue;
    const areWords = [part, next].every((slot) => slot.field.kind === 'choice' && isNamed(slot));
    if (areWords || isPoint(format, [part, next])) pairs.push([part, next]);
  }
  return pairs;
}

export function repeatsTuples(format: Format): boolean {
  return pairsIn(format, format.parts).some(([{ name }]) => format.homes.get(name)?.loops.length);
}

/** No two tuples of one input are equal, unless there is no room, or it is the one pair that is meant to be. */
export class Tuples {
  private readonly pairs: ReadonlyMap<Slot, Pair>;
  private readonly taken = new Set<string>();
  private readonly points: Point[] = [];
  private readonly words = new Map<Slot, string[][]>();
  private readonly levels = new Map<string, string>();
  /** The values of the tuple that is under way. */
  private first: string | undefined;
  private second: string | undefined;
  /** How many steps a point may lie from the one that it is in line with; any number, if undefined. */
  private readonly reach: bigint | undefined;
  private readonly isLevel: boolean;
  private readonly isOneSided: boolean;
  private mayRepeat: boolean;

  constructor(
    format: Format,
    private readonly random: fc.Random,
  ) {
    this.pairs = new Map(pairsIn(format, format.parts).flatMap((pair) => pair.map((slot) => [slot, pair])));
    this.reach = pick(random, [2n, 4n, 4n, undefined]);
    this.isLevel = oneIn(random, 2);
    this.isOneSided = oneIn(random, 3);
    this.mayRepeat = oneIn(random, 6);
  }

  /** Undefined for a value that is drawn by itself. */
  draw(slot: Slot, frame: Frame): string | undefined {
    const pair = this.pairs.get(slot);
    if (!pair) return this.levels.get(slot.name);
    if (slot === pair[1]) return this.second;
    const repeats = this.mayRepeat && oneIn(this.random, 4);
    this.mayRepeat &&= !repeats;
    let tuple = this.once(pair, frame, 0);
    for (let tries = 1; tries < TRIES && tuple && this.taken.has(tuple.join()) !== repeats; tries++)
      tuple = this.once(pair, frame, repeats ? -1 : tries);
    this.second = tuple?.[1];
    return tuple?.[0];
  }

  /** Told of each value as it stands in the input, which need not be the one drawn here. An invalid one is undefined. */
  note(slot: Slot, frame: Frame, text: string | undefined): void {
    const pair = this.pairs.get(slot);
    if (pair && slot === pair[0]) this.first = text;
    else if (pair) this.complete(slot, this.first, text);
    else if (this.isLevel && text !== undefined && frame.index === 1) {
      // Equal weights make the sums along two lines tie.
      const isWeight = slot.field.kind === 'number' && !frame.format.homes.get(slot.name)?.isSize;
      if (isWeight) this.levels.set(slot.name, text);
    }
  }

  private complete(last: Slot, first: string | undefined, second: string | undefined): void {
    this.second = undefined;
    if (first === undefined || second === undefined) return;
    this.taken.add([first, second].join());
    if (last.field.kind === 'number') this.points.push([BigInt(first), BigInt(second)]);
    else this.words.set(last, [...(this.words.get(last) ?? []).slice(-TRIES), [first, second]]);
  }

  /** The later the try, the less it asks. With -1 it gives an earlier tuple. */
  private once(pair: Pair, frame: Frame, tries: number): string[] | undefined {
    const { random } = this;
    const [one, other] = pair.map(({ field }) => (field.kind === 'choice' ? field.words : undefined));
    if (one && other) {
      const earlier = pick(random, this.words.get(pair[1]) ?? [undefined]);
      if (earlier && tries < 0) return earlier;
      const first = earlier && this.isOneSided && tries < 3 ? (earlier[0] as string) : pick(random, one);
      const free = other.filter((word) => !this.taken.has([first, word].join()));
      return [first, pick(random, free.length > 0 ? free : other)];
    }
    const [rows, columns] = pair.map(({ field }) => boundsOf(field, frame));
    if (!rows || !columns || rows.low > rows.high || columns.low > columns.high) return undefined;
    return this.point([rows, columns], tries).map(String);
  }

  private point(bounds: readonly [Bounds, Bounds], tries: number): readonly bigint[] {
    const { random, points } = this;
    if (points.length === 0 || tries > TRIES / 2)
      return bounds.map(({ low, high }) =>
        oneIn(random, 4) ? pick(random, [low, high]) : random.nextBigInt(low, high),
      );
    // The first few are likeliest to be those that move.
    const from = points[random.nextInt(0, Math.min(points.length - 1, pick(random, [0, 2, 15])))] as Point;
    const way = pick(random, WAYS);
    const room = bounds.flatMap(({ low, high }, axis) =>
      way[axis] === 0n
        ? []
        : (way[axis] as bigint) > 0n
          ? high - (from[axis] as bigint)
          : (from[axis] as bigint) - low,
    );
    const most = larger(0n, [...room, ...(this.reach && tries < 4 ? [this.reach] : [])].reduce(smaller));
    const steps = tries < 0 ? 0n : oneIn(random, 4) ? most : random.nextBigInt(smaller(1n, most), most);
    return bounds.map((each, axis) => clamped((from[axis] as bigint) + steps * (way[axis] as bigint), each));
  }
}
