/** Writes everything that a teacher opens. Each file is replaced whole or not at all. */

import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../base/files.ts';
import { jsonText } from '../base/text.ts';
import { csv } from '../class/gradebook/table.ts';
import type { Change } from '../class/grading/changes.ts';
import { OUTPUTS } from '../class/grading/folder.ts';
import type { Graded } from '../class/grading/grade.ts';
import { gradesCsv } from '../class/grading/grades.ts';
import { resultsIn } from '../class/grading/results.ts';
import type { Game } from '../model/game.ts';
import { junitXml } from './junit.ts';
import { writeClassPages } from './pages/write-pages.ts';
import { writeFeedbackZips } from './return/feedback-zip.ts';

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

export async function publish(folder: string, game: Game, graded: Graded): Promise<void> {
  const { report, canvas, moodle, changes, regraded } = graded;
  const write = (name: string, text: string): Promise<void> => writeAtomically(join(folder, name), text);
  await writeClassPages(folder, game, report);
  await writeFeedbackZips(folder, game, graded);
  await write(OUTPUTS.grades, gradesCsv(report));
  await write(OUTPUTS.canvas, canvas);
  await write(
    OUTPUTS.junit,
    junitXml(
      game,
      report.submissions.map((result) => ({ name: result.id, result })),
    ),
  );
  if (regraded) await write(OUTPUTS.changes, changesCsv(changes));
  // A stale worksheet could be uploaded by mistake.
  await (moodle ? write(OUTPUTS.moodle, moodle) : rm(join(folder, OUTPUTS.moodle), { force: true }));
  await write(OUTPUTS.results, jsonText(resultsIn(report)));
}
