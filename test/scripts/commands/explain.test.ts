import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const BOARD = '5\n2\n2\nRed Ant 3 1\nBlue Spider 3 4\n4 3 2\n1 3 5\n';
const ANSWER = 'Red Ant East 4\nBlue Spider North-East 0\n';

function caseFile(content = BOARD) {
  const folder = scratch({ 'input.txt': content });
  return { file: join(folder, 'input.txt'), svg: join(folder, 'pictures/board.svg') };
}

test('explain draws the board and gives each move its reasons', async () => {
  const { code, stdout, stderr } = await antlion(['explain', caseFile().file]);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^3 +R\w +4 +\S +B\w\S? +1/m);
  expect(stdout).toMatch(
    /\nRed Ant East 4\n {2}.*East 5.*killed by Blue Spider.*\nBlue Spider North-East 0\n/s,
  );
  expect(stdout.endsWith('Answer\n  Red Ant East 4\n  Blue Spider North-East 0\n')).toBe(true);
  expect(stdout).not.toContain('\u001b');
});

test('standard input and a file saved on Windows read alike', async () => {
  const windows = Buffer.from(`\ufeff${BOARD.replaceAll('\n', '\r\n')}`, 'utf16le');
  const piped = await antlion(['explain', '-', '--boards'], { stdin: BOARD });
  expect(piped.stdout.match(/^ +1 +2 +3 +4 +5$/gm)).toHaveLength(3);
  expect((await antlion(['explain', caseFile(windows).file, '--boards'])).stdout).toBe(piped.stdout);
});

test('--json is the drawing as data, and --svg saves the picture', async () => {
  const { file, svg } = caseFile();
  const document = (await antlion(['explain', file, '--json', '--svg', svg])).json();
  expect(document).toMatchObject({ schema: 1, game: 'insects', answer: ANSWER, overview: { rows: 5 } });
  expect(document.steps).toHaveLength(2);
  expect(readFileSync(svg, 'utf8')).toMatch(/^<svg xmlns=.*Red Ant \(row 3, column 1\).*<\/svg>\n$/s);
});

test('--svg never overwrites the case', async () => {
  const { file } = caseFile();
  expect((await antlion(['explain', file, '--svg', file])).code).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe(BOARD);
});

test("the game's own error is explained, but a board that does not exist has no picture", async () => {
  const { file, svg } = caseFile(BOARD.replace('5', '5000'));
  expect(await antlion(['explain', file])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Invalid board size'),
  });
  expect(await antlion(['explain', file, '--svg', svg])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no board to draw (Invalid board size)'),
  });
  expect(existsSync(svg)).toBe(false);
});

test('a case outside the rules gets its file and line', async () => {
  const { file } = caseFile(BOARD.replace('4 3 2', 'four 3 2'));
  expect(await antlion(['explain', file])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(`${file}:6:`),
  });
});
