import { stat } from 'node:fs/promises';
import { z } from 'zod';
import { failingAt, UsageError } from '../base/errors.ts';
import type { Suite } from '../cases/suite.ts';
import { openSubmission } from '../check/open.ts';
import type { Game } from '../model/game.ts';
import { refuseLab } from '../model/lab.ts';
import type { Program, Runner } from '../model/program.ts';
import { randomSeed } from '../model/settings.ts';
import { withUnpacked } from '../programs/archives/unpack.ts';
import type { Diff, Side } from '../verify/diff/diff.ts';
import { diffPrograms } from '../verify/diff/diff.ts';
import { checkOptions, settingsOf } from './options.ts';
import type { SuiteOptions } from './running.ts';
import { SUITE_OPTIONS, suiteOf, withRunner } from './running.ts';

export interface DiffOptions extends SuiteOptions {
  /** As `command`, for one of the two programs. */
  readonly oldCommand?: string;
  readonly newCommand?: string;
}

/** The new program cannot be run, so it is neither the same nor different. */
export class Untestable extends UsageError {}

/** The smallest cases on which two programs differ, and which of them is right. It saves nothing. */
export async function diff(
  game: Game,
  oldPath: string,
  newPath: string,
  options: DiffOptions = {},
): Promise<Diff> {
  checkOptions(options, { ...SUITE_OPTIONS, oldCommand: z.string(), newCommand: z.string() });
  refuseLab(game, 'diff');
  const paths = { old: oldPath, new: newPath };
  for (const path of Object.values(paths)) await stat(path).catch(failingAt(path));
  const seed = options.seed ?? randomSeed();
  const settings = { ...(await settingsOf(game, options)), strict: false, waive: undefined };

  const withProgram = (
    runner: Runner,
    suite: Suite,
    side: Side,
    use: (program: Program) => Promise<Diff>,
  ): Promise<Diff> =>
    withUnpacked(paths[side], async (path) => {
      const own = await settingsOf(game, { command: options[`${side}Command`] }, settings);
      const opened = await openSubmission({ game, suite, settings: own, runner, path });
      if (opened.status === 'ready') return use(opened.program).finally(() => opened.program.close());
      const why = opened.status === 'compile-error' ? 'does not compile' : 'is not a program';
      throw new (side === 'new' ? Untestable : UsageError)(
        `${paths[side]}: ${why}\n${opened.messages.trimEnd()}`,
      );
    });
  return withRunner(options, async (runner) => {
    const suite = await suiteOf(game, seed, settings, options, runner);
    return withProgram(runner, suite, 'old', (old) =>
      withProgram(runner, suite, 'new', (changed) =>
        diffPrograms({
          game,
          seed,
          settings,
          suite,
          sandbox: runner.sandbox,
          programs: { old, new: changed },
        }),
      ),
    );
  });
}
