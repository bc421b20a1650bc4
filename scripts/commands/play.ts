import type { AddressInfo } from 'node:net';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Command, Option } from 'commander';
import { checkNamedCorpus, corpusOf } from '../../harness/app/options.ts';
import { plural, printable } from '../../harness/base/text.ts';
import type { Game } from '../../harness/model/game.ts';
import { LOOPBACK, serve } from '../../harness/play/server.ts';
import { GIVEN, recordedShelf, type Shelf, shelfOf } from '../../harness/play/shelf.ts';
import { sitePage, writeSite } from '../../harness/play/site.ts';
import { DEFAULT_PORT } from '../../harness/report/link.ts';
import { GAMES } from '../../properties/games.ts';
import { CORPUS_FLAGS, type Flags, wholeNumber, withExamples, withFlags } from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { givenCase } from '../cli/given-case.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

interface PlayFlags extends Flags {
  readonly port: number;
  readonly out?: string;
  readonly force?: boolean;
}

async function shelve(
  game: Game,
  files: readonly string[],
  flags: Flags,
  terminal: Terminal,
): Promise<Shelf> {
  const readings = flags.reading ?? {};
  const given = files.map(async (file) => ({
    group: GIVEN,
    label: basename(file),
    input: game.print((await givenCase(game, file, flags, terminal)).instance),
    readings,
  }));
  const first = await Promise.all(given);
  const saved = shelfOf(game, (await corpusOf(game, optionsFrom(flags, terminal))).entries, readings);
  const shelf = { ...saved, cases: [...first, ...saved.cases] };
  if (game.runsInBrowser) return shelf;
  terminal.err(
    `note: the engine of ${printable(game.title)} is not part of the page, so its answers are worked out now.\n` +
      `The page steps through ${plural(shelf.cases.length, 'case')}: the examples, the corpus and any files that you name.\n` +
      'It cannot answer a case that is typed in.\n',
  );
  return recordedShelf(game, shelf);
}

async function play(files: readonly string[], flags: PlayFlags, terminal: Terminal): Promise<void> {
  const chosen = await gameFrom(flags, terminal);
  await checkNamedCorpus(flags);
  const shelves: Shelf[] = [];
  for (const game of chosen.runsInBrowser ? GAMES : [chosen]) {
    const shelf =
      game === chosen
        ? shelve(game, files, flags, terminal)
        : shelve(game, [], { corpus: flags.corpus }, terminal);
    shelves.push(await shelf);
  }
  const page = await sitePage({ shelves, first: chosen.name });
  const announce = (url: string, sentence: string): void => {
    if (flags.json) printJson(terminal, { schema: 1, url });
    else terminal.out(`${printable(sentence)}\n`);
  };
  if (flags.out !== undefined) {
    const path = await writeSite(flags.out, page, flags.force === true);
    announce(
      pathToFileURL(resolve(path)).href,
      `Wrote ${path}. Open it in a browser, or put it on any site.`,
    );
    return;
  }
  // The open server keeps the process alive once the command has returned.
  const server = await serve(page, flags.port);
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  announce(url, `Open ${url} in a browser. Ctrl+C stops the server.`);
}

export function addPlay(program: Command, terminal: Terminal): void {
  const command = program
    .command('play')
    .description('step through cases and play the games in a browser')
    .argument('[files...]', 'cases to offer first')
    .addOption(
      new Option('--port <n>', 'on this machine only; 0 takes any free one')
        .argParser(wholeNumber(0, 65_535))
        .default(DEFAULT_PORT)
        .conflicts('out'),
    )
    .option('--out <dir>', 'write the site as static files instead of serving it')
    .option('--force', 'with --out, replace an index.html that is another page');
  withFlags(command, ['game', 'reading', 'encoding', ...CORPUS_FLAGS]);
  withExamples(command, 'antlion play', 'antlion play input.txt --port 0', 'antlion play --out site');
  command.action((files: string[], flags: PlayFlags) => play(files, flags, terminal));
}
