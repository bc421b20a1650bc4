/** Keeps the results folder from costing the teacher any file of their own. */

import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { isDraft, isInside } from '../../base/files.ts';
import { frozenPath, isResultsFolder } from './frozen.ts';
import { OUTPUTS } from './publish.ts';

export function checkResultsFolder(folder: string, download: string, inputs: readonly string[]): void {
  if (isInside(folder, download) && isInside(download, folder)) {
    throw new UsageError(`${folder}: the results need a folder of their own, not that of the class`);
  }
  if (isResultsFolder(download)) throw new UsageError(`${download}: holds results, not submissions`);
  const outputs = Object.values(OUTPUTS).map((name) => join(folder, name));
  const input = [download, ...inputs].find((path) => outputs.some((output) => isInside(path, output)));
  const clash = input ?? (isResultsFolder(folder) ? undefined : outputs.find((path) => existsSync(path)));
  if (clash) throw new UsageError(`${clash}: grading would overwrite it; move it, or choose another --out`);
}

/** Removes the half-written files of a run that was killed. */
export async function sweepDrafts(results: string): Promise<void> {
  const folders = [results, frozenPath(results), frozenPath(results, 'verdicts')];
  for (const folder of folders) {
    const names = await readdir(folder).catch(() => []);
    for (const name of names.filter(isDraft)) await rm(join(folder, name), { force: true });
  }
}
