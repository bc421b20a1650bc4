import { Command, CommanderError } from 'commander';
import { closeSolutions } from '../harness/assignments/solution-program.ts';
import { messageOf, UsageError } from '../harness/base/errors.ts';
import { VERSION } from '../harness/base/package.ts';
import { withExamples } from './cli/flags.ts';
import { complain, type Terminal } from './cli/terminal.ts';

type AddCommand = (program: Command, terminal: Terminal) => void;

/** Loaded when asked for, so that `solve` does not wait for the libraries of `grade`. */
const COMMANDS: Readonly<Record<string, () => Promise<AddCommand>>> = {
  solve: async () => (await import('./commands/solve.ts')).addSolve,
  explain: async () => (await import('./commands/explain.ts')).addExplain,
  verify: async () => (await import('./commands/verify.ts')).addVerify,
  check: async () => (await import('./commands/check.ts')).addCheck,
  grade: async () => (await import('./commands/grade.ts')).addGrade,
  appeal: async () => (await import('./commands/appeal.ts')).addAppeal,
  kit: async () => (await import('./commands/kit.ts')).addKit,
  diff: async () => (await import('./commands/diff.ts')).addDiff,
  generate: async () => (await import('./commands/generate.ts')).addGenerate,
  audit: async () => (await import('./commands/audit.ts')).addAudit,
  corpus: async () => (await import('./commands/corpus.ts')).addCorpus,
  play: async () => (await import('./commands/play.ts')).addPlay,
  init: async () => (await import('./commands/init.ts')).addInit,
  doctor: async () => (await import('./commands/doctor.ts')).addDoctor,
};

/** Runs one command line and gives its exit code. It never throws. */
export async function main(args: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Command('antlion')
    .description('Finds the smallest board on which a grid-game program is wrong, and names the rule.')
    .version(VERSION, '-V, --version', 'show the version')
    .helpOption('-h, --help', 'show this text')
    .helpCommand('help [command]', "show a command's flags, with examples")
    .configureOutput({
      writeOut: terminal.out,
      writeErr: terminal.err,
      outputError: (text) => complain(terminal, text.replace(/^error: /, '').trimEnd()),
    })
    .exitOverride();
  withExamples(
    program,
    'antlion grade submissions.zip --out results',
    'antlion check Main.java',
    'antlion generate --out tests',
    'antlion help grade',
  );
  const named = Object.entries(COMMANDS).filter(([name]) => name === args[0]);
  try {
    for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS))
      (await load())(program, terminal);
    await program.parseAsync(args, { from: 'user' }).finally(closeSolutions);
    return terminal.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const blame = error instanceof UsageError ? '' : 'internal fault (ANTLION_DEBUG=1 shows where): ';
    const detail = process.env.ANTLION_DEBUG && error instanceof Error ? error.stack : messageOf(error);
    complain(terminal, blame + detail);
    return 2;
  }
}
