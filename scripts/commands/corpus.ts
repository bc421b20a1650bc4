import type { Command } from 'commander';
import type { CorpusOptions } from '../../harness/app/corpus.ts';
import { addToCorpus, listCorpus, pruneCorpus, replaySaved } from '../../harness/app/corpus.ts';
import { plural, printable } from '../../harness/base/text.ts';
import type { Game } from '../../harness/model/game.ts';
import { replayText } from '../../harness/report/text/verify.ts';
import { GAMES } from '../../properties/games.ts';
import { type Flags, withExamples, withFlags } from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { hintingAtGame } from '../cli/given-case.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

type CorpusFlags = Flags & Pick<CorpusOptions, 'about' | 'dryRun'>;

async function gamesFrom(flags: Flags, terminal: Terminal): Promise<readonly Game[]> {
  return flags.game === undefined ? GAMES : [await gameFrom(flags, terminal)];
}

function report(terminal: Terminal, flags: Flags, document: object, lines: readonly string[]): void {
  if (flags.json) printJson(terminal, { schema: 1, ...document });
  else terminal.out(printable(lines.map((line) => `${line}\n`).join('')));
}

async function list(flags: Flags, terminal: Terminal): Promise<void> {
  const found = await listCorpus(await gamesFrom(flags, terminal), optionsFrom(flags, terminal));
  const lines = found.entries.map(({ game, name, lines, origin, rule, about }) =>
    [game, name, plural(lines, 'line').padStart(9), origin, rule ?? '-', about].join('  ').trimEnd(),
  );
  report(terminal, flags, found, [...lines, plural(lines.length, 'case')]);
}

async function add(paths: readonly string[], flags: CorpusFlags, terminal: Terminal): Promise<void> {
  const added = await addToCorpus(await gameFrom(flags, terminal), paths, optionsFrom(flags, terminal)).catch(
    hintingAtGame(flags),
  );
  report(terminal, flags, { added }, added);
}

async function replay(flags: Flags, terminal: Terminal): Promise<void> {
  const found = await replaySaved(await gamesFrom(flags, terminal), optionsFrom(flags, terminal));
  if (flags.json) printJson(terminal, { schema: 1, ...found });
  else terminal.out(replayText(found.replayed, found.regressions, terminal.colour));
  terminal.exitCode = found.regressions.length > 0 ? 1 : 0;
}

async function prune(flags: CorpusFlags, terminal: Terminal): Promise<void> {
  const removed = await pruneCorpus(await gamesFrom(flags, terminal), optionsFrom(flags, terminal));
  const total = `${plural(removed.length, 'case')} ${flags.dryRun ? 'would be removed' : 'removed'}`;
  report(terminal, flags, { removed }, [...removed, total]);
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
    withFlags(adding, ['game', 'reading', 'encoding', 'corpus']),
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
