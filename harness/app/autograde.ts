/** What runs inside a Gradescope autograder: one student, graded as `grade` would grade them. */

import { join } from 'node:path';
import { z } from 'zod';
import { findGame } from '../assignments/find.ts';
import { packagePath } from '../base/package.ts';
import { readStored } from '../base/stored.ts';
import { searchedSuite } from '../cases/searched-suite.ts';
import { collected } from '../cases/suite.ts';
import { judgeStudent } from '../class/grading/judge.ts';
import { toSubmission } from '../class/grading/points.ts';
import type { Submission } from '../class/grading/results.ts';
import { withoutSaving } from '../class/grading/saved.ts';
import { AUTOGRADER, autograderSchema } from '../judge-tests/export/gradescope.ts';
import { MANIFEST } from '../judge-tests/export/write-bundle.ts';
import type { BuiltIn } from '../model/game.ts';
import { readSettings } from '../model/settings.ts';
import { listFolder } from '../programs/archives/listing.ts';
import type { GradescopeResults } from '../report/gradescope.ts';
import { gradescopeResults } from '../report/gradescope.ts';
import { withRunner } from './running.ts';

/** The container has a fraction of a core, however many the machine behind it reports. */
const RUNNING = { sandbox: 'off', jobs: 1 } as const;

/** `root` holds the autograder in `source`, and the student's files in `submission`. */
export async function autograde(
  builtIn: BuiltIn,
  root: string,
): Promise<{ submission: Submission; results: GradescopeResults }> {
  const source = (name: string): string => join(root, 'source', name);
  const { seed } = await readStored(source(MANIFEST), z.object({ schema: z.literal(1), seed: z.int() }));
  const terms = await readStored(source(AUTOGRADER.terms), autograderSchema, { maxBytes: 2 ** 28 });
  const settings = await readSettings(source(AUTOGRADER.settings));
  const game = await findGame(
    builtIn,
    terms.game.includes('/') ? packagePath(terms.game) : terms.game,
    RUNNING,
  );
  // Without a sandbox, a submission could find a solution that is still running, so this runner is closed first.
  const suite = await withRunner(RUNNING, async (runner) =>
    collected((await searchedSuite(game, runner, seed, settings, terms.saved)).suite),
  );
  const { items } = await listFolder(join(root, 'submission'));
  const grading = {
    game,
    suite,
    terms: { seed, settings },
    tools: source(AUTOGRADER.rubric),
    recall: withoutSaving,
  };
  const judged = await withRunner(RUNNING, (runner) => judgeStudent({ ...grading, runner }, items));
  const student = { id: 'submission', name: 'submission', late: false, handedIn: true };
  const submission = toSubmission(student, judged, [], settings.points);
  return { submission, results: gradescopeResults(game, submission, settings) };
}
