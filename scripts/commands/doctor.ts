import type { Command } from 'commander';
import { printable } from '../../harness/base/text.ts';
import { surveyMachine, type ToolStatus } from '../../harness/programs/survey.ts';
import { type Flags, withExamples, withFlags } from '../cli/flags.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

function line({ label, found, version, path, advice }: ToolStatus): string {
  const detail = found ? `${version} (${path})` : advice;
  return printable(`${label.padEnd(12)}${(found ? 'found' : 'missing').padEnd(9)}${detail}\n`);
}

async function doctor(flags: Flags, terminal: Terminal): Promise<void> {
  const { tools, sandbox } = await surveyMachine();
  if (flags.json) return printJson(terminal, { schema: 1, tools, sandbox });
  terminal.out([...tools, sandbox].map(line).join(''));
  if (tools.some(({ found }) => !found))
    terminal.out('\nOnly the languages that you check need their tool.\n');
}

export function addDoctor(program: Command, terminal: Terminal): void {
  const command = program
    .command('doctor')
    .description('list the compilers and the sandbox, and how to get what is missing');
  withFlags(command, []);
  withExamples(command, 'antlion doctor', 'antlion doctor --json');
  command.action((flags: Flags) => doctor(flags, terminal));
}
