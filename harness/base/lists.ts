/** Small things to do with lists. Runs in a browser too. */

export function groupBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const each of numbers) total += each;
  return total;
}

export function countEach(keys: Iterable<string>): Map<string, number> {
  const times = new Map<string, number>();
  for (const key of keys) times.set(key, (times.get(key) ?? 0) + 1);
  return times;
}

export async function* batches<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  size: number,
): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Like `Promise.all`, but nothing is still under way when it throws. */
export async function together<Works extends unknown[]>(
  ...works: Works
): Promise<{ [At in keyof Works]: Awaited<Works[At]> }> {
  await Promise.allSettled(works);
  return Promise.all(works);
}

/** Many times as fast as `flatMap`. */
export function positionsOf<Item>(
  items: readonly Item[],
  fits: (item: Item, at: number) => boolean,
): number[] {
  const positions: number[] = [];
  for (let at = 0; at < items.length; at++) if (fits(items[at] as Item, at)) positions.push(at);
  return positions;
}

/** Many times as fast as `Array.from`. */
export function times<Item>(count: number, make: (turn: number) => Item): Item[] {
  const items: Item[] = [];
  for (let turn = 0; turn < count; turn++) items.push(make(turn));
  return items;
}
