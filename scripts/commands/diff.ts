import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { openSubmission } from '../../harness/check/check.ts';
import { saveEntry } from '../../harness/corpus/store.ts';
import { type Diff, diffPrograms, type Side } from '../../harness/diff/diff.ts';
import { messageOf, UsageError } from '../../harness/errors.ts';
import type { Game } from '../../harness/game.ts';
import { withUnpacked } from '../../harness/intake/unpack.ts';
import { diffText } from '../../harness/report/text/diff.ts';
import type { Program } from '../../harness/run/program.ts';
import { createRunner } from '../../harness/run/runner.ts';
import type { Settings } from '../../harness/settings.ts';
import { printable } from '../../harness/text.ts';
import {
  corpusFrom,
  type Flags,
  gameFrom,
  jobsFrom,
  seedFrom,
  settingsFrom,
  suiteFrom,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

interface DiffFlags extends Flags {
  readonly tests?: string;
  readonly oldCmd?: string;
  readonly newCmd?: string;
  readonly bisect?: boolean;
}

/** `git bisect run` skips a commit on this code, stops on that one, and takes 2 for a bad commit. */
const BISECT = { skip: 125, stop: 128 } as const;

/** NEW cannot be run, so it is neither the same nor different. */
class Untestable extends UsageError {}

async function saveDifferences(
  game: Game,
  folder: string,
  found: Diff,
  settings: Settings,
): Promise<string[]> {
  const { readings } = settings;
  const paths: string[] = [];
  for (const { input, expected, rule, diagnosis, reason } of found.differences) {
    const notes = { origin: 'diff', about: diagnosis ?? reason, rule, seed: found.seed, readings };
    paths.push(await saveEntry(game, folder, { input, answer: expected }, notes));
  }
  return paths;
}

async function diff(
  paths: Readonly<Record<Side, string>>,
  flags: DiffFlags,
  terminal: Terminal,
): Promise<void> {
  if (!existsSync(paths.old)) throw new UsageError(`${paths.old}: no such file or folder`);
  if (!existsSync(paths.new))
    throw new (flags.bisect ? Untestable : UsageError)(`${paths.new}: no such file or folder`);
  const game = await gameFrom(flags);
  const settings = { ...(await settingsFrom(game, flags)), strict: false };
  const seed = seedFrom(flags);
  const corpus = await corpusFrom(game, flags, terminal);
  const suite = await suiteFrom(game, flags.tests, { seed, settings, corpus });
  const runner = await createRunner({
    sandbox: flags.sandbox ?? 'prefer',
    jobs: jobsFrom(flags),
    warn: (text) => warn(terminal, text),
  });

  const withProgram = (side: Side, use: (program: Program) => Promise<Diff>): Promise<Diff> =>
    withUnpacked(paths[side], async (path) => {
      const own = await settingsFrom(game, { cmd: flags[`${side}Cmd`] }, settings);
      const opened = await openSubmission({ game, suite, settings: own, runner, path });
      if (opened.status === 'ready') return use(opened.program).finally(() => opened.program.close());
      const why = opened.status === 'compile-error' ? 'does not compile' : 'is not a program';
      throw new (side === 'new' ? Untestable : UsageError)(
        `${paths[side]}: ${why}\n${opened.messages.trimEnd()}`,
      );
    });
  const found = await withProgram('old', (old) =>
    withProgram('new', (changed) =>
      diffPrograms({ game, seed, settings, suite, sandbox: runner.sandbox, programs: { old, new: changed } }),
    ),
  ).finally(() => runner.close());

  let saved: string[] = [];
  try {
    if (corpus.save !== undefined) saved = await saveDifferences(game, corpus.save, found, settings);
  } catch (error) {
    warn(terminal, `the counterexamples were not saved: ${messageOf(error)}`);
  }
  if (flags.json) printJson(terminal, found);
  else terminal.out(diffText(game, found, saved, terminal.colour));
  terminal.exitCode = found.differences.length === 0 ? 0 : 1;
}

export function addDiff(program: Command, terminal: Terminal): void {
  const command = program
    .command('diff')
    .description('show the smallest cases on which two programs differ, and which of them is right')
    .argument('<old>', 'a file, a folder or a zip')
    .argument('<new>', `the same; if it does not compile, the exit code is ${BISECT.skip}`)
    .option('--tests <path>', 'run only this case, or this folder of cases')
    .option('--cmd <command>', 'run both by this shell command, for any other language')
    .option('--old-cmd <command>', 'the same, for OLD alone')
    .option('--new-cmd <command>', 'the same, for NEW alone')
    .option(
      '--bisect',
      `for git bisect run: exit ${BISECT.skip} if NEW is missing, and ${BISECT.stop} in place of 2`,
    )
    .action((old: string, changed: string, flags: DiffFlags) =>
      diff({ old, new: changed }, flags, terminal).catch((error: unknown) => {
        if (!(error instanceof Untestable || flags.bisect)) throw error;
        terminal.err(`antlion: ${printable(messageOf(error))}\n`);
        terminal.exitCode = error instanceof Untestable ? BISECT.skip : BISECT.stop;
      }),
    );
  withFlags(
    command,
    'game',
    'task',
    'cases',
    'seed',
    'reading',
    'settings',
    'running',
    'jobs',
    'corpus',
    'json',
  );
  withExamples(
    command,
    'antlion diff old/Main.java src',
    'antlion diff engine.py engine.cpp --cases 10000',
    'git bisect run antlion diff ../good/src src --seed 1 --bisect',
  );
}
