/** The flags that `generate` and `audit` share: what to catch, and where else to look for cases. */
import type { Command } from 'commander';
import type { Game } from '../../harness/game.ts';
import { type WrongProgram, wrongPrograms } from '../../harness/generate/wrong-programs.ts';
import { createRunner } from '../../harness/run/runner.ts';
import type { Settings } from '../../harness/settings.ts';
import { corpusFrom, type Flags, jobsFrom, withFlags } from './flags.ts';
import type { Terminal } from './terminal.ts';
import { warn } from './terminal.ts';

export interface SuspectFlags extends Flags {
  readonly wrong?: string;
  readonly force?: boolean;
}

export interface Sources {
  readonly programs: readonly WrongProgram<unknown>[];
  readonly saved: readonly string[];
}

export function withSuspectFlags(command: Command): Command {
  command
    .option('--wrong <dir>', 'programs that the tests must catch too: each file, folder or zip in it is one')
    .option('--force', 'replace existing files')
    .option('--corpus <dir>', 'also choose from the cases saved there, and from the shipped ones')
    .option('--no-corpus', 'use no saved cases (the default, so that a seed always gives the same tests)');
  return withFlags(
    command,
    'game',
    'seed',
    'reading',
    'task',
    'settings',
    'json',
    'jobs',
    'running',
    'submission',
  );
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
  const entries = typeof flags.corpus === 'string' ? (await corpusFrom(game, flags, terminal)).entries : [];
  const saved = entries.map(({ input }) => input);
  if (flags.wrong === undefined) return use({ programs: [], saved });
  const say = (message: string): void => warn(terminal, message);
  const runner = await createRunner({ sandbox: flags.sandbox ?? 'prefer', jobs: jobsFrom(flags), warn: say });
  try {
    return await use({
      programs: await wrongPrograms(flags.wrong, { game, settings, runner, warn: say }),
      saved,
    });
  } finally {
    await runner.close();
  }
}
