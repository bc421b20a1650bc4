import type { Command } from 'commander';
import { appeal } from '../../harness/app/grade.ts';
import { readTerms } from '../../harness/class/grading/frozen.ts';
import { checkText } from '../../harness/report/text/check.ts';
import { appealText } from '../../harness/report/text/grade.ts';
import { type Flags, withExamples, withFlags } from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

interface AppealFlags extends Flags {
  readonly class?: string;
}

const AS_GRADED = 'as in the grading';

async function run(results: string, id: string, flags: AppealFlags, terminal: Terminal): Promise<void> {
  const frozen = await readTerms(results);
  const sandbox = flags.sandbox ?? frozen?.sandbox ?? 'require';
  const game = await gameFrom({ ...flags, game: flags.game ?? frozen?.gameSource, sandbox }, terminal);
  const replay = await appeal(game, results, id, optionsFrom(flags, terminal));
  for (const message of replay.otherVersions) warn(terminal, message);
  if (flags.json) printJson(terminal, { schema: 1, ...replay });
  else terminal.out(checkText(game, replay.replayed, { colour: terminal.colour }) + appealText(replay));
  terminal.exitCode = replay.differences.length === 0 ? 0 : 1;
}

export function addAppeal(program: Command, terminal: Terminal): void {
  const command = program
    .command('appeal')
    .description('judge one student again on the frozen cases, and compare with the published grade')
    .argument('<dir>', 'the results folder')
    .argument('<id>', "the student's id")
    .option('--class <path>', 'the download, if it has moved');
  withExamples(
    withFlags(command, ['game', 'sandbox', 'jobs'], { game: AS_GRADED, sandbox: AS_GRADED }),
    'antlion appeal results 4211',
    'antlion appeal results 4211 --class archive/submissions.zip',
  ).action((results: string, id: string, flags: AppealFlags) => run(results, id, flags, terminal));
}
