import { join } from 'node:path';
import { expect, test } from 'vitest';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const BOARD = '4\n1\n1\nRed Ant 1 1\n1 2 2\n';
const ANSWER = 'Red Ant South-East 1\n';
const fileWith = (content) => join(scratch({ 'case.in': content }), 'case.in');

test.each([
  ['UTF-8', Buffer.from(BOARD)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${BOARD}`)],
  ['UTF-16', Buffer.from(`\ufeff${BOARD.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${BOARD}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(BOARD, 'utf16le')],
  ['big-endian UTF-16 without a mark', Buffer.from(BOARD, 'utf16le').swap16()],
])('%s is solved by engine and oracle, from a file and from standard input', async (_, bytes) => {
  const solved = { code: 0, stdout: ANSWER, stderr: '' };
  expect(await antlion(['solve', fileWith(bytes)])).toMatchObject(solved);
  expect(await antlion(['solve', '--oracle'], { stdin: bytes })).toMatchObject(solved);
});

test.each([[[]], [['--oracle']]])(
  "one of the game's own errors is an answer, even in a cut file %j",
  async (flags) => {
    expect(await antlion(['solve', ...flags], { stdin: '4\n2\n1\nPink Ant 1 1\n' })).toMatchObject({
      code: 0,
      stdout: 'Invalid insect color\n',
    });
  },
);

test('--json wraps the answer', async () => {
  expect((await antlion(['solve', '--json'], { stdin: BOARD })).json()).toEqual({
    schema: 1,
    game: 'insects',
    answer: ANSWER,
  });
});

test('bad input gets its file, line and cause, and its text cannot steer the terminal', async () => {
  const file = fileWith('4\n1\n1\nRed Ant \x1b[2J 1\n');
  const stderr = `antlion: ${file}:4: X must be a whole number, not "<U+001B>[2J"\n`;
  expect(await antlion(['solve', file])).toMatchObject({ code: 2, stdout: '', stderr });
});

test.each([
  [['solve', 'no-such.in'], '', 'no-such.in: no such file or folder'],
  [['solve', '.'], '', '.: is a folder'],
  [['solve'], ' '.repeat(17 * 2 ** 20), 'larger than the limit of 16 MiB'],
  [['solve', '--game', 'chess'], '', 'unknown game "chess"'],
  [['solve', '--reading', 'line-errors=mine'], '', 'choose from listed'],
  [['solve', '--reading', 'line-errors'], '', 'NAME=VALUE'],
  [
    ['solve', '--reading', 'letter-case=ignored'],
    '4\n1\n1\nred ant 1 1\n',
    'standard input:5: the file ends',
  ],
  [['verify', '--cases', '0'], '', 'whole number from 1'],
  [['verify', '--time', 'soon'], '', 'number of seconds'],
  [['slove'], '', 'Did you mean solve'],
])('%j is refused with exit 2', async (args, stdin, cause) => {
  expect(await antlion(args, { stdin })).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test.each(['solve', 'explain'])(
  '%s points to a forgotten --game, and leaves a given one alone',
  async (command) => {
    const stdin = 'astar\n1 2\nSG\n';
    const forgotten = await antlion([command, '-'], { stdin });
    expect(forgotten.code).toBe(2);
    expect(forgotten.stderr).toMatch(/input:1: .*a case of Insects; try --game maze or --game dungeon\n$/);
    expect((await antlion([command, '-', '--game', 'insects'], { stdin })).stderr).toMatch(/not "astar"\n$/);
  },
);

test.each([
  ['explain'],
  ['play', '--out', '@'],
  ['corpus', 'add', '--corpus', '@'],
  ['check', '@', '--tests'],
])('%s names the line of a text that only a pinned reading shows to be cut short', async (...words) => {
  const file = fileWith('4\n1\n1\nred ant 1 1\n');
  const args = words.map((word) => (word === '@' ? scratch() : word));
  expect(await antlion([...args, file, '--reading', 'letter-case=ignored'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`antlion: ${file}:5: the file ends`),
  });
});
