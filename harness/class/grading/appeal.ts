/** Judges one student again on the frozen terms. It writes nothing, so the published grade stays. */
import { join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import type { Game } from '../../model/game.ts';
import type { Runner } from '../../model/program.ts';
import { openDownload, withHandedIn } from '../download/download.ts';
import type { StudentEntry } from '../download/students.ts';
import { reasonsFor } from './changes.ts';
import { readFrozenCases, type Terms } from './frozen.ts';
import { notStudents } from './grade.ts';
import { judgeEntry } from './judge.ts';
import { toSubmission } from './points.ts';
import { OUTPUTS, readResults } from './publish.ts';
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

async function contentOf(entry: StudentEntry | undefined): Promise<string | null> {
  if (!entry) return null;
  return withHandedIn(entry, async (own) =>
    own.status === 'unpacked' && own.files.length > 0 ? own.content : null,
  );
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
  const download = await openDownload(request.download, notStudents(results, terms.settings));
  try {
    const entry = download.entries.find((each) => each.id === id);
    if ((await contentOf(entry)) !== published.content) {
      throw new UsageError(
        `${request.download}: no longer holds the files that ${id} was graded on; see --class`,
      );
    }
    const judged = await judgeEntry({ results, game, terms, suite, runner, recall: withoutSaving }, entry);
    const member = { ...published, aliases: [], entry };
    const replayed = toSubmission(member, judged, published.adjustments, terms.settings.points);
    const otherVersions = Object.entries(judged.versions).flatMap(([tool, now]) => {
      const then = graded.versions[tool] ?? now;
      return then === now ? [] : `${tool} was ${then}, and is ${now}`;
    });
    return { published, replayed, differences: reasonsFor(published, replayed), otherVersions };
  } finally {
    download.close();
  }
}
