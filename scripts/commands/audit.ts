import type { Command } from 'commander';
import type { AuditOptions } from '../../harness/app/audit.ts';
import { audit } from '../../harness/app/audit.ts';
import { plural, printable } from '../../harness/base/text.ts';
import { auditText } from '../../harness/report/text/audit.ts';
import type { Flags } from '../cli/flags.ts';
import { withExamples, withSuspectFlags } from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

type AuditFlags = Flags & Pick<AuditOptions, 'out' | 'wrong' | 'mutants' | 'force'>;

async function run(folder: string, flags: AuditFlags, terminal: Terminal): Promise<void> {
  const game = await gameFrom(flags, terminal);
  const result = await audit(game, folder, optionsFrom(flags, terminal));
  if (flags.json) printJson(terminal, result);
  else terminal.out(auditText(game, result, terminal.colour));
  terminal.exitCode = result.ok ? 0 : 1;
  if (result.add.length === 0) return;
  if (flags.out === undefined) return terminal.err('--out DIR saves the cases to add.\n');
  terminal.err(`Wrote ${plural(result.add.length, 'case')} to ${printable(flags.out)}.\n`);
}

export function addAudit(program: Command, terminal: Terminal): void {
  const command = program
    .command('audit')
    .description('find what is wrong with a set of tests, and which mistakes it lets through')
    .argument('<dir>', 'inputs and answers under any usual names, or a problem package')
    .option('--out <dir>', 'save the cases to add');
  withSuspectFlags(command);
  withExamples(command, 'antlion audit tests', 'antlion audit tests --wrong last-year --out tests');
  command.action((folder: string, flags: AuditFlags) => run(folder, flags, terminal));
}
