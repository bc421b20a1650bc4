/** Grades a class: read the download and the teacher's tables, freeze the terms, judge, publish. */

import { existsSync } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { failingAt, UsageError } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files.ts';
import { NewerFormat } from '../../base/stored.ts';
import { plural } from '../../base/text.ts';
import { readMoment } from '../../base/time.ts';
import type { Runner } from '../../model/program.ts';
import type { FeedbackLevel, Settings } from '../../model/settings.ts';
import { openDownload } from '../download/download.ts';
import type { Clues } from '../download/sites/site.ts';
import { openGradebook, readTables, type Tables, tablePaths } from '../gradebook/gradebook.ts';
import type { Member } from '../gradebook/members.ts';
import { UPLOAD_AGAIN } from '../gradebook/worksheet.ts';
import { arrivalsIn } from '../gradebook/worksheet-times.ts';
import { readExtensions } from '../late/extensions.ts';
import { Lateness, policySentence } from '../late/lateness.ts';
import type { Change } from './changes.ts';
import { changesBetween } from './changes.ts';
import { Copies, starterPrints } from './copies.ts';
import { checkResultsFolder, notStudents, OUTPUTS, readResults, sweepDrafts } from './folder.ts';
import type { Terms } from './frozen.ts';
import { freeze, frozenPath, readTerms, rubricFolder } from './frozen.ts';
import type { ClassRequest } from './judge-class.ts';
import { judgeClass } from './judge-class.ts';
import { withLock } from './lock.ts';
import type { ClassReport, ClassResults, Submission } from './results.ts';
import { type Returned, returnsOf } from './returns.ts';
import { savingIn } from './saved.ts';
import type { Earlier, RequestedTerms } from './terms.ts';
import { settle } from './terms.ts';

export interface GradeRequest extends Pick<ClassRequest, 'jobs' | 'progress'> {
  /** The results folder. */
  readonly results: string;
  readonly requested: RequestedTerms;
  /** The frozen terms that the requested ones were filled in from. */
  readonly frozen: Terms | undefined;
  readonly runner: Runner;
  /** Further files of the teacher's that may lie among the submissions. */
  readonly ownFiles: readonly string[];
  /** Told what is about to be graded, once the terms are settled. */
  log(line: string): void;
  /** A line on one student's result, for the gradebook. */
  comment(level: FeedbackLevel, submission: Submission): string;
  /** Called while the folder is still locked. */
  publish(graded: Graded): Promise<void>;
}

export interface Graded {
  readonly report: ClassReport;
  readonly canvas: string;
  readonly moodle?: string;
  readonly site: string | null;
  readonly returns: readonly Returned[];
  readonly judged: number;
  /** Against the results that were there before. */
  readonly changes: readonly Change[];
  readonly regraded: boolean;
}

/** This copy of the results outlives a kill, so a regrade still knows what to compare with when it is resumed. */
const baselinePath = (results: string): string => frozenPath(results, 'before-regrade.json');

async function readEarlier({ results, frozen }: GradeRequest, warn: Clues['warn']): Promise<Earlier> {
  if (JSON.stringify(await readTerms(results)) !== JSON.stringify(frozen))
    throw new UsageError(`${results}: another run has just changed its terms; run the command again`);
  const resuming = existsSync(baselinePath(results));
  const before = await readResults(resuming ? baselinePath(results) : join(results, OUTPUTS.results)).catch(
    (error: Error) => {
      if (error instanceof NewerFormat) throw error;
      warn(`the earlier results cannot be compared with: ${error.message}`);
      return undefined;
    },
  );
  return { frozen, before, resuming };
}

const MIXED_SCORINGS =
  'two scorings are mixed: the grades of release 0.1.0 stay as they were, and later work is scored rule by rule; --regrade scores everybody in the new way';

function mixesScorings({ scoring }: Terms, { submissions }: ClassResults, graded: Clues['graded']): boolean {
  const ran = submissions.filter(({ cases }) => cases > 0);
  const isOld = ({ rules }: Submission): boolean => rules.some(({ status }) => status === undefined);
  return scoring === undefined && ran.some(isOld) && ran.some((each) => !isOld(each) || !graded.has(each.id));
}

