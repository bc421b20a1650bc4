/** Faults behind a rare value or a long chain of events, each checked as a submission is, with guidance and without. */
import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import pLimit from 'p-limit';
import { type CheckOptions, check } from '../../harness/app/check.ts';
import { findGame } from '../../harness/assignments/find.ts';
import { withScratch } from '../../harness/base/scratch.ts';
import type { Game } from '../../harness/model/game.ts';
import { BY_NAME } from '../../properties/by-name.ts';
import { DEEP_FAULTS, type Fault, readFaults } from './deep/faults.ts';
import type { Figure } from './figure.ts';

const SEEDS = [1, 2, 3];
const CAUGHT_PERCENT = 90;

interface Trial {
  readonly fault: Fault;
  readonly isCaught: boolean;
  readonly seconds: number;
}

/** With one job, so that the seconds are those of one core. */
function tryFault(game: Game, fault: Fault, options: CheckOptions): Promise<Trial> {
  return withScratch(async (folder) => {
    await writeFile(join(folder, fault.fileName), fault.source);
    const start = performance.now();
    const { verdict } = await check(game, folder, { ...options, jobs: 1, locate: false });
    if (verdict === 'compile-error' || verdict === 'no-submission')
      throw new Error(`the fault ${fault.id} is no program: ${verdict}`);
    return { fault, isCaught: verdict !== 'accepted', seconds: (performance.now() - start) / 1000 };
  });
}

function caught(name: string, trials: readonly Trial[]): Figure {
  const missed = trials.filter(({ isCaught }) => !isCaught).map(({ fault }) => fault.id);
  return {
    name,
    value: trials.length - missed.length,
    detail: `of ${trials.length}; missed ${missed.join(', ') || 'none'}`,
  };
}

/** The longest is the time to give another fuzzer. */
function timeOf(fault: Fault, trials: readonly Trial[]): Figure {
  const own = trials.filter((trial) => trial.fault === fault);
  return {
    name: `seconds for ${fault.id}`,
    value: Math.max(...own.map(({ seconds }) => seconds)),
    detail: own
      .map(({ isCaught, seconds }) => `${isCaught ? 'caught' : 'missed'} in ${seconds.toFixed(1)} s`)
      .join(', '),
  };
}

export async function benchDeepFaults(folder = DEEP_FAULTS, seeds = SEEDS): Promise<Figure[]> {
  const faults = await readFaults(folder);
  const games = new Map<string, Game>();
  for (const name of new Set(faults.map(({ game }) => game))) games.set(name, await findGame(BY_NAME, name));
  const limit = pLimit(availableParallelism());
  const tryAll = (options: CheckOptions): Promise<Trial[]> =>
    Promise.all(
      faults.map((fault) => limit(tryFault, games.get(fault.game) as Game, fault, options)),
    ).finally(limit.clearQueue);

  const atLeast = Math.ceil((faults.length * CAUGHT_PERCENT) / 100);
  const figures: Figure[] = [];
  const trials: Trial[] = [];
  for (const seed of seeds) {
    const guided = await tryAll({ seed });
    trials.push(...guided);
    figures.push(
      { ...caught(`caught on seed ${seed}`, guided), atLeast },
      caught(`caught on seed ${seed} with --no-guided`, await tryAll({ seed, guided: 0 })),
    );
  }
  const inC = faults.filter(({ fileName }) => extname(fileName) === '.c');
  return [...figures, ...inC.map((fault) => timeOf(fault, trials))];
}
