import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const verify = (...flags) => antlion(['verify', '--seed=1', ...flags]);
const gamesIn = async (...flags) =>
  (await verify('--cases=5', '--no-corpus', '--json', ...flags)).json().games.map(({ game }) => game);

test('without --game all games are verified, unless a task or a reading picks some', async () => {
  expect(await gamesIn()).toEqual(['insects', 'heroes', 'maze', 'dungeon', 'huluwa']);
  expect(await gamesIn('--task=astar')).toEqual(['maze', 'dungeon']);
  expect(await gamesIn('--reading=letter-case=ignored')).toEqual(['insects']);
  expect(await verify('--task=juggle')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('unknown task "juggle"'),
  });
});

test("a disagreement is shown, and saved with the oracle's answer", async () => {
  const game = scratch({
    'game.mjs': `export default ({ fc }) => ({
      name: 'doubles',
      input: fc.nat(50).map(String),
      solution: (text) => String(text > 6 ? 0 : 2 * text),
      oracle: (text) => String(2 * text),
    });`,
  });
  const { code, stdout, stderr } = await verify(
    '--game',
    game,
    '--cases=50',
    '--exhaustive',
    '--corpus',
    scratch(),
  );
  expect([code, stderr]).toEqual([1, 'warning: doubles has no exhaustive run\n']);
  expect(stdout).toMatch(
    /Failure 1 of 1: engine-equals-oracle\n.*Input\n +\| 7\n\n +Oracle\n +\| 14\n\n +Engine\n +\| 0\n/s,
  );
  expect(stdout).toMatch(/✗ 0 of 1 properties hold \(doubles, 50 new cases, 0 saved cases, seed 1\)\n$/);
  expect(readFileSync(`${/Saved as: +(.*)\.in/.exec(stdout)[1]}.ans`, 'utf8')).toBe('14\n');
});

test('verify --time fuzzes in several processes and adds up their counts', async () => {
  const [found] = (
    await antlion([
      'verify',
      '--game=insects',
      '--time=0.01',
      '--task=play',
      '--reading=line-errors=cell-first',
      '--jobs=2',
      '--no-corpus',
      '--json',
    ])
  ).json().games;
  expect(found.ok).toBe(true);
  expect(found.cases).toBeGreaterThanOrEqual(100);
  expect(found.families.reduce((total, { cases }) => total + cases, 0)).toBe(found.cases);
});
