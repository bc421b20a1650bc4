import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { diff, Untestable } from '../../harness/app/diff.ts';
import { saveFailures } from '../../harness/app/save.ts';
import { messageOf } from '../../harness/base/errors.ts';
import { diffText } from '../../harness/report/text/diff.ts';
import {
  ASSIGNMENT_FLAGS,
  type Flags,
  RUNNING_FLAGS,
  SUITE_FLAGS,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { complain, printJson, type Terminal } from '../cli/terminal.ts';

interface DiffFlags extends Flags {
  readonly oldCmd?: string;
  readonly newCmd?: string;
  readonly bisect?: boolean;
}

/** `git bisect run` skips a commit on this code, stops on that one, and takes 2 for a bad commit. */
const BISECT = { skip: 125, stop: 128 } as const;

async function run(old: string, changed: string, given: DiffFlags, terminal: Terminal): Promise<void> {
  const { oldCmd: oldCommand, newCmd: newCommand, bisect, ...flags } = given;
  if (bisect && existsSync(old) && !existsSync(changed))
    throw new Untestable(`${changed}: no such file or folder`);
  const game = await gameFrom(flags, terminal);
  const options = optionsFrom(flags, terminal);
  const found = await diff(game, old, changed, { ...options, oldCommand, newCommand });
  const saved = await saveFailures(game, found.differences, { origin: 'diff', seed: found.seed }, options);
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
      run(old, changed, flags, terminal).catch((error: unknown) => {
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
