/** Grades a class: read the download and the teacher's tables, freeze the terms, judge, publish. */

import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files.ts';
import { NewerFormat } from '../../base/stored.ts';
import type { Runner } from '../../model/program.ts';
import type { Settings } from '../../model/settings.ts';
import { type Download, type NotStudents, openDownload } from '../download/download.ts';
import type { CourseSite } from '../download/site-names.ts';
import { readAdjustments } from '../gradebook/adjustments.ts';
import { classMembers, readRoster } from '../gradebook/roster.ts';
import { fillWorksheet, readWorksheet } from '../gradebook/worksheet.ts';
import { type Change, changesBetween } from './changes.ts';
import { checkResultsFolder, sweepDrafts } from './folder.ts';
import { freeze, frozenPath, isResultsFolder, readTerms, type Terms } from './frozen.ts';
import { type ClassRequest, judgeClass } from './judge-class.ts';
import { withLock } from './lock.ts';
import { OUTPUTS, publish, readResults } from './publish.ts';
import type { ClassReport, ClassResults } from './results.ts';
import { savingIn } from './saved.ts';
import { type RequestedTerms, settle } from './terms.ts';

export interface GradeRequest extends Pick<ClassRequest, 'jobs' | 'progress'> {
  /** The results folder. */
  readonly results: string;
  readonly requested: RequestedTerms;
  /** The frozen terms that the requested ones were filled in from. */
  readonly frozen: Terms | undefined;
  readonly runner: Runner;
  /** Further files of the teacher's that may lie among the submissions. */
  readonly ownFiles: readonly string[];
  /** Called once the terms are settled, before anything runs. */
  started(start: {
    site: CourseSite | null;
    students: number;
    cases: number;
    differences: readonly string[];
  }): void;
}

export interface Graded {
  readonly report: ClassReport;
  readonly judged: number;
  /** Against the results that were there before. */
  readonly changes: readonly Change[];
  readonly regraded: boolean;
}

function tablesOf({ roster, adjustments, worksheet }: Settings): string[] {
  return [roster, adjustments, worksheet].flatMap((path) => path ?? []);
}

export function notStudents(results: string, settings: Settings, more: readonly string[] = []): NotStudents {
  const paths = [results, ...tablesOf(settings), ...(settings.rubric.command?.files ?? []), ...more];
  return { paths, isResults: isResultsFolder };
}

function departed(before: ClassResults | undefined, after: ClassResults): string[] {
  const present = new Set([...after.submissions, ...after.ungraded].map(({ id }) => id));
  const gone = before?.submissions.flatMap(({ id }) => (present.has(id) ? [] : id)) ?? [];
  return gone.length > 0 ? [`graded before, but no longer in the class: ${gone.join(', ')}`] : [];
}

async function gradeDownload(request: GradeRequest, download: Download): Promise<Graded> {
  const { results, requested, frozen, runner, jobs, progress } = request;
  const { game, settings } = requested;
  const roster = settings.roster === undefined ? undefined : await readRoster(settings.roster);
  const { members, warnings: unlisted } = classMembers(download.entries, roster);
  const adjustments = settings.adjustments ? await readAdjustments(settings.adjustments, members) : new Map();
  const sheet = settings.worksheet === undefined ? undefined : await readWorksheet(settings.worksheet);

  // This copy outlives a kill, so the regrade still knows what to compare with when it is resumed.
  const baseline = frozenPath(results, 'before-regrade.json');
  const resuming = existsSync(baseline);
  const { terms, suite, tools, differences } = await settle(results, requested, frozen, resuming);
  const damage: string[] = [];
  const before = await readResults(resuming ? baseline : join(results, OUTPUTS.results)).catch(
    (error: Error) => {
      if (error instanceof NewerFormat) throw error;
      damage.push(`the earlier results cannot be compared with: ${error.message}`);
      return undefined;
    },
  );
  if (requested.regrade && before && !resuming) await writeAtomically(baseline, JSON.stringify(before));
  await freeze(results, terms, suite, tools);
  request.started({ site: download.site, students: members.length, cases: suite.length, differences });

  const grading = { results, game, terms, suite, runner, recall: savingIn(results) };
  const outcome = await judgeClass(grading, { members, adjustments, jobs, progress });
  const filled = sheet && fillWorksheet(sheet, outcome.results);
  const gone = departed(before, outcome.results);
  const report: ClassReport = {
    ...outcome.results,
    title: settings.assignment ?? game.title,
    feedback: settings.feedback,
    doubtfulCases: outcome.doubtfulCases,
    warnings: [download.warnings, unlisted, gone, damage, outcome.warnings, filled?.warnings ?? []].flat(),
  };
  const changes = before ? changesBetween(before, report) : [];
  const regraded = before !== undefined && (requested.regrade || resuming);
  await publish(results, { game, report, worksheet: filled?.text, changes: regraded ? changes : undefined });
  if (report.ungraded.length === 0) await rm(baseline, { force: true });
  return { report, judged: outcome.judged, changes, regraded };
}

export async function gradeClass(request: GradeRequest): Promise<Graded> {
  const { results, requested, frozen, ownFiles } = request;
  checkResultsFolder(results, requested.download, tablesOf(requested.settings));
  const download = await openDownload(requested.download, notStudents(results, requested.settings, ownFiles));
  try {
    return await withLock(results, async () => {
      if (JSON.stringify(await readTerms(results)) !== JSON.stringify(frozen)) {
        throw new UsageError(`${results}: another run has just changed its terms; run the command again`);
      }
      await sweepDrafts(results);
      return gradeDownload(request, download);
    });
  } finally {
    download.close();
  }
}
