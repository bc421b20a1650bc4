/** Time and memory within this process. */

export async function secondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The best of several rounds for each piece of work, taken in turn so that all meet the same machine. */
export async function bestSeconds(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  const best = works.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries())
      best[index] = Math.min(best[index] as number, await secondsFor(work));
  }
  return best;
}

/** The heap that is still in use after a collection. */
export function liveMib(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 2 ** 20;
}
