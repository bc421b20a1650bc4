/** A corpus on disk: FOLDER/GAME/NAME.in, NAME.ans and NAME.json, where NAME comes from the input. */

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { errorCode, failingAt, fileError, messageOf, UsageError } from '../../base/errors.ts';
import { readText, writeAtomically } from '../../base/files.ts';
import { readStored } from '../../base/stored.ts';
import { jsonText } from '../../base/text.ts';
import type { Game } from '../../model/game.ts';
import { checkPins } from '../../model/readings.ts';
import { parseCase } from '../read-case.ts';

const notesSchema = z.object({
  version: z.literal(1),
  /** What found it: `example`, `added`, or the name of a command. */
  origin: z.string(),
  about: z.string().default(''),
  rule: z.string().nullable().default(null),
  seed: z.number().nullable().default(null),
  /** The readings that were pinned when the answer was worked out. */
  readings: z.record(z.string(), z.string()).default({}),
});

export type Notes = z.infer<typeof notesSchema>;

export interface CorpusEntry {
  readonly name: string;
  /** Of the input file. */
  readonly path: string;
  readonly input: string;
  readonly answer: string;
  readonly notes: Notes;
}

export interface Loaded {
  readonly entries: readonly CorpusEntry[];
  /** One message for each entry that was skipped. */
  readonly damaged: readonly string[];
}

export function caseName(input: string): string {
  return createHash('sha256').update(input).digest('hex').slice(0, 16);
}

async function readEntry(game: Game, folder: string, name: string): Promise<CorpusEntry> {
  const stem = join(folder, name);
  const path = `${stem}.in`;
  const input = game.print(parseCase(game, await readText(path), path));
  if (/^[0-9a-f]{16}$/.test(name) && caseName(input) !== name) {
    throw new UsageError(`${path}: its content no longer matches its name`);
  }
  const answer = await readText(`${stem}.ans`);
  // A pair of files that somebody copied in by hand has no notes.
  const notes = existsSync(`${stem}.json`)
    ? await readStored(`${stem}.json`, notesSchema)
    : notesSchema.parse({ version: 1, origin: 'added' });
  try {
    checkPins(game, notes.readings);
  } catch (error) {
    throw new UsageError(`${stem}.json: ${messageOf(error)}`);
  }
  return { name, path, input, answer, notes };
}

async function entryNames(folder: string): Promise<string[]> {
  try {
    const files = await readdir(folder);
    return files.flatMap((file) => /^([^.].*)\.in$/.exec(file)?.[1] ?? []).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw fileError(folder, error);
  }
}

export async function loadCorpus(game: Game, roots: readonly string[]): Promise<Loaded> {
  const entries: CorpusEntry[] = [];
  const damaged: string[] = [];
  for (const folder of roots.map((root) => join(root, game.name))) {
    for (const name of await entryNames(folder)) {
      try {
        entries.push(await readEntry(game, folder, name));
      } catch (error) {
        damaged.push(messageOf(error));
      }
    }
  }
  return { entries, damaged };
}

/**
 * Saves a case unless it is there already, and gives the path of its input. The input is written last and
 * marks the entry as whole, so a run that shares the folder never sees half of one.
 */
export async function saveEntry(
  game: Game,
  root: string,
  { input, answer }: { readonly input: string; readonly answer: string },
  notes: Pick<Notes, 'origin'> & Partial<Notes>,
): Promise<string> {
  const stem = join(root, game.name, caseName(input));
  if (!existsSync(`${stem}.in`)) {
    const complete = notesSchema.parse({ version: 1, ...notes });
    await writeAtomically(`${stem}.json`, jsonText(complete));
    await writeAtomically(`${stem}.ans`, answer);
    await writeAtomically(`${stem}.in`, input);
  }
  return `${stem}.in`;
}

export async function removeEntry({ path }: CorpusEntry): Promise<void> {
  for (const extension of ['.in', '.ans', '.json']) {
    await rm(path.replace(/\.in$/, extension), { force: true }).catch(failingAt(path));
  }
}

export function inputsOf(entries: readonly CorpusEntry[]): string[] {
  return entries.map(({ input }) => input);
}
