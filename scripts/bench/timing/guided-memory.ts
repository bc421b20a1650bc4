/** The memory of a guided search that goes on ten times as long. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../../harness/base/package.ts';
import { withScratch } from '../../../harness/base/scratch.ts';
import type { Figure } from '../figure.ts';
import { ABOUT_THE_SAME, runAntlion } from './run-antlion.ts';

const RUNS = 5000;
const SIDE_ROADS = 10_000;

/** A search stops when it finds nothing new. So the right sample first takes one of many side roads, by a hash of its input. */
async function endlesslyNew(): Promise<string> {
  const sample = await readFile(packagePath('examples/insects/right/javascript/main.cjs'), 'utf8');
  return `const roads = [${'() => {},'.repeat(SIDE_ROADS)}];
const given = require('node:fs').readFileSync('input.txt');
roads[require('node:crypto').createHash('md5').update(given).digest().readUInt32BE() % roads.length]();
${sample}`;
}

export function benchGuidedMemory(): Promise<Figure[]> {
  return withScratch(async (folder) => {
    const path = join(folder, 'main.cjs');
    await writeFile(path, await endlesslyNew());
    const peakFor = async (runs: number): Promise<number> => {
      const flags = [`--guided=${runs}`, '--seed=1', '--jobs=1', '--no-corpus', '--json'];
      const { stdout, treeMib } = await runAntlion(['check', path, ...flags]);
      const { guided } = JSON.parse(stdout);
      if (guided < runs) throw new Error(`the search ended after ${guided} of ${runs} runs`);
      return treeMib;
    };
    const [short, long] = [await peakFor(RUNS), await peakFor(10 * RUNS)];
    const detail = `${short.toFixed(0)} MiB, then ${long.toFixed(0)} MiB, all processes`;
    return [
      {
        name: 'peak memory at 50,000 guided runs / at 5,000',
        value: long / short,
        atMost: ABOUT_THE_SAME,
        detail,
      },
    ];
  });
}