async function latenessOf(
  { late: policy = {}, extensions: path, points: fullMarks, encoding }: Settings,
  members: readonly Member[],
  { worksheet }: Tables,
  warn: Clues['warn'],
): Promise<Lateness> {
  const arrivals = worksheet ? arrivalsIn(worksheet) : new Map();
  if (worksheet && policy.perDay && !members.some(({ id }) => arrivals.has(id)))
    throw new UsageError(
      `${worksheet.path}: it lists nobody who handed in, so it cannot say who was late; give this assignment's worksheet`,
    );
  const extensions = path
    ? await readExtensions(path, members, readMoment(policy.deadline ?? ''), { encoding, warn })
    : new Map();
  return new Lateness({
    policy,
    fullMarks,
    extensions,
    arrivals,
  });
}

async function gradeLocked(request: GradeRequest): Promise<Graded> {
  const { results, requested, runner, jobs, progress, log } = request;
  const { game, settings } = requested;
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const earlier = await readEarlier(request, warn);
  const { before, resuming } = earlier;
  const tables = await readTables(settings, warn);
  const clues: Clues = {
    enrolled: new Set(tables.roster?.enrolled.flatMap(({ id, aliases }) => [id, ...aliases])),
    graded: new Map(before?.submissions.map(({ id, name }) => [id, name])),
    command: settings.command,
    warn,
  };
  const download = await openDownload(
    requested.download,
    notStudents(results, settings, request.ownFiles),
    clues,
  );
  try {
    const { members, adjustments, fill } = await openGradebook({
      ...tables,
      download,
      settings,
      gameTitle: game.title,
      clues,
    });
    const lateness = await latenessOf(settings, members, tables, warn);
    const starter = await starterPrints(game, settings.starter);
    const { terms, suite, tools, differences } = await settle(
      results,
      { ...requested, runner, warn },
      earlier,
    );
    if (requested.regrade && before && !resuming)
      await writeAtomically(baselinePath(results), JSON.stringify(before));
    await freeze(results, terms, suite, tools);
    const from = download.site?.name ?? 'plain files and folders';
    log(
      `${plural(members.length, 'student')} from ${from}, ${plural(suite.length, 'case')} of ${game.title}, seed ${terms.seed}`,
    );
    if (settings.late) log(policySentence(settings.late));
    for (const difference of differences) log(`regrading with ${difference}`);

    const copies = await Copies.open(join(results, OUTPUTS.sources), starter);
    const grading = {
      tools: rubricFolder(results, terms),
      game,
      terms,
      suite,
      runner,
      recall: savingIn(results, terms),
    };
    const {
      results: after,
      doubtfulCases,
      doubtfulKinds,
      judged,
      ...rest
    } = await judgeClass(grading, { members, adjustments, lateness, copies, jobs, progress });
    const present = new Set(members.map(({ id }) => id));
    const gone = [...clues.graded.keys()].filter((id) => !present.has(id));
    if (gone.length > 0) warn(`graded before, but no longer in the class: ${gone.join(', ')}`);
    if (mixesScorings(terms, after, clues.graded)) warn(MIXED_SCORINGS);
    for (const message of rest.warnings) warn(message);
    const filled = fill(
      after.submissions.map((each) => ({ ...each, comment: request.comment(settings.feedback, each) })),
    );
    const returns = returnsOf(members, after.submissions, warn);
    const changes = before ? changesBetween(before, after) : [];
    const regraded = before !== undefined && (requested.regrade || resuming);
    if (filled.moodle && (regraded || changes.length > 0)) warn(UPLOAD_AGAIN);
    const title = settings.assignment ?? game.title;
    const report = {
      ...after,
      title,
      feedback: settings.feedback,
      doubtfulCases,
      doubtfulKinds,
      warnings: [...warnings],
    };
    const graded = {
      ...filled,
      report,
      judged,
      changes,
      regraded,
      returns,
      site: download.site?.name ?? null,
    };
    await request.publish(graded);
    if (after.ungraded.length === 0) await rm(baselinePath(results), { force: true });
    return graded;
  } finally {
    download.close();
  }
}

export async function gradeClass(request: GradeRequest): Promise<Graded> {
  const { results, requested } = request;
  checkResultsFolder(results, requested.download, tablePaths(requested.settings));
  await stat(requested.download).catch(failingAt(requested.download));
  return withLock(results, async () => {
    await sweepDrafts(results);
    return gradeLocked(request);
  });
}
