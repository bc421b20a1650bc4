/** What the guided search adds to a whole `check` of a right program. */
import { packagePath } from '../../../harness/base/package.ts';
import type { Figure } from '../figure.ts';
import { median, runAntlion } from './run-antlion.ts';

const ROUNDS = 5;

async function secondsWith(...flags: string[]): Promise<number> {
  const sample = packagePath('examples/insects/right/java');
  return (await runAntlion(['check', sample, '--seed=1', ...flags])).seconds;
}

export async function benchGuidedCost(): Promise<Figure[]> {
  const guided: number[] = [];
  const plain: number[] = [];
  // In turn, so that both meet the same machine.
  for (let round = 0; round < ROUNDS; round++) {
    guided.push(await secondsWith());
    plain.push(await secondsWith('--no-guided'));
  }
  return [
    {
      name: 'java: times as long as with --no-guided',
      value: median(guided) / median(plain),
      atMost: 2,
      detail: `${median(guided).toFixed(1)} s against ${median(plain).toFixed(1)} s, medians of ${ROUNDS}`,
    },
  ];
}
