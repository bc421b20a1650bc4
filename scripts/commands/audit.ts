import type { Command } from 'commander';
import { plural, printable } from '../../harness/base/text.ts';
import { findTestFiles } from '../../harness/cases/test-files.ts';
import { auditTests } from '../../harness/judge-tests/audit/audit.ts';
import { merged } from '../../harness/judge-tests/export/bundle.ts';
import { testFiles } from '../../harness/judge-tests/export/plain.ts';
import { writeBundle } from '../../harness/judge-tests/export/write-bundle.ts';
import { auditText } from '../../harness/report/text/audit.ts';
import { withExamples } from '../cli/flags.ts';
import { gameFrom, seedFrom, settingsFrom } from '../cli/from-flags.ts';
import { type SuspectFlags, withSources, withSuspectFlags } from '../cli/suspects.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

interface AuditFlags extends SuspectFlags {
  readonly out?: string;
}

async function audit(folder: string, flags: AuditFlags, terminal: Terminal): Promise<void> {
  const game = await gameFrom(flags);
  const settings = await settingsFrom(game, flags);
  const request = {
    files: await findTestFiles(folder),
    seed: seedFrom(flags),
    tasks: settings.tasks,
    pins: settings.readings,
  };
  const result = await withSources({ game, settings, flags, terminal }, (sources) =>
    auditTests(game, { ...request, ...sources }),
  );
  if (flags.json) printJson(terminal, result);
  else terminal.out(auditText(game, result, terminal.colour));
  terminal.exitCode = result.ok ? 0 : 1;
  if (result.add.length === 0) return;
  if (flags.out === undefined) return terminal.err('--out DIR saves the cases to add.\n');
  const files = merged(result.add.map((test) => testFiles(test.name, test)));
  await writeBundle({ path: flags.out, force: flags.force === true }, { files, notes: [] });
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
  command.action((folder: string, flags: AuditFlags) => audit(folder, flags, terminal));
}
