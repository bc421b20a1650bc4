import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveEntry } from '../../../harness/cases/corpus/store.ts';
import { insects } from '../../../properties/insects/game.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const BOARD = '7\n1\n1\nRed Ant 1 1\n3 2 2\n';
const entryOf = (input) => ({ input, answer: insects.solve(insects.parse(input), {}) });
const on = (corpus, ...args) => antlion([...args, '--game=insects', '--corpus', corpus]);

test('a case is saved once, whatever its line ends, and is then listed and replayed', async () => {
  const corpus = scratch();
  const cases = scratch({ 'a.in': BOARD, 'b.in': BOARD.replaceAll('\n', '\r\n') });
  const before = (await on(corpus, 'corpus', 'replay', '--json')).json().replayed;
  expect((await on(corpus, 'corpus', 'add', cases, '--about', 'a note')).code).toBe(0);
  expect(readdirSync(join(corpus, 'insects'))).toHaveLength(3);
  expect((await on(corpus, 'corpus', 'list')).stdout).toMatch(/5 lines {2}added {2}- {2}a note/);
  expect((await on(corpus, 'verify', '--cases=1', '--json')).json().games[0].replayed).toBe(before + 1);
});

test('runs that share a corpus leave one whole entry', async () => {
  const corpus = scratch();
  await Promise.all(
    Array.from({ length: 20 }, () => saveEntry(insects, corpus, entryOf(BOARD), { origin: 'check' })),
  );
  expect(readdirSync(join(corpus, 'insects'))).toHaveLength(3);
  expect(await on(corpus, 'corpus', 'replay')).toMatchObject({ code: 0, stderr: '' });
});

test('an answer that the engine no longer gives is a regression, and is left as it is', async () => {
  const corpus = scratch();
  const path = await saveEntry(
    insects,
    corpus,
    { input: BOARD, answer: 'Red Ant North 0\n' },
    { origin: 'check' },
  );
  for (const args of [
    ['corpus', 'replay'],
    ['verify', '--cases=1'],
  ]) {
    expect(await on(corpus, ...args)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`Regression: ${path}`),
    });
  }
  await on(corpus, 'corpus', 'prune');
  expect(readFileSync(path.replace(/in$/, 'ans'), 'utf8')).toBe('Red Ant North 0\n');
});

test.each([
  ['in', '7\n1\n', /\.in:3: the file ends/],
  ['in', BOARD.replace('7', '8'), /no longer matches its name/],
  ['json', '{\n"version": 1,\n"origin": 5}', /\.json:3: origin/],
  ['json', '{"version": 2}', /a newer Antlion/],
  ['json', '{"version": 1, "origin": "x", "readings": {"a": "b"}}', /unknown reading/],
])('a damaged .%s file is named and skipped, never deleted', async (extension, content, cause) => {
  const corpus = scratch();
  const path = (await saveEntry(insects, corpus, entryOf(BOARD), { origin: 'check' })).replace(
    /in$/,
    extension,
  );
  writeFileSync(path, content);
  for (const command of ['replay', 'prune']) {
    expect(await on(corpus, 'corpus', command)).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(cause),
    });
  }
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test('prune removes a found case that repeats a simpler one, and none that a person added', async () => {
  const corpus = scratch();
  const save = (input, origin) =>
    saveEntry(insects, corpus, entryOf(input), { origin, about: 'the same mistake' });
  const [simple, repeat, added] = [
    await save(BOARD, 'check'),
    await save(BOARD.replace('7', '8'), 'check'),
    await save(BOARD.replace('7', '9'), 'added'),
  ];
  expect((await on(corpus, 'corpus', 'prune', '--dry-run', '--json')).json().removed).toEqual([repeat]);
  expect(existsSync(repeat)).toBe(true);
  await on(corpus, 'corpus', 'prune');
  expect([simple, repeat, added].map(existsSync)).toEqual([true, false, true]);
});

test.each([
  [{ 'a.in': BOARD, 'b.in': '4\n1\nx\n' }, /b\.in:3/],
  [{ 'a.in': BOARD, 'a.ans': 'Red Ant North 0\n' }, /a\.ans: the engine does not give this answer/],
  [{ 'a.in': '3\n' }, /not a case that the assignment allows/],
])('add saves nothing from %j', async (files, cause) => {
  const corpus = scratch();
  expect(await on(corpus, 'corpus', 'add', scratch(files))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(cause),
  });
  expect(readdirSync(corpus)).toEqual([]);
});

test.each([
  ['corpus', 'replay'],
  ['corpus', 'list'],
  ['play', '--out=unwritten'],
  ['generate', '--out=unwritten'],
])('%s %s refuses a corpus that does not exist', async (...args) => {
  expect(await on('no-such-corpus', ...args)).toMatchObject({
    code: 2,
    stderr: 'antlion: no-such-corpus: no such file or folder\n',
  });
});
