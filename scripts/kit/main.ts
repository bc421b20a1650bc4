/** The command line of a student's kit. It is bundled by itself, and so must import no game. */
import { parseArgs } from 'node:util';
import { messageOf } from '../../harness/base/errors.ts';
import { printable } from '../../harness/base/text.ts';
import { checkWithKit } from '../../harness/kit/check.ts';
import { processTerminal, type Terminal } from '../cli/terminal.ts';

const USAGE = `Usage: node check.mjs PROGRAM [--only NAME]

PROGRAM is your source file, or the folder that holds your sources.
--only checks one exercise or task.
`;

/** The exit code: 0 for a program that passes, 1 for one that does not, and 2 when it could not be checked. */
export async function runKit(folder: string, args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    const { values, positionals } = parseArgs({
      args: [...args],
      options: { only: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
      allowPositionals: true,
    });
    const [program, other] = positionals;
    if (values.help || program === undefined || other !== undefined) {
      (values.help ? terminal.out : terminal.err)(USAGE);
      return values.help ? 0 : 2;
    }
    const { colour, out: write } = terminal;
    return (await checkWithKit({ folder, program, only: values.only, colour, write })) ? 0 : 1;
  } catch (error) {
    terminal.err(`Your program was not checked. ${printable(messageOf(error))}\n`);
    return 2;
  }
}

export async function main(folder: string): Promise<void> {
  process.exitCode = await runKit(folder, process.argv.slice(2), processTerminal());
}
