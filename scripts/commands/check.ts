import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { check } from '../../harness/app/check.ts';
import { saveFailures } from '../../harness/app/save.ts';
import { isInside, writeAtomically } from '../../harness/base/files.ts';
import { shellWord } from '../../harness/base/text.ts';
import { locateCorpus } from '../../harness/cases/corpus/location.ts';
import type { Failure } from '../../harness/model/result.ts';
import { junitXml } from '../../harness/report/junit.ts';
import { checkText } from '../../harness/report/text/check.ts';
import {
  ASSIGNMENT_FLAGS,
  type Flags,
  LOCATE_FLAGS,
  RUNNING_FLAGS,
  SUITE_FLAGS,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { hintAtGame, hintAtGrade } from '../cli/hints.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

interface CheckFlags extends Flags {
  readonly junit?: string;
}

/** With the flags that bear on the verdict. A failure that rests on several cases needs the whole run again. */
function reproduceCommand(
  path: string,
  flags: CheckFlags,
  { related }: Failure,
  saved: string | undefined,
  seed: number,
): string {
  const wholeRun = {
    '--seed': seed,
    '--cases': flags.cases,
    '--guided': flags.guided,
    '--no-guided': flags.guided === false,
    '--tests': flags.tests,
    '--corpus': flags.corpus,
    '--no-corpus': flags.corpus === false,
  };
  const given = {
    '--game': flags.game,
    '--task': flags.task?.join(','),
    '--waive': flags.waive?.join(','),
    '--settings': flags.settings,
    '--encoding': flags.encoding,
    '--cmd': flags.cmd,
    '--time-limit': flags.timeLimit,
    '--memory-limit': flags.memoryLimit,
    '--sandbox': flags.sandbox,
    ...(saved && related.length === 0 ? { '--tests': saved } : wholeRun),
    '--strict': flags.strict,
    '--cold': flags.cold,
  };
  const words = [
    ...Object.entries(given).flatMap(([flag, value]) => {
      if (value === undefined || value === false) return [];
      return value === true ? flag : [flag, String(value)];
    }),
    ...Object.entries(flags.reading ?? {}).flatMap((pin) => ['--reading', pin.join('=')]),
  ];
  return ['antlion', 'check', path.startsWith('-') ? `./${path}` : path, ...words].map(shellWord).join(' ');
}

/** Without a corpus to save in, or where that would write into the submission, a report still needs a file to name. */
async function placeToSave(path: string, flags: Flags): Promise<string | false> {
  const { save } = locateCorpus(flags.corpus);
  if (save !== undefined && !isInside(save, path)) return save;
  return !flags.json && mkdtemp(join(tmpdir(), 'counterexample-'));
}

async function run(path: string, { junit, ...flags }: CheckFlags, terminal: Terminal): Promise<void> {
  const game = await gameFrom(flags, terminal);
  const options = optionsFrom(flags, terminal);
  const result = await check(game, path, options);
  const { failures, seed } = result;
  const corpus = failures.length > 0 && (await placeToSave(path, flags));
  const saved = await saveFailures(game, failures, { origin: 'check', seed }, { ...options, corpus });

  if (junit) await writeAtomically(junit, junitXml(game, [{ name: path, result }]));
  const reproduce = result.failures.map((failure, index) =>
    reproduceCommand(path, flags, failure, saved[index], seed),
  );
  if (flags.json) printJson(terminal, result);
  else terminal.out(checkText(game, result, { colour: terminal.colour, saved, reproduce }));
  for (const warning of result.warnings ?? []) warn(terminal, warning);
  hintAtGame(game, [result], flags, terminal);
  hintAtGrade(result, terminal);
  terminal.exitCode = result.verdict === 'accepted' ? 0 : 1;
}

export function addCheck(program: Command, terminal: Terminal): void {
  const command = program
    .command('check')
    .description('judge one submission, and show the smallest case that it gets wrong')
    .argument('<path>', 'a file, a folder or an archive')
    .option('--junit <file>', 'also write the result as JUnit XML')
    .action((path: string, flags: CheckFlags) => run(path, flags, terminal));
  withFlags(command, [
    ...ASSIGNMENT_FLAGS,
    ...SUITE_FLAGS,
    ...RUNNING_FLAGS,
    ...LOCATE_FLAGS,
    'strict',
    'waive',
  ]);
  withExamples(
    command,
    'antlion check Main.java',
    'antlion check homework.zip --strict --json',
    "antlion check solution/ --cmd 'perl main.pl'",
  );
}
