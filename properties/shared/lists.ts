/** Small list helpers that families and shrink steps share. */

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Each two items once, the earlier first. */
export function pairs<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second): [Item, Item] => [first, second]),
  );
}

export function product<First, Second>(
  firsts: readonly First[],
  seconds: readonly Second[],
): [First, Second][] {
  return firsts.flatMap((first) => seconds.map((second): [First, Second] => [first, second]));
}

/** The same expected share for each of a family's counters. */
export function each(situations: readonly string[], share: number): Record<string, number> {
  return Object.fromEntries(situations.map((situation) => [situation, share]));
}

/** The list with a stretch cut out: all of it, then each half, each quarter, down to each item. */
export function* withoutStretches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let length = items.length; length >= 1; length = length === 1 ? 0 : Math.ceil(length / 2)) {
    for (let start = 0; start < items.length; start += length) yield items.toSpliced(start, length);
  }
}

/** Numbers from `target` up to just short of `value`, halving the gap each time. */
export function* towards(target: number, value: number): Generator<number> {
  for (let gap = value - target; gap !== 0; gap = Math.trunc(gap / 2)) yield value - gap;
}
