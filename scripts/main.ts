import { Command, CommanderError } from 'commander';
import { closeSolutions } from '../harness/assignment/solution-program.ts';
import { messageOf, UsageError } from '../harness/errors.ts';
import { VERSION } from '../harness/package.ts';
import { printable } from '../harness/text.ts';
import { addAppeal } from './commands/appeal.ts';
import { addAudit } from './commands/audit.ts';
import { addCheck } from './commands/check.ts';
import { addCorpus } from './commands/corpus.ts';
import { addDiff } from './commands/diff.ts';
import { addDoctor } from './commands/doctor.ts';
import { addExplain } from './commands/explain.ts';
import { addGenerate } from './commands/generate.ts';
import { addGrade } from './commands/grade.ts';
import { addInit } from './commands/init.ts';
import { addPlay } from './commands/play.ts';
import { addSolve } from './commands/solve.ts';
import { addVerify } from './commands/verify.ts';
import type { Terminal } from './terminal.ts';

const COMMANDS: readonly ((program: Command, terminal: Terminal) => void)[] = [
  addSolve,
  addExplain,
  addVerify,
  addCheck,
  addGrade,
  addAppeal,
  addDiff,
  addGenerate,
  addAudit,
  addCorpus,
  addPlay,
  addInit,
  addDoctor,
];

/** Runs one command line and gives its exit code. It never throws. */
export async function main(args: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Command('antlion')
    .description('Finds the smallest board on which a grid-game program is wrong, and names the rule.')
    .version(VERSION)
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
    .exitOverride();
  for (const add of COMMANDS) add(program, terminal);
  try {
    await program.parseAsync(args, { from: 'user' }).finally(closeSolutions);
    return terminal.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const blame = error instanceof UsageError ? '' : 'internal fault (ANTLION_DEBUG=1 shows where): ';
    const detail = process.env.ANTLION_DEBUG && error instanceof Error ? error.stack : messageOf(error);
    terminal.err(`antlion: ${blame}${printable(String(detail))}\n`);
    return 2;
  }
}
