import { setImmediate } from 'node:timers/promises';

/** Does some work once a batch that has just been asked for is on its way to the program. */
export const meanwhile = <Result>(work: () => Result): Promise<Awaited<Result>> =>
  setImmediate().then(work) as Promise<Awaited<Result>>;

const TURN_MS = 0.5;

/** Like `map`, but a program that has finished meanwhile is heard soon, and the next one gets its place. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let until = performance.now() + TURN_MS;
  for (const item of items) {
    results.push(work(item));
    if (performance.now() < until) continue;
    await setImmediate();
    until = performance.now() + TURN_MS;
  }
  return results;
}
