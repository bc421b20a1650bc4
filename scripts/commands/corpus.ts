import type { Command } from 'commander';
import { UsageError } from '../../harness/base/errors.ts';
import { isInside, readText } from '../../harness/base/files.ts';
import { plural, printable } from '../../harness/base/text.ts';
import { redundantEntries } from '../../harness/cases/corpus/prune.ts';
import { replayCorpus } from '../../harness/cases/corpus/replay.ts';
import { removeEntry, saveEntry } from '../../harness/cases/corpus/store.ts';
import { lineCount } from '../../harness/cases/shrink/order.ts';
import { findTestFiles, type TestFile } from '../../harness/cases/test-files.ts';
import type { Game } from '../../harness/model/game.ts';
import { replayText } from '../../harness/report/text/verify.ts';
import { GAMES } from '../../properties/games.ts';
import { type Flags, withExamples, withFlags } from '../cli/flags.ts';
import { checkNamedCorpus, corpusFrom, gameFrom, type OpenCorpus } from '../cli/from-flags.ts';
import { givenCase } from '../cli/given-case.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

interface CorpusFlags extends Flags {
  readonly about?: string;
  readonly dryRun?: boolean;
}

async function corpora(flags: Flags, terminal: Terminal): Promise<[Game, OpenCorpus][]> {
  await checkNamedCorpus(flags);
  const games = flags.game === undefined ? GAMES : [await gameFrom(flags)];
  return Promise.all(
    games.map(async (game): Promise<[Game, OpenCorpus]> => [game, await corpusFrom(game, flags, terminal)]),
  );
}

function report(terminal: Terminal, flags: Flags, document: object, lines: readonly string[]): void {
  if (flags.json) printJson(terminal, { schema: 1, ...document });
  else terminal.out(printable(lines.map((line) => `${line}\n`).join('')));
}

function writable({ save }: OpenCorpus): string {
  if (save === undefined)
    throw new UsageError('there is no corpus that may be written to; name a folder with --corpus');
  return save;
}

async function list(flags: Flags, terminal: Terminal): Promise<void> {
  const all = await corpora(flags, terminal);
  const entries = all.flatMap(([game, corpus]) =>
    corpus.entries.map(({ name, path, input, notes }) => ({
      game: game.name,
      name,
      path,
      lines: lineCount(input),
      ...notes,
    })),
  );
  const lines = entries.map(({ game, name, lines, origin, rule, about }) =>
    [game, name, plural(lines, 'line').padStart(9), origin, rule ?? '-', about].join('  ').trimEnd(),
  );
  const damaged = all.flatMap(([, corpus]) => corpus.damaged);
  report(terminal, flags, { entries, damaged }, [...lines, plural(entries.length, 'case')]);
}

/** The case with the engine's answer. An answer file beside it has to agree, so that none is replaced in silence. */
async function solved(
  game: Game,
  { inputPath, answerPath }: TestFile,
  flags: Flags,
  terminal: Terminal,
): Promise<{ input: string; answer: string }> {
  const pins = flags.reading ?? {};
  const { subject } = await givenCase(game, inputPath, flags, terminal);
  const forbidden = game.whyNotAllowed?.(subject);
  if (forbidden !== undefined)
    throw new UsageError(`${inputPath}: not a case that the assignment allows: ${forbidden}`);
  const answer = await game.solve(subject, pins);
  const judged =
    answerPath === undefined ? undefined : game.judge(subject, await readText(answerPath), pins, answer);
  if (judged?.right === false)
    throw new UsageError(`${answerPath}: the engine does not give this answer. ${judged.reason}`);
  return { input: game.print(subject), answer };
}

async function add(paths: readonly string[], flags: CorpusFlags, terminal: Terminal): Promise<void> {
  const game = await gameFrom(flags);
  const folder = writable(await corpusFrom(game, flags, terminal));
  const files = (await Promise.all(paths.map(findTestFiles))).flat();
  // All are read before any is saved, so a bad file changes nothing.
  const cases = [];
  for (const file of files) cases.push({ name: file.name, ...(await solved(game, file, flags, terminal)) });
  const added: string[] = [];
  for (const each of cases) {
    added.push(
      await saveEntry(game, folder, each, {
        origin: 'added',
        about: flags.about ?? each.name,
        readings: flags.reading,
      }),
    );
  }
  report(terminal, flags, { added }, added);
}

async function replay(flags: Flags, terminal: Terminal): Promise<void> {
  const all = await corpora(flags, terminal);
  const regressions = (
    await Promise.all(all.map(([game, { entries }]) => replayCorpus(game, entries)))
  ).flat();
  const replayed = all.reduce((total, [, { entries }]) => total + entries.length, 0);
  const damaged = all.flatMap(([, corpus]) => corpus.damaged);
  if (flags.json) printJson(terminal, { schema: 1, replayed, regressions, damaged });
  else terminal.out(replayText(replayed, regressions, terminal.colour));
  terminal.exitCode = regressions.length > 0 ? 1 : 0;
}

async function prune(flags: CorpusFlags, terminal: Terminal): Promise<void> {
  const removed: string[] = [];
  for (const [game, corpus] of await corpora(flags, terminal)) {
    const folder = writable(corpus);
    for (const entry of await redundantEntries(game, corpus.entries, ({ path }) => isInside(path, folder))) {
      if (!flags.dryRun) await removeEntry(entry);
      removed.push(entry.path);
    }
  }
  report(terminal, flags, { removed }, [
    ...removed,
    `${plural(removed.length, 'case')} ${flags.dryRun ? 'would be removed' : 'removed'}`,
  ]);
}

export function addCorpus(program: Command, terminal: Terminal): void {
  const corpus = program.command('corpus').description('look after the saved cases');
  const ofAllGames = (command: Command): Command =>
    withFlags(command, ['game', 'corpus'], { game: 'all of them' });

  const listing = corpus.command('list').description('list the saved cases and where each came from');
  withExamples(ofAllGames(listing), 'antlion corpus list --game insects').action((flags: Flags) =>
    list(flags, terminal),
  );

  const adding = corpus
    .command('add')
    .description("save cases with the engine's answers")
    .argument('<paths...>', 'case files, or folders of them')
    .option('--about <text>', 'a note to keep with them');
  withExamples(
    withFlags(adding, ['game', 'reading', 'corpus']),
    'antlion corpus add tricky.in --about "a tie at zero"',
  ).action((paths: string[], flags: CorpusFlags) => add(paths, flags, terminal));

  const replaying = corpus
    .command('replay')
    .description('check that the engine still gives every stored answer');
  withExamples(ofAllGames(replaying), 'antlion corpus replay').action((flags: Flags) =>
    replay(flags, terminal),
  );

  const pruning = corpus
    .command('prune')
    .description('remove found cases that repeat a simpler one')
    .option('--dry-run', 'only list them');
  withExamples(ofAllGames(pruning), 'antlion corpus prune --dry-run').action((flags: CorpusFlags) =>
    prune(flags, terminal),
  );

  withExamples(corpus, 'antlion corpus list --game insects', 'antlion corpus add tricky.in');
}
