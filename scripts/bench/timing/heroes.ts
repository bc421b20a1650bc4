/** A whole `check` of the four right Java classes, against plain starts of a JVM. */

import { packagePath } from '../../../harness/base/package.ts';
import { withScratch } from '../../../harness/base/scratch.ts';
import type { Figure } from '../figure.ts';
import { jvmStartSeconds } from './jvm-start.ts';
import { NO_SEARCHES, runAntlion } from './run-antlion.ts';

const FLAGS = [
  '--game=heroes',
  '--cases=1000',
  '--seed=1',
  '--no-corpus',
  '--sandbox=require',
  ...NO_SEARCHES,
];

export async function benchHeroes(): Promise<Figure[]> {
  const start = await withScratch(jvmStartSeconds);
  const sample = packagePath('examples/heroes/right/java-classes');
  return withScratch(async (cache) => {
    const figures: Figure[] = [];
    // The first run compiles the submission, the library, the driver and the host.
    for (const state of ['an empty', 'a filled']) {
      const { seconds } = await runAntlion(['check', sample, ...FLAGS], { env: { XDG_CACHE_HOME: cache } });
      figures.push({
        name: `1,000 cases with ${state} compile cache, in JVM starts`,
        value: seconds / start,
        atMost: 60,
        detail: `${seconds.toFixed(1)} s; a start takes ${(1000 * start).toFixed(0)} ms`,
      });
    }
    return figures;
  });
}
