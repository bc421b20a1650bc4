/** What `check` does with a result: saves its failures, prints it, and sets the exit code. */
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { saveFailures } from '../../harness/app/save.ts';
import { isInside, writeAtomically } from '../../harness/base/files.ts';
import { shellWord } from '../../harness/base/text.ts';
import { locateCorpus } from '../../harness/cases/corpus/location.ts';
import type { Game } from '../../harness/model/game.ts';
import type { CheckResult, Failure } from '../../harness/model/result.ts';
import { junitXml } from '../../harness/report/junit.ts';
import { checkText } from '../../harness/report/text/check.ts';
import type { Flags } from './flags.ts';
import { optionsFrom } from './from-flags.ts';
import { hintAtGame, hintAtGrade } from './hints.ts';
import { printJson, type Terminal, warn } from './terminal.ts';

export interface CheckFlags extends Flags {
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

export async function reportCheck(
  game: Game,
  path: string,
  result: CheckResult,
  { junit, ...flags }: CheckFlags,
  terminal: Terminal,
): Promise<void> {
  const options = optionsFrom(flags, terminal);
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
