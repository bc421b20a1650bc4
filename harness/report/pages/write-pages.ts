/** Writes the teacher's page and one page per student. */

import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { errorCode, fileError } from '../../base/errors.ts';
import { isDraft, writeAtomically } from '../../base/files.ts';
import type { ClassReport } from '../../class/grading/results.ts';
import type { Game } from '../../model/game.ts';
import { classPage } from './class-page.ts';
import { GENERATOR, loadAssets } from './document.ts';
import { studentPage } from './student-page.ts';

const STUDENTS = 'students';

/** A page of a student who has left must not be sent on. Files that the teacher put there stay. */
async function removeStale(folder: string, current: ReadonlySet<string>): Promise<void> {
  try {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (!entry.isFile() || current.has(entry.name)) continue;
      const path = join(folder, entry.name);
      const ours = entry.name.endsWith('.html') && (await readFile(path, 'utf8')).includes(GENERATOR.source);
      if (ours || isDraft(entry.name)) await rm(path, { force: true });
    }
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw fileError(folder, error);
  }
}

function pageNames({ submissions }: ClassReport): Set<string> {
  const names = new Set<string>();
  for (const { page } of submissions) {
    const name = basename(page);
    if (page !== `${STUDENTS}/${name}` || !/^[^\\]+\.html$/.test(name) || names.has(name)) {
      throw new Error(`"${page}" cannot be the page of one student`);
    }
    names.add(name);
  }
  return names;
}

export async function writeClassPages(folder: string, game: Game, report: ClassReport): Promise<void> {
  const names = pageNames(report);
  const assets = await loadAssets();
  // Stale pages go first: where file names ignore case, one of them may stand in a new page's place.
  await removeStale(join(folder, STUDENTS), names);
  for (const submission of report.submissions) {
    await writeAtomically(join(folder, submission.page), studentPage(game, report, submission, assets), {
      flush: false,
    });
  }
  await writeAtomically(join(folder, 'index.html'), classPage(game, report, assets));
}
