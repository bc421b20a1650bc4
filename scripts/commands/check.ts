import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { checkSubmission } from '../../harness/check/check.ts';
import type { CheckResult, Failure } from '../../harness/check/result.ts';
import { saveFailure } from '../../harness/check/save.ts';
import { messageOf, UsageError } from '../../harness/errors.ts';
import { isInside, writeAtomically } from '../../harness/files.ts';
import type { Game } from '../../harness/game.ts';
import { withUnpacked } from '../../harness/intake/unpack.ts';
import { junitXml } from '../../harness/report/junit.ts';
import { checkText } from '../../harness/report/text/check.ts';
import { createRunner } from '../../harness/run/runner.ts';
import type { Settings } from '../../harness/settings.ts';
import { shellWord } from '../../harness/text.ts';
import {
  corpusFrom,
  type Flags,
  gameFrom,
  jobsFrom,
  seedFrom,
  settingsFrom,
  suiteFrom,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

interface CheckFlags extends Flags {
  readonly tests?: string;
  readonly junit?: string;
}

/** The flags that bear on the verdict for one case. */
function reproduceCommand(
  path: string,
  flags: CheckFlags,
  failure: Failure,
  saved: string | undefined,
  seed: number,
): string {
  const valued = {
    '--game': flags.game,
    '--settings': flags.settings,
    '--cmd': flags.cmd,
    '--time-limit': flags.timeLimit,
    '--memory-limit': flags.memoryLimit,
    '--sandbox': flags.sandbox,
    // A failure that rests on several cases needs the whole run.
    ...(saved && failure.related.length === 0
      ? { '--tests': saved }
      : { '--seed': seed, '--cases': flags.cases, '--tests': flags.tests }),
  };
  const words = [
    ...Object.entries(valued).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)])),
    ...Object.entries(flags.reading ?? {}).flatMap((pin) => ['--reading', pin.join('=')]),
    ...(flags.strict ? ['--strict'] : []),
  ];
  return ['antlion', 'check', path.startsWith('-') ? `./${path}` : path, ...words].map(shellWord).join(' ');
}

async function saveFailures(
  game: Game,
  folder: string,
  result: CheckResult,
  settings: Settings,
): Promise<(string | undefined)[]> {
  const paths: (string | undefined)[] = [];
  const from = { origin: 'check', seed: result.seed, readings: settings.readings };
  for (const failure of result.failures) {
    paths.push(failure.rule === null ? undefined : await saveFailure(game, folder, failure, from));
  }
  return paths;
}

async function check(path: string, flags: CheckFlags, terminal: Terminal): Promise<void> {
  if (!existsSync(path)) throw new UsageError(`${path}: no such file or folder`);
  const game = await gameFrom(flags);
  const settings = await settingsFrom(game, flags);
  const seed = seedFrom(flags);
  const corpus = await corpusFrom(game, flags, terminal);
  const suite = await suiteFrom(game, flags.tests, { seed, settings, corpus });

  const runner = await createRunner({
    sandbox: flags.sandbox ?? 'prefer',
    jobs: jobsFrom(flags),
    warn: (text) => warn(terminal, text),
  });
  const { result } = await withUnpacked(path, (found) =>
    checkSubmission({ game, suite, seed, settings, runner, path: found }),
  ).finally(() => runner.close());

  // Without a corpus to save in, or where that would write into the submission, a report still needs a file to name.
  const keeps = corpus.save !== undefined && !isInside(corpus.save, path) ? corpus.save : undefined;
  let files: (string | undefined)[] = [];
  if (result.failures.length > 0 && (keeps || !flags.json)) {
    try {
      files = await saveFailures(
        game,
        keeps ?? (await mkdtemp(join(tmpdir(), 'counterexample-'))),
        result,
        settings,
      );
    } catch (error) {
      warn(terminal, `the counterexample was not saved: ${messageOf(error)}`);
    }
  }
  if (flags.junit) await writeAtomically(flags.junit, junitXml([{ name: path, result }], game));
  const reproduce = result.failures.map((failure, index) =>
    reproduceCommand(path, flags, failure, files[index], seed),
  );
  if (flags.json) printJson(terminal, result);
  else terminal.out(checkText(game, result, { colour: terminal.colour, saved: files, reproduce }));
  terminal.exitCode = result.verdict === 'accepted' ? 0 : 1;
}

export function addCheck(program: Command, terminal: Terminal): void {
  const command = program
    .command('check')
    .description('judge one submission, and show the smallest case that it gets wrong')
    .argument('<path>', 'a file, a folder or a zip')
    .option('--tests <path>', 'run only this case, or this folder of cases')
    .option('--junit <file>', 'also write the result as JUnit XML')
    .action((path: string, flags: CheckFlags) => check(path, flags, terminal));
  withFlags(
    command,
    'game',
    'task',
    'cases',
    'seed',
    'reading',
    'settings',
    'submission',
    'running',
    'jobs',
    'corpus',
    'json',
  );
  withExamples(
    command,
    'antlion check Main.java',
    'antlion check homework.zip --strict --json',
    "antlion check solution/ --cmd 'perl main.pl'",
  );
}
