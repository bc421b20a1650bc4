import { Command, CommanderError } from 'commander';
import { closeSolutions } from '../harness/assignments/solution-program.ts';
import { messageOf, UsageError } from '../harness/base/errors.ts';
import { VERSION } from '../harness/base/package.ts';
import { withExamples } from './cli/flags.ts';
import { complain, type Terminal } from './cli/terminal.ts';

type AddCommand = (program: Command, terminal: Terminal) => void;

/** By who uses them. Loaded when asked for, so that `solve` does not wait for the libraries of `grade`. */
const COMMANDS: Readonly<Record<string, Readonly<Record<string, () => Promise<AddCommand>>>>> = {
  'For teachers:': {
    init: async () => (await import('./commands/init.ts')).addInit,
    kit: async () => (await import('./commands/kit.ts')).addKit,
    grade: async () => (await import('./commands/grade.ts')).addGrade,
    appeal: async () => (await import('./commands/appeal.ts')).addAppeal,
    check: async () => (await import('./commands/check.ts')).addCheck,
    doctor: async () => (await import('./commands/doctor.ts')).addDoctor,
  },
  'For problem setters:': {
    generate: async () => (await import('./commands/generate.ts')).addGenerate,
    audit: async () => (await import('./commands/audit.ts')).addAudit,
  },
  'For those who maintain an engine:': {
    verify: async () => (await import('./commands/verify.ts')).addVerify,
    diff: async () => (await import('./commands/diff.ts')).addDiff,
    corpus: async () => (await import('./commands/corpus.ts')).addCorpus,
  },
  'For anybody with a case to understand:': {
    solve: async () => (await import('./commands/solve.ts')).addSolve,
    explain: async () => (await import('./commands/explain.ts')).addExplain,
    play: async () => (await import('./commands/play.ts')).addPlay,
  },
};

/** Runs one command line and gives its exit code. It never throws. */
export async function main(args: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Command('antlion')
    .description(
      'Finds the smallest input on which a program is wrong, the rule that it breaks, and the line to look at.',
    )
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
  const all = Object.entries(COMMANDS).flatMap(([group, commands]) =>
    Object.entries(commands).map(([name, load]) => ({ group, name, load })),
  );
  const named = all.filter(({ name }) => name === args[0]);
  try {
    for (const { group, load } of named.length > 0 ? named : all)
      (await load())(program.commandsGroup(group), terminal);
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
