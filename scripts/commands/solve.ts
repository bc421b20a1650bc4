import type { Command } from 'commander';
import { UsageError } from '../../harness/base/errors.ts';
import { printable } from '../../harness/base/text.ts';
import { type Flags, withExamples, withFlags } from '../cli/flags.ts';
import { gameFrom } from '../cli/from-flags.ts';
import { givenCase } from '../cli/given-case.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

interface SolveFlags extends Flags {
  readonly oracle?: boolean;
}

async function solve(file: string | undefined, flags: SolveFlags, terminal: Terminal): Promise<void> {
  const game = await gameFrom(flags, terminal);
  if (flags.oracle && !game.oracle) throw new UsageError(`${game.name} has no oracle`);
  const { instance } = await givenCase(game, file ?? '-', flags, terminal);
  const pins = flags.reading ?? {};
  const answer = flags.oracle
    ? (game.oracle?.(game.print(instance), pins) as string)
    : await game.solve(instance, pins);
  for (const remark of game.remarks?.(instance) ?? []) terminal.err(`${printable(remark)}\n`);
  if (flags.json) printJson(terminal, { schema: 1, game: game.name, answer });
  else terminal.out(answer);
}

export function addSolve(program: Command, terminal: Terminal): void {
  const command = program
    .command('solve')
    .description('print the reference answer to a case')
    .argument('[file]', 'a case, or - for standard input (default: -)')
    .option('--oracle', 'answer with the literal oracle instead of the engine')
    .action((file: string | undefined, flags: SolveFlags) => solve(file, flags, terminal));
  withFlags(command, ['game', 'reading', 'encoding']);
  withExamples(command, 'antlion solve input.txt', 'antlion solve --oracle < input.txt');
}
