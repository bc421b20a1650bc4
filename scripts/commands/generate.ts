import type { Command } from 'commander';
import type { GenerateOptions } from '../../harness/app/generate.ts';
import { DEFAULT_COUNT, generate } from '../../harness/app/generate.ts';
import { printable } from '../../harness/base/text.ts';
import { FORMAT_NAMES } from '../../harness/judge-tests/export/formats.ts';
import type { Flags } from '../cli/flags.ts';
import { oneOf, wholeNumber, withExamples, withSuspectFlags } from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

type GenerateFlags = Flags &
  Pick<GenerateOptions, 'out' | 'count' | 'format' | 'wrong' | 'mutants' | 'force'>;

async function run(flags: GenerateFlags, terminal: Terminal): Promise<void> {
  const log = flags.json ? undefined : (line: string): void => terminal.out(`${printable(line)}\n`);
  const manifest = await generate(await gameFrom(flags, terminal), { ...optionsFrom(flags, terminal), log });
  if (flags.json) printJson(terminal, manifest);
}

export function addGenerate(program: Command, terminal: Terminal): void {
  const command = program
    .command('generate')
    .description('write judge tests that are chosen to catch the known mistakes, or a Gradescope autograder')
    .requiredOption('--out <path>', 'a folder, or a file that ends in .zip or .kpp')
    .option(
      '--count <n>',
      `how many tests (default: ${DEFAULT_COUNT}), or cases for an autograder`,
      wholeNumber(1, 10_000),
    )
    .option(
      '--format <name>',
      `for which judge: ${FORMAT_NAMES.join(', ')} (default: plain)`,
      oneOf(FORMAT_NAMES),
    );
  withSuspectFlags(command, ['strict', 'waive']);
  withExamples(
    command,
    'antlion generate --out tests --seed 1',
    'antlion generate --out insects.zip --format domjudge --wrong last-year',
    'antlion generate --out autograder.zip --format gradescope --settings course.yaml',
  );
  command.action((flags: GenerateFlags) => run(flags, terminal));
}
