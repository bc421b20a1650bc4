import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../../../properties/games.ts';
import { insects } from '../../../properties/insects/game.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const SMALL = '4\n1\n1\nRed Ant 1 1\n7 1 3\n';
const ENTITIES = { quot: '"', lt: '<', gt: '>', amp: '&', '#39': "'" };

function catalogueIn(folder) {
  const [, data] = /data-catalogue="([^"]*)"/.exec(readFileSync(join(folder, 'index.html'), 'utf8'));
  return JSON.parse(data.replace(/&([#\w]+);/g, (_, name) => ENTITIES[name]));
}

test('--out writes one file with every game, the given files first, and with --no-corpus no saved case', async () => {
  const folder = scratch({ 'mine.txt': SMALL.replaceAll('\n', '\r\n') });
  const site = join(folder, 'new/site');
  const { code, stdout } = await antlion(['play', join(folder, 'mine.txt'), '--out', site, '--no-corpus']);
  expect([code, stdout]).toEqual([
    0,
    `Wrote ${site}/index.html. Open it in a browser, or put it on any site.\n`,
  ]);
  expect(readdirSync(site)).toEqual(['index.html']);
  const { shelves, first } = catalogueIn(site);
  expect([first, shelves.map(({ name }) => name)]).toEqual(['insects', GAMES.map(({ name }) => name)]);
  expect(shelves[0].cases.map(({ input }) => input)).toEqual([SMALL, ...insects.examples]);
});

test("the user's corpus is offered with its words as they are, and a damaged entry is named", async () => {
  const about = '</script>"&\u200e é';
  const folder = scratch({
    'insects/mine.in': SMALL.replace('7', '4321'),
    'insects/mine.ans': 'Red Ant East 4321\n',
    'insects/mine.json': JSON.stringify({ version: 1, origin: 'added', about }),
    'insects/torn.in': '4\n',
  });
  const { stderr } = await antlion(['play', '--out', folder, '--corpus', folder]);
  expect(stderr).toMatch(/skipped a damaged corpus entry: .*torn\.in:\d/);
  const { cases } = catalogueIn(folder).shelves[0];
  expect(cases.map(({ label }) => label)).toContain(`${about} · mine`);
  expect(new Set(cases.map(({ input }) => input)).size).toBe(cases.length);
});

test('another page is replaced only by force, and an earlier site without', async () => {
  const folder = scratch({ 'index.html': 'the course' });
  const write = (...flags) => antlion(['play', '--out', folder, '--no-corpus', ...flags]);
  expect((await write()).stderr).toContain(
    'index.html: already exists, and is another page; --force replaces it',
  );
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('the course');
  expect([(await write('--force')).code, (await write()).code]).toEqual([0, 0]);
});

test.each([
  [['--port', '65536'], 'Give a whole number from 0 to 65535.'],
  [['--port', '0', '--out', 'site'], 'cannot be used with'],
  [['--out', ''], '--out needs a path'],
  [['--port', '0', 'no-such.txt'], 'no-such.txt: no such file or folder'],
])('play %j is refused', async (args, message) => {
  const { code, stderr } = await antlion(['play', '--no-corpus', ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
