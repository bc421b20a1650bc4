/** What looking for the faulty line adds to a whole `check`. */
import { randomBytes } from 'node:crypto';
import { appendFile, cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../../harness/base/package.ts';
import { withScratch } from '../../../harness/base/scratch.ts';
import type { Game } from '../../../harness/model/game.ts';
import type { Figure } from '../figure.ts';
import { slipped } from '../scores/slips.ts';
import { median, runAntlion } from './run-antlion.ts';

const SLIPS = 2;
/** Two runs of one command differ by about this much. */
const NOISE = 1.1;

/** A last line of blanks makes the sources new, as a student's are, so that no build of them comes from the cache. */
function secondsOf({ name }: Game, sample: string, flag: string, code: number): Promise<number> {
  return withScratch(async (folder) => {
    await cp(sample, folder, { recursive: true });
    const blanks = [...randomBytes(40)].map((byte) => (byte % 2 ? ' ' : '\t')).join('');
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true }))
      if (entry.isFile()) await appendFile(join(entry.parentPath, entry.name), `${blanks}\n`);
    return (
      await runAntlion(['check', folder, `--game=${name}`, '--seed=1', '--no-corpus', '--json', flag], {
        wanted: code,
      })
    ).seconds;
  });
}

async function ratioOf(game: Game, sample: string, code: number): Promise<number> {
  const without = await secondsOf(game, sample, '--no-locate', code);
  return (await secondsOf(game, sample, '--locate', code)) / without;
}

function figureOf(what: string, ratios: readonly number[], atMost: number): Figure {
  const range = [Math.min, Math.max].map((end) => end(...ratios).toFixed(1)).join(' to ');
  return {
    name: `${what}: times as long as with --no-locate`,
    value: median(ratios),
    atMost,
    detail: `the median of ${ratios.length}, from ${range}`,
  };
}

export async function benchLocateCost(games: readonly Game[]): Promise<Figure[]> {
  const [wrong, right]: [number[], number[]] = [[], []];
  for (const game of games) {
    const samples = packagePath('examples', game.name);
    for (const language of await readdir(join(samples, 'wrong')))
      wrong.push(await ratioOf(game, join(samples, 'wrong', language), 1));
    for await (const { folder } of slipped(game, SLIPS)) wrong.push(await ratioOf(game, folder, 1));
    right.push(await ratioOf(game, join(samples, 'right/javascript'), 0));
  }
  return [figureOf('a wrong program', wrong, 3), figureOf('a right program', right, NOISE)];
}
