import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { messageOf, UsageError } from '../../harness/base/errors.ts';
import { openSubmission } from '../../harness/check/open.ts';
import { saveFailures } from '../../harness/check/save.ts';
import type { Program, Runner } from '../../harness/model/program.ts';
import { withUnpacked } from '../../harness/programs/archives/unpack.ts';
import { diffText } from '../../harness/report/text/diff.ts';
import { type Diff, diffPrograms, type Side } from '../../harness/verify/diff/diff.ts';
import {
  ASSIGNMENT_FLAGS,
  type Flags,
  RUNNING_FLAGS,
  SUITE_FLAGS,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import {
  corpusFrom,
  gameFrom,
  savedOrWarned,
  seedFrom,
  settingsFrom,
  suiteFrom,
  withRunner,
} from '../cli/from-flags.ts';
import { complain, printJson, type Terminal } from '../cli/terminal.ts';

interface DiffFlags extends Flags {
  readonly oldCmd?: string;
  readonly newCmd?: string;
  readonly bisect?: boolean;
}

/** `git bisect run` skips a commit on this code, stops on that one, and takes 2 for a bad commit. */
const BISECT = { skip: 125, stop: 128 } as const;

/** NEW cannot be run, so it is neither the same nor different. */
class Untestable extends UsageError {}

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
  const suite = await suiteFrom(game, flags, { seed, settings, corpus });

  const withProgram = (runner: Runner, side: Side, use: (program: Program) => Promise<Diff>): Promise<Diff> =>
    withUnpacked(paths[side], async (path) => {
      const own = await settingsFrom(game, { cmd: flags[`${side}Cmd`] }, settings);
      const opened = await openSubmission({ game, suite, settings: own, runner, path });
      if (opened.status === 'ready') return use(opened.program).finally(() => opened.program.close());
      const why = opened.status === 'compile-error' ? 'does not compile' : 'is not a program';
      throw new (side === 'new' ? Untestable : UsageError)(
        `${paths[side]}: ${why}\n${opened.messages.trimEnd()}`,
      );
    });
  const found = await withRunner(flags, terminal, (runner) =>
    withProgram(runner, 'old', (old) =>
      withProgram(runner, 'new', (changed) =>
        diffPrograms({
          game,
          seed,
          settings,
          suite,
          sandbox: runner.sandbox,
          programs: { old, new: changed },
        }),
      ),
    ),
  );

  const from = { origin: 'diff', seed, readings: settings.readings };
  const saved =
    corpus.save === undefined
      ? []
      : await savedOrWarned(saveFailures(game, corpus.save, found.differences, from), terminal);
  if (flags.json) printJson(terminal, found);
  else terminal.out(diffText(game, found, { colour: terminal.colour, saved }));
  terminal.exitCode = found.differences.length === 0 ? 0 : 1;
}

export function addDiff(program: Command, terminal: Terminal): void {
  const command = program
    .command('diff')
    .description('show the smallest cases on which two programs differ, and which of them is right')
    .argument('<old>', 'a file, a folder or an archive')
    .argument('<new>', `the same; if it does not compile, the exit code is ${BISECT.skip}`)
    .option('--old-cmd <command>', 'as --cmd, for OLD alone')
    .option('--new-cmd <command>', 'as --cmd, for NEW alone')
    .option(
      '--bisect',
      `for git bisect run: exit ${BISECT.skip} if NEW is missing, and ${BISECT.stop} in place of 2`,
    )
    .action((old: string, changed: string, flags: DiffFlags) =>
      diff({ old, new: changed }, flags, terminal).catch((error: unknown) => {
        if (!(error instanceof Untestable || flags.bisect)) throw error;
        complain(terminal, messageOf(error));
        terminal.exitCode = error instanceof Untestable ? BISECT.skip : BISECT.stop;
      }),
    );
  withFlags(command, [...ASSIGNMENT_FLAGS, ...SUITE_FLAGS, ...RUNNING_FLAGS]);
  withExamples(
    command,
    'antlion diff old/Main.java src',
    'antlion diff engine.py engine.cpp --cases 10000',
    'git bisect run antlion diff ../good/src src --seed 1 --bisect',
  );
}
