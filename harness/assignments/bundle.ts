/** An author's game as files, for an autograder that has to load it on another machine. */

import { readFile, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { z } from 'zod';
import { failingAt } from '../base/errors.ts';
import { packagePath } from '../base/package.ts';
import { readStored } from '../base/stored.ts';
import { jsonText } from '../base/text.ts';
import type { Files } from '../judge-tests/export/bundle.ts';
import type { Game } from '../model/game.ts';
import { listSubmission } from '../programs/submitted-files.ts';
import { sourcesOf } from './load.ts';

/** They lie inside Antlion's own folder, where an import of `antlion` or `fast-check` finds its package. */
const FOLDER = 'assignment';
const POINTER = 'assignment.json';
const pointerSchema = z.object({ version: z.literal(1), entry: z.string() });

async function filesAt(path: string): Promise<string[]> {
  const found = await stat(path).catch(failingAt(path));
  return found.isDirectory()
    ? (await listSubmission(path, false)).map(({ name }) => join(path, name))
    : [path];
}

/** By their paths from the root of the package. */
export async function gameFiles(source: string, game: Game): Promise<Files> {
  const paths = (await Promise.all(sourcesOf(source, game).map(filesAt))).flat();
  const entry = paths[0] as string;
  let root = dirname(entry);
  while (paths.some((path) => relative(root, path).startsWith(`..${sep}`))) root = dirname(root);
  const placed = (path: string): string => [FOLDER, ...relative(root, path).split(sep)].join('/');
  const files: Record<string, string | Buffer> = {
    [POINTER]: jsonText({ version: 1, entry: placed(entry) }),
  };
  for (const path of paths) files[placed(path)] = await readFile(path);
  return files;
}

/** The module of the game that this copy of Antlion was bundled with. */
export async function bundledGame(): Promise<string> {
  return packagePath((await readStored(packagePath(POINTER), pointerSchema)).entry);
}
