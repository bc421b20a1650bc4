/** Judges one student again on the frozen terms. It writes nothing, so the published grade stays. */
import { join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import type { Game } from '../../model/game.ts';
import type { Runner } from '../../model/program.ts';
import type { Listed } from '../../programs/archives/listed.ts';
import type { Download } from '../download/download.ts';
import { openDownload } from '../download/download.ts';
import { withHandedIn } from '../download/files.ts';
import { historyIn, withHistory } from '../download/history.ts';
import type { HandIn } from '../download/sites/site.ts';
import { reasonsFor } from './changes.ts';
import { notStudents, OUTPUTS, readResults } from './folder.ts';
import { readFrozenCases, rubricFolder, type Terms } from './frozen.ts';
import { judgeStudent } from './judge.ts';
import { toSubmission } from './points.ts';
import type { Submission } from './results.ts';
import { withoutSaving } from './saved.ts';

export interface AppealRequest {
  readonly results: string;
  readonly id: string;
  readonly game: Game;
  readonly terms: Terms;
  readonly download: string;
  readonly runner: Runner;
}

export interface Appeal {
  readonly published: Submission;
  readonly replayed: Submission;
  /** Empty when the grade stands. */
  readonly differences: readonly string[];
  /** The tools that are not the versions that the grade was given with. */
  readonly otherVersions: readonly string[];
}

/** A clone that lacks the commit gives no files. */
function atCommit<Result>(
  handIn: HandIn | undefined,
  commit: string | undefined,
  use: (items?: readonly Listed[]) => Promise<Result>,
): Promise<Result> {
  const place = handIn && historyIn(handIn.items);
  if (commit === undefined || place === undefined) return use(handIn?.items);
  return withHistory(place, async ({ commits, filesAt }) =>
    use(commits.some(({ hash }) => hash === commit) ? await filesAt(commit) : []),
  );
}

/** By their content, since a group's files go by another id than its members do. */
async function gradedFiles(
  { handIns }: Download,
  { id, content, commit }: Submission,
): Promise<HandIn | undefined> {
  const own = handIns.filter((each) => each.id === id);
  for (const handIn of content === null ? own : new Set([...own, ...handIns])) {
    const found = await atCommit(handIn, commit, (items = []) =>
      withHandedIn(items, async (files) =>
        files.status === 'unpacked' && files.files.length > 0 ? files.content : null,
      ),
    );
    if (found === content) return handIn;
  }
  return undefined;
}

export async function replayAppeal(request: AppealRequest): Promise<Appeal> {
  const { results, id, game, terms, runner } = request;
  const graded = await readResults(join(results, OUTPUTS.results));
  const published = graded?.submissions.find((each) => each.id === id);
  if (!graded || !published) throw new UsageError(`${results}: no student with the id "${id}" has a grade`);
  if (JSON.stringify([graded.seed, graded.settings]) !== JSON.stringify([terms.seed, terms.settings])) {
    throw new UsageError(`${results}: its last run was cut short; grade again to finish it`);
  }
  const suite = await readFrozenCases(results, terms);
  const names = new Map(graded.submissions.map((each) => [each.id, each.name]));
  const clues = {
    enrolled: new Set(names.keys()),
    graded: names,
    command: terms.settings.command,
    warn() {},
  };
  const download = await openDownload(request.download, notStudents(results, terms.settings), clues);
  try {
    // A clone with no commit in time had nothing to judge, whatever it holds now.
    const wasJudged =
      published.handedIn && !(published.late && published.content === null && terms.settings.late?.deadline);
    const handIn = wasJudged ? await gradedFiles(download, published) : undefined;
    if (
      !handIn &&
      (published.content !== null || (wasJudged && download.handIns.some((each) => each.id === id)))
    ) {
      throw new UsageError(
        `${request.download}: no longer holds the files that ${id} was graded on; see --class`,
      );
    }
    const grading = {
      tools: rubricFolder(results, terms),
      game,
      terms,
      suite,
      runner,
      recall: withoutSaving,
    };
    const judged = await atCommit(handIn, published.commit, (items) => judgeStudent(grading, items));
    const replayed = toSubmission(published, judged, published.adjustments, terms.settings.points);
    const otherVersions = Object.entries(judged.versions).flatMap(([tool, now]) => {
      const then = graded.versions[tool] ?? now;
      return then === now ? [] : `${tool} was ${then}, and is ${now}`;
    });
    if ((terms.revision ?? game.revision) !== game.revision)
      otherVersions.push('the assignment has changed since the grading');
    return { published, replayed, differences: reasonsFor(published, replayed), otherVersions };
  } finally {
    download.close();
  }
}
