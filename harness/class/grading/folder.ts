/** The results folder: what is in it, and that it costs the teacher no file of their own. */

import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { isDraft, isInside } from '../../base/files.ts';
import { readStored } from '../../base/stored.ts';
import type { Settings } from '../../model/settings.ts';
import type { NotStudents } from '../download/download.ts';
import { SITES } from '../download/sites/all.ts';
import { tablePaths } from '../gradebook/gradebook.ts';
import { frozenPath, isResultsFolder } from './frozen.ts';
import type { ClassResults } from './results.ts';
import { classResultsSchema } from './results.ts';

export const OUTPUTS = {
  results: 'results.json',
  report: 'index.html',
  pages: 'students',
  grades: 'grades.csv',
  canvas: 'canvas.csv',
  moodle: 'moodle.csv',
  junit: 'junit.xml',
  changes: 'regrade.csv',
  sources: 'tidied-sources',
} as const;

const MAX_RESULTS_BYTES = 500 * 2 ** 20;

export async function readResults(path: string): Promise<ClassResults | undefined> {
  return existsSync(path) ? readStored(path, classResultsSchema, { maxBytes: MAX_RESULTS_BYTES }) : undefined;
}

export function notStudents(results: string, settings: Settings, more: readonly string[] = []): NotStudents {
  const paths = [results, ...tablePaths(settings), ...(settings.rubric.command?.files ?? []), ...more];
  return { paths, isResults: isResultsFolder };
}

export function checkResultsFolder(folder: string, download: string, inputs: readonly string[]): void {
  if (isInside(folder, download) && isInside(download, folder)) {
    throw new UsageError(`${folder}: the results need a folder of their own, not that of the class`);
  }
  if (isResultsFolder(download)) throw new UsageError(`${download}: holds results, not submissions`);
  const zips = SITES.flatMap(({ feedbackZip }) => feedbackZip ?? []);
  const outputs = [...Object.values(OUTPUTS), ...zips].map((name) => join(folder, name));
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
