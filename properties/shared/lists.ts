/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let each = first; each <= last; each++) numbers.push(each);
  return numbers;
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

/** Each item with the one after it. */
export function successive<Item>(items: readonly Item[]): [from: Item, to: Item][] {
  return items.slice(1).map((to, index) => [items[index] as Item, to]);
}

/** The first item whose key has come before. */
export function firstRepeat<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => number | string,
): Item | undefined {
  const seen = new Set<number | string>();
  return items.find((item) => seen.size === seen.add(keyOf(item)).size);
}
