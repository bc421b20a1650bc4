/** The sample programs, through the command line. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { antlion } from '../support/cli.ts';
import { logOf } from '../support/huluwa.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';

const sample = (name) => packagePath('examples/huluwa', name);
const run = (command, args, stdin) => antlion([command, '--game=huluwa', ...args], { stdin });
const check = async (name, ...args) =>
  (await run('check', [sample(name), '--seed=1', '--no-corpus', '--json', ...args])).json();

test('right/javascript is accepted', async () => {
  expect(await check('right/javascript', '--cases=300')).toMatchObject({ verdict: 'accepted', score: 1 });
});

testWith('python')('right/python is accepted', async () => {
  expect(await check('right/python', '--cases=300')).toMatchObject({ verdict: 'accepted', score: 1 });
});

test('wrong/javascript writes legal logs, and its chances give it away', async () => {
  const { failures } = await check('wrong/javascript', '--task=battle', '--cases=120');
  expect(failures).toMatchObject([{ rule: 'death-chances', mistake: 'one-draw-for-both' }]);
});

testWith('java')('wrong/java scans by rows', async () => {
  const { failures } = await check('wrong/java', '--task=replay', '--cases=300');
  expect(failures).toMatchObject([{ rule: 'meeting', mistake: 'scan-by-rows' }]);
});

test('solve gives the illegal line of a file as an editor counts, and the reason beside it', async () => {
  const path = join(scratch(), 'huluwa.log');
  writeFileSync(path, `\uFEFF${logOf(0, '0 -1 1 0', '10 -1 0 1').replaceAll('\n', '\r\n\r\n')}`);
  const stderr = 'line 5: Frog 10 meets Frog 11 at (8, 1), so b must be 11, not -1\n';
  for (const args of [[path], [path, '--oracle']]) {
    expect(await run('solve', args)).toMatchObject({ code: 0, stdout: 'illegal line 5\n', stderr });
  }
});

test('solve continues an unfinished log to the end that it announces', async () => {
  const log = logOf(4, '3 11 1 -1 B');
  const { stdout, stderr } = await run('solve', [], `battle 7\n${log}`);
  expect(stdout.startsWith(log)).toBe(true);
  expect(stderr).toMatch(/^\w+ wins \d \d\n$/);
  expect((await run('solve', [], stdout)).stdout.startsWith(stderr)).toBe(true);
  expect(await run('solve', [], `battle 7\n${log}0 0\n`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cannot be continued'),
  });
});
