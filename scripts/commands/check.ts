import type { Command } from 'commander';
import { checkAgainst } from '../../harness/app/check.ts';
import { together } from '../../harness/base/lists.ts';
import type { Game } from '../../harness/model/game.ts';
import type { CheckFlags } from '../cli/check-report.ts';
import {
  ASSIGNMENT_FLAGS,
  LOCATE_FLAGS,
  RUNNING_FLAGS,
  SUITE_FLAGS,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import type { Terminal } from '../cli/terminal.ts';

const loadReport = (): Promise<typeof import('../cli/check-report.ts')> => import('../cli/check-report.ts');

async function run(path: string, given: CheckFlags, terminal: Terminal): Promise<void> {
  const { junit, ...flags } = given;
  const load = async (): Promise<Game> => (await together(gameFrom(flags, terminal), loadReport()))[0];
  const { game, result } = await checkAgainst(load, path, optionsFrom(flags, terminal));
  await (await loadReport()).reportCheck(game, path, result, given, terminal);
}

export function addCheck(program: Command, terminal: Terminal): void {
  const command = program
    .command('check')
    .description('judge one submission, and show the smallest case that it gets wrong')
    .argument('<path>', 'a file, a folder or an archive')
    .option('--junit <file>', 'also write the result as JUnit XML')
    .action((path: string, flags: CheckFlags) => run(path, flags, terminal));
  withFlags(command, [
    ...ASSIGNMENT_FLAGS,
    ...SUITE_FLAGS,
    ...RUNNING_FLAGS,
    ...LOCATE_FLAGS,
    'strict',
    'waive',
  ]);
  withExamples(
    command,
    'antlion check Main.java',
    'antlion check homework.zip --strict --json',
    "antlion check solution/ --cmd 'perl main.pl'",
  );
}
