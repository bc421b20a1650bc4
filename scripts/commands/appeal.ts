import { type Command, Option } from 'commander';
import { UsageError } from '../../harness/errors.ts';
import { replayAppeal } from '../../harness/grade/appeal.ts';
import { readTerms } from '../../harness/grade/frozen.ts';
import { checkText } from '../../harness/report/text/check.ts';
import { appealText } from '../../harness/report/text/grade.ts';
import { SANDBOX_MODES } from '../../harness/run/program.ts';
import { createRunner } from '../../harness/run/runner.ts';
import { type Flags, gameFrom, jobsFrom, withExamples, withFlags } from '../cli/flags.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

interface AppealFlags extends Flags {
  readonly class?: string;
}

async function appeal(results: string, id: string, flags: AppealFlags, terminal: Terminal): Promise<void> {
  const terms = await readTerms(results);
  if (!terms) throw new UsageError(`${results}: not a results folder of antlion grade`);
  const game = await gameFrom({ game: flags.game ?? terms.gameSource });
  if (game.name !== terms.game) throw new UsageError(`${results} holds results for ${terms.game}`);
  const runner = await createRunner({
    sandbox: flags.sandbox ?? terms.sandbox,
    jobs: jobsFrom(flags),
    warn: (text) => warn(terminal, text),
  });
  const download = flags.class ?? terms.download;
  const replay = await replayAppeal({ results, id, game, terms, download, runner }).finally(runner.close);
  for (const message of replay.otherVersions) warn(terminal, message);
  if (flags.json) printJson(terminal, { schema: 1, ...replay });
  else {
    const choice = { colour: terminal.colour, saved: [], reproduce: [] };
    terminal.out(checkText(game, replay.replayed, choice) + appealText(replay));
  }
  terminal.exitCode = replay.differences.length === 0 ? 0 : 1;
}

export function addAppeal(program: Command, terminal: Terminal): void {
  const command = program
    .command('appeal')
    .description('judge one student again on the frozen cases, and compare with the published grade')
    .argument('<results>', 'the results folder')
    .argument('<id>', "the student's id")
    .option('--class <path>', 'the download, if it has moved')
    .addOption(
      new Option('--sandbox <mode>', 'whether programs must run in a sandbox').choices(SANDBOX_MODES),
    );
  withExamples(withFlags(command, 'game', 'jobs', 'json'), 'antlion appeal results 4211').action(
    (results: string, id: string, flags: AppealFlags) => appeal(results, id, flags, terminal),
  );
}
