/** How often the line of a mistake is among those that `check` names. The labels are a model's. */
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { parse } from 'yaml';
import { check } from '../../harness/app/check.ts';
import { packagePath } from '../../harness/base/package.ts';
import type { Game } from '../../harness/model/game.ts';
import { type Failure, repairsOf } from '../../harness/model/result.ts';
import type { Place } from '../../harness/model/trace.ts';
import type { Figure } from './figure.ts';
import { slipped } from './scores/slips.ts';

const TARGET = 85;
/** The usual cases show all these mistakes, so the guided search would only go through the tasks that are right. */
const OPTIONS = { seed: 1, corpus: false, guided: 0, locate: true } as const;

type Labels = Readonly<Record<string, readonly { readonly task?: string; readonly at: readonly string[] }[]>>;

interface Outcome {
  readonly name: string;
  /** From 0; -1 where no labelled line is named. */
  readonly rank: number;
  readonly isRepaired: boolean;
}

/** Only the first failure counts, since a student starts there. */
function outcomeOf(name: string, [failure]: readonly Failure[], labelled: readonly Place[]): Outcome {
  const isLabelled = ({ file, line }: Place): boolean =>
    labelled.some((each) => each.file === file && each.line === line);
  return {
    name,
    rank: failure?.lines?.findIndex(isLabelled) ?? -1,
    isRepaired: repairsOf(failure ?? {}).length > 0,
  };
}

function figuresOf(what: string, outcomes: readonly Outcome[]): Figure[] {
  const figure = (name: string, holds: (each: Outcome) => boolean, atLeast?: number): Figure => {
    const misses = outcomes.filter((each) => !holds(each)).map((each) => each.name);
    const named = atLeast && misses.length > 0 ? `; not ${misses.join(', ')}` : '';
    const count = outcomes.length - misses.length;
    return {
      name: `% of ${what} ${name}`,
      value: (100 * count) / outcomes.length,
      detail: `${count} of ${outcomes.length}${named}`,
      atLeast,
    };
  };
  return [
    figure('whose line is among three', ({ rank }) => rank >= 0, TARGET),
    figure('whose line is first', ({ rank }) => rank === 0),
    figure('with a proven repair', ({ isRepaired }) => isRepaired),
  ];
}

async function placesOf(folder: string, texts: readonly string[]): Promise<Place[]> {
  const places: Place[] = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const source = entry.isFile() ? await readFile(path, 'utf8') : '';
    for (const text of texts.filter((each) => source.includes(each)))
      places.push({
        file: relative(folder, path),
        line: source.slice(0, source.indexOf(text)).split('\n').length,
      });
  }
  if (places.length !== texts.length) throw new Error(`the labels of ${folder} no longer fit it`);
  return places;
}

/** `most` is of each game's samples, and of its slips. */
export async function benchLines(games: readonly Game[], most?: number): Promise<Figure[]> {
  const labels: Labels = parse(
    await readFile(packagePath('scripts/bench/lines/assets/samples.yaml'), 'utf8'),
  );
  const [samples, slips]: [Outcome[], Outcome[]] = [[], []];
  for (const game of games) {
    for (const [sample, mistakes] of Object.entries(labels)
      .filter(([name]) => name.startsWith(`${game.name}/`))
      .slice(0, most)) {
      const folder = packagePath('examples', sample);
      const { failures } = await check(game, folder, OPTIONS);
      for (const { task, at } of mistakes) {
        const own = failures.filter((failure) => task === undefined || failure.task === task);
        samples.push(outcomeOf([sample, task ?? []].flat().join(' '), own, await placesOf(folder, at)));
      }
    }
    for await (const { id, folder, places } of slipped(game, most))
      slips.push(outcomeOf(id, (await check(game, folder, OPTIONS)).failures, places));
  }
  return [...figuresOf("the wrong samples' mistakes", samples), ...figuresOf('slips', slips)];
}
