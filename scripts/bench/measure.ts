/** What every benchmark reports: a figure beside its baseline from the same run, and the target, if it has one. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  /** The measurements behind it. */
  readonly detail: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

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

export function meetsTarget({ value, atMost, atLeast }: Figure): boolean {
  return value <= (atMost ?? value) && value >= (atLeast ?? value);
}

export function figureLine(figure: Figure): string {
  const { name, value, detail, atMost, atLeast } = figure;
  const target =
    atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const verdict = target && ` [${target}: ${meetsTarget(figure) ? 'met' : 'MISSED'}]`;
  return `  ${name}: ${Number(value.toPrecision(3))}${verdict} (${detail})`;
}
