/** The flags that `generate` and `audit` share: what to catch, and where else to look for cases. */

import type { Command } from 'commander';
import { inputsOf } from '../../harness/cases/corpus/store.ts';
import { type WrongProgram, wrongPrograms } from '../../harness/judge-tests/generate/wrong-programs.ts';
import type { Game } from '../../harness/model/game.ts';
import type { Settings } from '../../harness/model/settings.ts';
import {
  ASSIGNMENT_FLAGS,
  CORPUS_FLAGS,
  type FlagName,
  type Flags,
  RUNNING_FLAGS,
  withFlags,
} from './flags.ts';
import { checkNamedCorpus, corpusFrom, withRunner } from './from-flags.ts';
import { type Terminal, warn } from './terminal.ts';

export interface SuspectFlags extends Flags {
  readonly wrong?: string;
  readonly force?: boolean;
}

export interface Sources {
  readonly programs: readonly WrongProgram<unknown>[];
  readonly saved: readonly string[];
}

export function withSuspectFlags(command: Command, ...more: FlagName[]): Command {
  command
    .option(
      '--wrong <dir>',
      'programs that the tests must catch too: each file, folder or archive in it is one',
    )
    .option('--force', 'replace existing files');
  return withFlags(command, [...ASSIGNMENT_FLAGS, 'seed', ...CORPUS_FLAGS, ...RUNNING_FLAGS, ...more], {
    corpus: 'none, so that a seed always gives the same tests',
  });
}

export async function withSources<Result>(
  {
    game,
    settings,
    flags,
    terminal,
  }: { game: Game; settings: Settings; flags: SuspectFlags; terminal: Terminal },
  use: (sources: Sources) => Promise<Result>,
): Promise<Result> {
  await checkNamedCorpus(flags);
  const entries = typeof flags.corpus === 'string' ? (await corpusFrom(game, flags, terminal)).entries : [];
  const saved = inputsOf(entries);
  const { wrong } = flags;
  if (wrong === undefined) return use({ programs: [], saved });
  return withRunner(flags, terminal, async (runner) => {
    const request = { game, settings, runner, warn: (message: string) => warn(terminal, message) };
    return use({ programs: await wrongPrograms(wrong, request), saved });
  });
}
