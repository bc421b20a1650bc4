/** Edits that make an input simpler, boldest first. A count goes down together with what it counts. */
import { groupBy } from '../base/lists.ts';
import type { Edit } from './edit.ts';
import { boundsOf, invalidTexts } from './evaluate.ts';
import { isOpen, namesIn, type Range, type Repeat, rangeOf } from './format.ts';
import { type Cell, cellAt, type Frame, type Input } from './input.ts';
import { clamped, magnitude, numeralOf, unitsOf } from './numbers.ts';

type Shrinker = (input: Input) => Iterable<Edit>;

/** Stretches to cut from a list: all of it, its halves, its quarters, and so on down to single items. */
function* stretches(length: number): Generator<[start: number, size: number]> {
  for (let size = length; size > 0; size = size > 1 ? Math.ceil(size / 2) : 0)
    for (let start = length - size; start > -size; start -= size) yield [Math.max(0, start), size];
}

function* runsIn(frame: Frame): Generator<[Repeat, Frame[]]> {
  for (const run of frame.rounds ?? []) {
    yield run;
    for (const round of run[1]) yield* runsIn(round);
  }
}

const isWhole = (cell: Cell): boolean =>
  cell.slot.field.kind === 'number' && cell.slot.field.places[1] === 0 && !cell.isInvalid;
const isSize = (cell: Cell): boolean => cell.frame.format.homes.get(cell.slot.name)?.isSize === true;
const cut = (text: string, start: number, size: number): string => [...text].toSpliced(start, size).join('');

/** Cuts the same stretch from every row, loop and text whose length is this value. */
function* withoutStretches({ cells }: Input, size: Cell): Generator<Edit> {
  const { name } = size.slot;
  const restsOnIt = (range: Range | undefined): boolean =>
    !!range && namesIn(range.low, range.high).includes(name);
  const runs = [...runsIn(size.frame)].flatMap(([loop, rounds]) => (restsOnIt(loop.count) ? [rounds] : []));
  const bound = cells.filter(
    (cell) => restsOnIt(rangeOf(cell.slot.field)) && cellAt(cell.frame, name) === size,
  );
  const [words, positions] = [bound.filter(({ slot }) => 'characters' in slot.field), bound.filter(isWhole)];
  const value = BigInt(size.text);
  const longest = [...runs, ...words.map(({ text }) => text)].reduce(
    (most, each) => Math.max(most, each.length),
    0,
  );
  for (const [start, length] of stretches(Math.min(Number(value), longest + 1))) {
    const dropped = new Set(runs.flatMap((rounds) => rounds.slice(start, start + length)));
    const texts = new Map(words.map((cell) => [cell, cut(cell.text, start, length)]));
    texts.set(size, String(value - BigInt(length)));
    /** Values that point at a position follow it. Those that pointed at `gone` now point at `heir`. */
    const renumbered = (gone: bigint, heir: bigint = gone): Edit => {
      const moved = (old: bigint): bigint => (old > gone ? old - BigInt(length) : old);
      const own = positions.map((cell): [Cell, string] => [
        cell,
        `${moved(BigInt(cell.text) === gone ? heir : BigInt(cell.text))}`,
      ]);
      return { dropped, texts: new Map([...texts, ...own]) };
    };
    yield { dropped, texts };
    if (positions.length === 0) continue;
    yield renumbered(BigInt(start));
    if (length > 1) continue;
    // The item of a permutation takes its number with it, and an edge is contracted.
    const ends = positions.filter(({ frame }) => dropped.has(frame)).map(({ text }) => BigInt(text));
    if (ends[0] !== undefined) yield renumbered(ends[0], ends[1]);
  }
}

function* sizes(input: Input): Generator<Edit> {
  for (const cell of input.cells) if (isSize(cell) && isWhole(cell)) yield* withoutStretches(input, cell);
}

function* rounds({ root }: Input): Generator<Edit> {
  for (const [loop, all] of runsIn(root))
    for (const [start, size] of isOpen(loop.count) ? stretches(all.length) : [])
      yield { dropped: new Set(all.slice(start, start + size)) };
}

const setting = (cells: readonly Cell[], text: (cell: Cell) => string): Edit => ({
  texts: new Map(cells.map((cell) => [cell, text(cell)])),
});

/** Every name's values as small as they can be with their order and ties kept. */
function* ranks({ cells }: Input): Generator<Edit> {
  const numbers = cells.filter(
    (cell) => cell.slot.field.kind === 'number' && !isSize(cell) && !cell.isInvalid,
  );
  for (const group of [numbers, ...groupBy(numbers, ({ slot }) => slot.name).values()]) {
    const order = [...new Set(group.map(({ text }) => Number(text)))].sort((first, second) => first - second);
    const rank = new Map(order.map((value, at) => [value, at]));
    const negatives = order.filter((value) => value < 0).length;
    yield setting(group, () => '0');
    for (const shift of new Set([1, 0, 1 - negatives, -negatives]))
      yield setting(group, ({ text, slot: { field }, frame }) => {
        const origin = clamped(0n, boundsOf(field, frame) ?? { low: 0n, high: 0n });
        const start = field.kind === 'number' && origin > 1n ? origin / 10n ** BigInt(field.places[1]) : 0n;
        return String(start + BigInt((rank.get(Number(text)) as number) + shift));
      });
  }
}

function* simplerTexts(cell: Cell): Generator<string> {
  const { text, frame, slot } = cell;
  const { field } = slot;
  if (cell.isInvalid) yield* invalidTexts(field, frame).flatMap((each) => each ?? []);
  else if (field.kind === 'choice') yield* field.words;
  else if (field.kind === 'number') {
    const [, places] = field.places;
    const units = unitsOf(text, places);
    const origin = clamped(0n, boundsOf(field, frame) ?? { low: 0n, high: 0n });
    const unit = 10n ** BigInt(places);
    const digits = [...String(magnitude(units))].map((_, at) => 10n ** BigInt(at + 1));
    const near = [origin, ...[1n, 2n, 3n].map((step) => origin + step * unit), origin - unit, -units];
    const rounder = digits.toReversed().flatMap((power) => [units / power, units - (units % power)]);
    for (const each of [...near, ...rounder]) yield numeralOf(each, field.places);
    for (let gap = (units - origin) / 2n; gap !== 0n; gap /= 2n) yield numeralOf(units - gap, field.places);
  } else {
    const characters = [...text];
    if (field.kind === 'pattern' || isOpen(field.length))
      for (const [start, size] of stretches(characters.length)) yield cut(text, start, size).trim();
    const simple = field.kind === 'pattern' ? [...'01aA'] : field.characters.slice(0, 3);
    for (const old of new Set(characters)) for (const each of simple) yield text.replaceAll(old, each);
    for (const at of characters.keys()) for (const each of simple) yield characters.with(at, each).join('');
  }
}

/** Values that are equal change together, since it may be the tie that fails. */
function* ties({ cells }: Input): Generator<Edit> {
  for (const group of groupBy(
    cells.filter((cell) => !isSize(cell)),
    ({ text }) => text,
  ).values())
    for (const text of group.length > 1 ? simplerTexts(group[0]) : []) yield setting(group, () => text);
}

function* values({ cells }: Input): Generator<Edit> {
  for (const cell of cells)
    for (const text of new Set(simplerTexts(cell))) if (text !== cell.text) yield setting([cell], () => text);
}

export const SHRINKERS: Readonly<Record<string, Shrinker>> = { sizes, rounds, ranks, ties, values };
