/** A Gradescope autograder: Antlion itself, two scripts, and a frozen seed and settings. */
import { z } from 'zod';
import { jsonText } from '../../../base/text.ts';
import type { Settings } from '../../../model/settings.ts';
import { type Bundle, type Files, under } from '../bundle.ts';
import { shippedText } from '../kit.ts';
import { ownFiles } from './own-files.ts';

/** The part of the manifest that the autograder runs by. */
export const frozenSchema = z.object({ schema: z.literal(1), game: z.string(), seed: z.int() });
export const FROZEN_SETTINGS = 'settings.json';

/** `game` holds the files of a teacher's own game. */
export async function autograderBundle(settings: Settings, game: Files = {}): Promise<Bundle> {
  // The teacher's files for a whole class mean nothing there, and their paths are private.
  const { roster, adjustments, worksheet, rubric, ...frozen } = settings;
  const script = (name: string): Promise<string> =>
    shippedText(`harness/judge-tests/export/assets/gradescope/${name}`);
  return {
    files: {
      'setup.sh': await script('setup.sh'),
      run_autograder: await script('run_autograder'),
      [FROZEN_SETTINGS]: jsonText(frozen),
      ...under('antlion', { ...(await ownFiles()), ...game }),
    },
    notes: [
      `Give the assignment ${settings.points} autograder points. Students are shown feedback at the level "${settings.feedback}".`,
      Object.keys(rubric).length > 0
        ? 'The autograder scores answers only. The rubric is applied by "antlion grade".'
        : [],
    ].flat(),
  };
}
