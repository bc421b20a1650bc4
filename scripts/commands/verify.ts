import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { saveCounterexamples } from '../../harness/app/save.ts';
import { verify } from '../../harness/app/verify.ts';
import { randomSeed, usualGuided } from '../../harness/model/settings.ts';
import { verifyText } from '../../harness/report/text/verify.ts';
import type { Verification } from '../../harness/verify/result.ts';
import { DEFAULT_CASES } from '../../harness/verify/verify.ts';
import { GAMES } from '../../properties/games.ts';
import { CORPUS_FLAGS, type Flags, GUIDED_FLAGS, seconds, withExamples, withFlags } from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

interface VerifyFlags extends Flags {
  readonly time?: number;
  readonly exhaustive?: boolean;
  readonly counters?: boolean;
}

async function verifyGame(
  { time: seconds, counters, ...flags }: VerifyFlags,
  terminal: Terminal,
): Promise<Verification[]> {
  const named = await gameFrom(flags, terminal);
  const options = { ...optionsFrom(flags, terminal), seconds, jobs: flags.jobs ?? availableParallelism() };
  const all: Verification[] = [];
  for (const game of named.exercises?.map((each) => each.game) ?? [named]) {
    const found = await verify(game, options);
    const saved = await saveCounterexamples(game, found, options);
    if (!flags.json) terminal.out(verifyText(game, found, { colour: terminal.colour, saved, counters }));
    all.push(found);
  }
  return all;
}

async function verifyAll(flags: VerifyFlags, terminal: Terminal): Promise<void> {
  const seed = flags.seed ?? randomSeed();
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
  for (const game of names) games.push(...(await verifyGame({ ...flags, game, time, seed }, terminal)));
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
    .option(
      '--counters',
      "also list the properties, and how often each family's cases reached their situations",
    )
    .action((flags: VerifyFlags) => verifyAll(flags, terminal));
  withFlags(command, ['game', 'task', 'reading', 'cases', 'seed', ...CORPUS_FLAGS, ...GUIDED_FLAGS, 'jobs'], {
    game: 'all of them',
    cases: DEFAULT_CASES,
    guided: `1 for each case, up to ${usualGuided(DEFAULT_CASES)}`,
  });
  withExamples(
    command,
    'antlion verify',
    'antlion verify --game insects --time 600',
    'antlion verify --game insects --exhaustive',
  );
}
