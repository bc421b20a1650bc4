/** A Gradescope autograder: Antlion itself, two scripts, and all that `grade` would freeze. */

import { readFile, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { z } from 'zod';
import { failingAt, UsageError } from '../../base/errors.ts';
import { jsonText } from '../../base/text.ts';
import type { Game } from '../../model/game.ts';
import { readRubricFiles, withBareFiles } from '../../model/rubric.ts';
import { type Settings, withoutOwnPaths } from '../../model/settings.ts';
import { listSubmission } from '../../programs/submission/files.ts';
import type { Bundle, Files } from './bundle.ts';
import { under } from './bundle.ts';
import { ownFiles } from './own-files.ts';
import { shippedText } from './programs.ts';

export interface AutograderRequest {
  readonly game: Game;
  readonly settings: Settings;
  /** The inputs of the corpus. */
  readonly saved: readonly string[];
}

/** What the autograder reads, by its path in the zip. The seed is in the manifest. */
export const AUTOGRADER = { settings: 'settings.json', terms: 'terms.json', rubric: 'rubric' } as const;
/** `game` is a name, or a path from Antlion's own folder. */
export const autograderSchema = z.object({
  version: z.literal(1),
  game: z.string(),
  saved: z.array(z.string()),
});

async function filesAt(path: string): Promise<string[]> {
  const found = await stat(path).catch(failingAt(path));
  return found.isDirectory()
    ? (await listSubmission(path, false)).map(({ name }) => join(path, name))
    : [path];
}

/** They lie inside Antlion's own folder, where an import of `antlion` or `fast-check` finds its package. */
async function gameFiles({ name, sources }: Game): Promise<Files> {
  if (sources?.length === 0)
    throw new UsageError(`an autograder cannot hold the closures of ${name}; load it from a module`);
  const paths = (await Promise.all((sources ?? []).map(filesAt))).flat();
  let root = dirname(paths[0] ?? '.');
  while (paths.some((path) => relative(root, path).startsWith(`..${sep}`))) root = dirname(root);
  const files: Record<string, Buffer> = {};
  for (const path of paths)
    files[['assignment', ...relative(root, path).split(sep)].join('/')] = await readFile(path);
  return files;
}

export async function autograderBundle({ game, settings, saved }: AutograderRequest): Promise<Bundle> {
  // The teacher's tables mean nothing there, and their paths are private.
  const { late, rubric, ...frozen } = withoutOwnPaths(settings);
  const tools = await readRubricFiles(rubric.command?.files ?? []);
  const own = await gameFiles(game);
  const script = (name: string): Promise<string> =>
    shippedText(`harness/judge-tests/export/assets/gradescope/${name}`);
  return {
    files: {
      'setup.sh': await script('setup.sh'),
      run_autograder: await script('run_autograder'),
      [AUTOGRADER.settings]: jsonText({ ...frozen, rubric: withBareFiles(rubric) }),
      [AUTOGRADER.terms]: jsonText({ version: 1, game: Object.keys(own)[0] ?? game.name, saved }),
      ...under(AUTOGRADER.rubric, Object.fromEntries(tools)),
      ...under('antlion', { ...(await ownFiles()), ...own }),
    },
    notes: [
      `Give the assignment ${settings.points} autograder points. Students are shown feedback at the level "${settings.feedback}".`,
      settings.adjustments === undefined
        ? []
        : 'Adjustments are not applied there; enter them in Gradescope.',
      late === undefined
        ? []
        : 'Lateness costs nothing there; grade its export with antlion to apply the penalties.',
      rubric.command ? 'Add to setup.sh whatever the rubric command needs beyond the compilers.' : [],
    ].flat(),
  };
}
