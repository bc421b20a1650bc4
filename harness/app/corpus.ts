/** Looks after the saved cases. */

import { UsageError } from '../base/errors.ts';
import { isInside, readText } from '../base/files.ts';
import { sum } from '../base/lists.ts';
import { locateCorpus } from '../cases/corpus/location.ts';
import { redundantEntries } from '../cases/corpus/prune.ts';
import type { Regression } from '../cases/corpus/replay.ts';
import { replayCorpus } from '../cases/corpus/replay.ts';
import type { Loaded, Notes } from '../cases/corpus/store.ts';
import { removeEntry, saveEntry } from '../cases/corpus/store.ts';
import { readCase } from '../cases/read-case.ts';
import { lineCount } from '../cases/shrink/order.ts';
import type { TestFile } from '../cases/test-files.ts';
import { findTestFiles } from '../cases/test-files.ts';
import type { Game } from '../model/game.ts';
import type { CaseOptions, RunOptions } from './options.ts';
import { checkNamedCorpus, corpusOf, warnerOf } from './options.ts';

export interface CorpusOptions extends CaseOptions, Pick<RunOptions, 'encoding'> {
  /** A note to keep with the cases that are added. */
  readonly about?: string;
  readonly dryRun?: boolean;
}

export interface SavedCase extends Notes {
  readonly game: string;
  readonly name: string;
  readonly path: string;
  readonly lines: number;
}

async function corpora(games: readonly Game[], options: CaseOptions): Promise<(Loaded & { game: Game })[]> {
  await checkNamedCorpus(options);
  return Promise.all(games.map(async (game) => ({ game, ...(await corpusOf(game, options)) })));
}

function writable({ corpus }: CaseOptions): string {
  const { save } = locateCorpus(corpus);
  if (save === undefined)
    throw new UsageError('there is no corpus that may be written to; name a folder with --corpus');
  return save;
}

export async function listCorpus(
  games: readonly Game[],
  options: CaseOptions,
): Promise<{ entries: SavedCase[]; damaged: string[] }> {
  const all = await corpora(games, options);
  const entries = all.flatMap(({ game, entries }) =>
    entries.map(({ name, path, input, notes }) => ({
      game: game.name,
      name,
      path,
      lines: lineCount(input),
      ...notes,
    })),
  );
  return { entries, damaged: all.flatMap(({ damaged }) => damaged) };
}

/** The case with the engine's answer. An answer file beside it has to agree, so that none is replaced in silence. */
async function solved(
  game: Game,
  { inputPath, answerPath }: TestFile,
  options: CorpusOptions,
): Promise<{ input: string; answer: string }> {
  const pins = options.readings ?? {};
  const reading = { encoding: options.encoding, warn: warnerOf(options) };
  const instance = await readCase(game, inputPath, pins, reading);
  const forbidden = game.whyNotAllowed?.(instance) ?? (await game.screen?.(instance));
  if (forbidden !== undefined)
    throw new UsageError(`${inputPath}: not a case that the assignment allows: ${forbidden}`);
  const answer = await game.solve(instance, pins);
  const judged =
    answerPath === undefined
      ? undefined
      : game.judge(instance, await readText(answerPath, reading), pins, answer);
  if (judged?.right === false)
    throw new UsageError(`${answerPath}: the engine does not give this answer. ${judged.reason}`);
  return { input: game.print(instance), answer };
}

/** Gives the paths of the saved inputs. All are read before any is saved, so a bad file changes nothing. */
export async function addToCorpus(
  game: Game,
  paths: readonly string[],
  options: CorpusOptions,
): Promise<string[]> {
  const folder = writable(options);
  const cases = [];
  for (const file of (await Promise.all(paths.map(findTestFiles))).flat())
    cases.push({ about: options.about ?? file.name, ...(await solved(game, file, options)) });
  const added: string[] = [];
  for (const { about, ...each } of cases)
    added.push(await saveEntry(game, folder, each, { origin: 'added', about, readings: options.readings }));
  return added;
}

export async function replaySaved(
  games: readonly Game[],
  options: CaseOptions,
): Promise<{ replayed: number; regressions: Regression[]; damaged: string[] }> {
  const all = await corpora(games, options);
  return {
    replayed: sum(all.map(({ entries }) => entries.length)),
    regressions: (await Promise.all(all.map(({ game, entries }) => replayCorpus(game, entries)))).flat(),
    damaged: all.flatMap(({ damaged }) => damaged),
  };
}

/** Gives the paths of the inputs that were removed. */
export async function pruneCorpus(games: readonly Game[], options: CorpusOptions): Promise<string[]> {
  const removed: string[] = [];
  for (const { game, entries } of await corpora(games, options)) {
    const folder = writable(options);
    for (const entry of await redundantEntries(game, entries, ({ path }) => isInside(path, folder))) {
      if (!options.dryRun) await removeEntry(entry);
      removed.push(entry.path);
    }
  }
  return removed;
}
