import type { Command } from 'commander';
import { inputError, UsageError } from '../../harness/errors.ts';
import { printable } from '../../harness/text.ts';
import { type Flags, gameFrom, withExamples, withFlags } from '../cli/flags.ts';
import { givenCase } from '../cli/given-case.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

interface SolveFlags extends Flags {
  readonly oracle?: boolean;
}

async function solve(file: string | undefined, flags: SolveFlags, terminal: Terminal): Promise<void> {
  const game = await gameFrom(flags);
  if (flags.oracle && !game.oracle) throw new UsageError(`${game.name} has no oracle`);
  const { subject, source } = await givenCase(game, file ?? '-', flags, terminal);
  const pins = flags.reading ?? {};
  let answer: string;
  try {
    answer = await game.solve(subject, pins);
  } catch (error) {
    // Under some readings the engine reads further, and only then finds that the text is outside the rules.
    throw (error as Error).name === 'InputError' ? inputError(source, error) : error;
  }
  if (flags.oracle) answer = game.oracle?.(game.print(subject), pins) as string;
  for (const remark of game.remarks?.(subject) ?? []) terminal.err(`${printable(remark)}\n`);
  if (flags.json) printJson(terminal, { schema: 1, game: game.name, answer });
  else terminal.out(answer);
}

export function addSolve(program: Command, terminal: Terminal): void {
  const command = program
    .command('solve')
    .description('print the reference answer to a case')
    .argument('[file]', 'the case (default: standard input)')
    .option('--oracle', 'answer with the literal oracle instead of the engine')
    .action((file: string | undefined, flags: SolveFlags) => solve(file, flags, terminal));
  withFlags(command, 'game', 'reading', 'json');
  withExamples(command, 'antlion solve input.txt', 'antlion solve --oracle < input.txt');
}
