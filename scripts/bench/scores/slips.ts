/** Slips that are on no list, each an edit of a right sample, checked as a submission is. */
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { check } from '../../../harness/app/check.ts';
import { packagePath } from '../../../harness/base/package.ts';
import type { Game } from '../../../harness/model/game.ts';
import type { Place } from '../../../harness/model/trace.ts';
import { type Edit, edited } from '../edit.ts';
import type { Figure } from '../figure.ts';

const MOST_LOST = 25;

interface Slip extends Edit {
  readonly id: string;
  readonly rule: string;
}

interface Slipped extends Slip {
  /** Holds the sample with this slip, until the next is asked for. */
  readonly folder: string;
  /** The lines that it changed. */
  readonly places: readonly Place[];
}

export async function* slipped(game: Game, most?: number): AsyncGenerator<Slipped> {
  const read = (path: string): Promise<string> => readFile(packagePath(path), 'utf8');
  const slips: Slip[] = parse(await read(`scripts/bench/scores/assets/${game.name}.yaml`));
  const file = 'main.cjs';
  const sample = await read(`examples/${game.name}/right/javascript/${file}`);
  const folder = await mkdtemp(join(tmpdir(), 'antlion-slips-'));
  try {
    for (const slip of slips.slice(0, most)) {
      await writeFile(join(folder, file), edited(sample, slip, `the slip ${slip.id}`));
      const first = sample.slice(0, sample.indexOf(slip.replace)).split('\n').length;
      yield { ...slip, folder, places: slip.with.split('\n').map((_, at) => ({ file, line: first + at })) };
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function benchSlips(game: Game, most?: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  for await (const slip of slipped(game, most)) {
    const { score, rules, failures } = await check(game, slip.folder, {
      seed: 1,
      corpus: false,
      locate: false,
    });
    const lost = rules.flatMap(({ id, earned, status }) =>
      earned === 1 ? [] : status === 'broken' ? id : `${id} ${status}`,
    );
    const named = new Set(failures.flatMap(({ mistake }) => mistake ?? []));
    const detail = `in ${slip.rule}; loses ${lost.join(', ') || 'no rule'}${named.size > 0 ? `; named ${[...named].join(', ')}` : ''}`;
    // A slip that passes is a miss too.
    figures.push({
      name: `points lost by ${slip.id}`,
      value: 100 * (1 - score),
      detail,
      ...(score < 1 ? { atMost: MOST_LOST } : { atLeast: 1 }),
    });
  }
  return figures;
}
