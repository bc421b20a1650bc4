/** The guided search has to leave every right sample alone, whatever its seed. */
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { check } from '../../harness/app/check.ts';
import { sum } from '../../harness/base/lists.ts';
import { packagePath } from '../../harness/base/package.ts';
import { MAX_SEEDS } from '../../harness/cases/guided/search.ts';
import type { Game } from '../../harness/model/game.ts';
import { defaultSettings, usualGuided } from '../../harness/model/settings.ts';
import type { Figure } from './figure.ts';

const SEEDS = Array.from({ length: 20 }, (_, at) => at + 1);

/** The usual cases end with those that the search starts from. It has its whole budget. */
export async function benchRightSamples(
  game: Game,
  seeds: readonly number[] = SEEDS,
  cases: number = MAX_SEEDS,
): Promise<Figure[]> {
  const folder = packagePath('examples', game.name, 'right');
  const limit = pLimit(availableParallelism());
  const options = {
    cases,
    guided: usualGuided(defaultSettings().cases),
    jobs: 1,
    corpus: false,
    locate: false,
  } as const;
  const figures: Figure[] = [];
  for (const name of readdirSync(folder)) {
    const results = await Promise.all(
      seeds.map((seed) => limit(check, game, join(folder, name), { ...options, seed })),
    );
    const rejected = results.filter(({ verdict }) => verdict !== 'accepted').map(({ seed }) => seed);
    const runs = sum(results.map(({ guided = 0 }) => guided));
    figures.push({
      name: `seeds that reject ${name}`,
      value: rejected.length,
      atMost: 0,
      detail: `of ${seeds.length}, in ${runs} guided runs${rejected.map((seed) => `; seed ${seed}`).join('')}`,
    });
  }
  return figures;
}
