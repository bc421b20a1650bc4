/** Writes everything that a teacher opens. Each file is replaced whole or not at all. */

import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../../base/files.ts';
import { readStored } from '../../base/stored.ts';
import { jsonText } from '../../base/text.ts';
import type { Game } from '../../model/game.ts';
import { junitXml } from '../../report/junit.ts';
import { writeClassPages } from '../../report/pages/write-pages.ts';
import { canvasCsv, gradesCsv } from '../gradebook/grades.ts';
import { csv } from '../gradebook/table.ts';
import type { Change } from './changes.ts';
import { type ClassReport, type ClassResults, classResultsSchema } from './results.ts';

export const OUTPUTS = {
  results: 'results.json',
  report: 'index.html',
  pages: 'students',
  grades: 'grades.csv',
  canvas: 'canvas.csv',
  moodle: 'moodle.csv',
  junit: 'junit.xml',
  changes: 'regrade.csv',
} as const;

const MAX_RESULTS_BYTES = 500 * 2 ** 20;

export async function readResults(path: string): Promise<ClassResults | undefined> {
  return existsSync(path) ? readStored(path, classResultsSchema, { maxBytes: MAX_RESULTS_BYTES }) : undefined;
}

export interface Publication {
  readonly game: Game;
  readonly report: ClassReport;
  /** The filled-in Moodle worksheet. */
  readonly worksheet?: string;
  /** Present after a regrade. */
  readonly changes?: readonly Change[];
}

function changesCsv(changes: readonly Change[]): string {
  const rows = changes.map(({ id, name, before, after, reasons }) => [
    id,
    name,
    before,
    after,
    reasons.join(' / '),
  ]);
  return csv([['id', 'name', 'before', 'after', 'why'], ...rows]);
}

/** Without what only the pages need. */
export function resultsIn({
  title,
  feedback,
  doubtfulCases,
  warnings,
  ...results
}: ClassReport): ClassResults {
  return results;
}

export async function publish(
  folder: string,
  { game, report, worksheet, changes }: Publication,
): Promise<void> {
  const write = (name: string, text: string): Promise<void> => writeAtomically(join(folder, name), text);
  await writeClassPages(folder, game, report);
  await write(OUTPUTS.grades, gradesCsv(report));
  await write(OUTPUTS.canvas, canvasCsv(report));
  await write(
    OUTPUTS.junit,
    junitXml(
      game,
      report.submissions.map((result) => ({ name: result.id, result })),
    ),
  );
  if (changes) await write(OUTPUTS.changes, changesCsv(changes));
  // A stale worksheet could be uploaded by mistake.
  await (worksheet ? write(OUTPUTS.moodle, worksheet) : rm(join(folder, OUTPUTS.moodle), { force: true }));
  await write(OUTPUTS.results, jsonText(resultsIn(report)));
}
