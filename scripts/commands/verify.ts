import { execFile } from 'node:child_process';
import type { Command } from 'commander';
import { messageOf, UsageError } from '../../harness/base/errors.ts';
import { packagePath } from '../../harness/base/package.ts';
import { saveEntry } from '../../harness/cases/corpus/store.ts';
import { mixSeed } from '../../harness/cases/draw-cases.ts';
import type { Game } from '../../harness/model/game.ts';
import { named } from '../../harness/model/parts.ts';
import { verifyText } from '../../harness/report/text/verify.ts';
import { mergeVerifications, type Verification } from '../../harness/verify/result.ts';
import { DEFAULT_CASES, verify } from '../../harness/verify/verify.ts';
import { GAMES } from '../../properties/games.ts';
import { CORPUS_FLAGS, type Flags, seconds, withExamples, withFlags } from '../cli/flags.ts';
import { corpusFrom, gameFrom, jobsFrom, savedOrWarned, seedFrom } from '../cli/from-flags.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

interface VerifyFlags extends Flags {
  readonly time?: number;
  readonly exhaustive?: boolean;
}

/** The same fuzzing in another process, on a seed of its own. */
function fuzzElsewhere(flags: VerifyFlags, seed: number, signal: AbortSignal): Promise<Verification> {
  const args = [
    ...[
      'verify',
      '--json',
      '--no-corpus',
      '--jobs=1',
      `--game=${flags.game}`,
      `--seed=${seed}`,
      `--time=${flags.time}`,
    ],
    ...Object.entries(flags.reading ?? {}).map((pin) => `--reading=${pin.join('=')}`),
    ...(flags.task ?? []).map((task) => `--task=${task}`),
  ];
  return new Promise((resolve, reject) => {
    execFile(
      process.execPath,
      [packagePath('dist/scripts/antlion.js'), ...args],
      { signal, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => {
        if (stdout !== '' && (!error || error.code === 1)) resolve(JSON.parse(stdout).games[0]);
        else reject(new UsageError(`a worker failed: ${stderr.trim() || messageOf(error)}`));
      },
    );
  });
}

/** With the oracle's answer, since the engine's is in doubt. */
async function saveCounterexamples(
  game: Game,
  corpus: string,
  { failures, seed }: Verification,
): Promise<string[]> {
  const paths: string[] = [];
  for (const { input, expected, actual, property, rule, readings } of failures) {
    const notes = { origin: 'verify', about: property, rule, seed, readings };
    paths.push(await saveEntry(game, corpus, { input, answer: expected ?? actual }, notes));
  }
  return paths;
}

async function verifyGame(flags: VerifyFlags, seed: number, terminal: Terminal): Promise<Verification> {
  const game = await gameFrom(flags);
  for (const task of flags.task ?? []) named(game.tasks, task, 'task');
  if (flags.exhaustive && !game.exhaustive) warn(terminal, `${game.name} has no exhaustive run`);
  const { entries, save } = await corpusFrom(game, flags, terminal);
  const request = {
    seed,
    cases: flags.cases,
    seconds: flags.time,
    exhaustive: flags.exhaustive,
    tasks: flags.task,
    pins: flags.reading,
    entries,
  };

  const workers = flags.time === undefined || flags.cases !== undefined ? 0 : jobsFrom(flags) - 1;
  const stop = new AbortController();
  const elsewhere = Array.from({ length: workers }, (_, index) =>
    fuzzElsewhere(flags, mixSeed(seed, index + 1), stop.signal),
  );
  const parts = await Promise.all([verify(game, request), ...elsewhere]).finally(() => stop.abort());
  const found = parts.reduce((all, part) => mergeVerifications(game, all, part));

  const saved =
    save === undefined ? [] : await savedOrWarned(saveCounterexamples(game, save, found), terminal);
  if (!flags.json) terminal.out(verifyText(game, found, { colour: terminal.colour, saved }));
  return found;
}

async function verifyAll(flags: VerifyFlags, terminal: Terminal): Promise<void> {
  const seed = seedFrom(flags);
  // A reading or a task belongs to one game, and so picks it.
  const fitting = GAMES.filter(
    ({ readings, tasks }) =>
      Object.keys(flags.reading ?? {}).every((id) => readings.some((each) => each.id === id)) &&
      (flags.task ?? []).every((id) => tasks.some((each) => each.id === id)),
  );
  const names =
    flags.game === undefined ? (fitting.length > 0 ? fitting : GAMES).map(({ name }) => name) : [flags.game];
  const time = flags.time === undefined ? undefined : flags.time / names.length;
  const games: Verification[] = [];
  for (const game of names) games.push(await verifyGame({ ...flags, game, time }, seed, terminal));
  const ok = games.every((found) => found.ok);
  if (flags.json) printJson(terminal, { schema: 1, seed, ok, games });
  terminal.exitCode = ok ? 0 : 1;
}

export function addVerify(program: Command, terminal: Terminal): void {
  const command = program
    .command('verify')
    .description('hold the engines to their corpus, oracle and invariants')
    .option('--time <seconds>', 'fuzz for this long in all, on every core', seconds(30 * 86_400))
    .option('--exhaustive', 'also compare engine and oracle on every smallest case')
    .action((flags: VerifyFlags) => verifyAll(flags, terminal));
  withFlags(command, ['game', 'task', 'reading', 'cases', 'seed', ...CORPUS_FLAGS, 'jobs'], {
    game: 'all of them',
    cases: DEFAULT_CASES,
  });
  withExamples(
    command,
    'antlion verify',
    'antlion verify --game insects --time 600',
    'antlion verify --game insects --exhaustive',
  );
}
