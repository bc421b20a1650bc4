import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { heroes } from '../../properties/heroes/game.ts';
import { antlion } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';

const run = (args, options) => antlion([...args, '--game=heroes'], options);
const sample = (name) => packagePath('examples/heroes', name);
const FEW = ['--seed=1', '--cases=150', '--no-corpus'];

test('solve prints an army with the optimum beside it, and explain tells a battle', async () => {
  const solved = await run(['solve'], { stdin: heroes.examples[0] });
  expect(solved.stdout).toBe('3\nKnight 0 0\nKnight 0 1\nArcher 0 2\n');
  expect(solved.stderr).toContain('The optimum: 1 Archer, 2 Knight (attack 20, health 90, cost 70).');
  expect((await run(['explain', '-'], { stdin: heroes.examples[3] })).stdout).toContain(
    'C1 dies, and leaves the queue',
  );
});

testWith('python')(
  'check passes the right samples, and names the mistake in each task of a wrong one',
  async () => {
    const check = async (name) => (await run(['check', sample(name), ...FEW, '--json'])).json();
    expect(await check('right/python')).toMatchObject({ score: 1, readings: { moves: 'eight' } });
    expect(await check('right/javascript')).toMatchObject({
      score: 1,
      readings: { moves: 'four', cover: 'front', turns: 'merged' },
    });
    expect((await check('wrong/python')).failures.map(({ mistake }) => mistake)).toEqual([
      'twelve-of-a-type',
      'side-ignored',
      'dead-block',
      'dead-attack',
    ]);
  },
);

test('grade charges a half-done program for what is missing or wrong', async () => {
  const [download, out] = [scratch(), join(scratch(), 'results')];
  cpSync(sample('right/javascript'), join(download, 'sample-01'), { recursive: true });
  cpSync(sample('wrong/javascript'), join(download, 'sample-02'), { recursive: true });
  const { submissions } = (
    await run(['grade', download, '--out', out, ...FEW, '--sandbox=prefer', '--json'])
  ).json();
  expect(submissions.map((each) => (each.result ?? each).score)).toEqual([1, 0.34]);
});

testWith('python')('an export carries a checker that knows the pins, and passes its own audit', async () => {
  const out = join(scratch(), 'tests');
  const flags = ['--task=targets', '--reading=cover=front'];
  expect((await run(['generate', '--seed=1', '--out', out, ...flags])).stdout).toContain('needs Python 3');
  const statuses = readdirSync(out)
    .filter((name) => name.endsWith('.in'))
    .map((name) => {
      const instance = heroes.parse(readFileSync(join(out, name), 'utf8'));
      const status = (cover) =>
        spawnSync('python3', ['output_validator.py', name, name, scratch()], {
          cwd: out,
          input: heroes.solve(instance, { cover }),
        }).status;
      return `${status('front')} ${status('rear')}`;
    });
  expect(new Set(statuses)).toEqual(new Set(['42 42', '42 43']));
  expect((await run(['audit', out, ...flags])).code).toBe(0);
});

test('a package with nothing pinned still tests every task', async () => {
  const out = join(scratch(), 'package');
  const manifest = (await run(['generate', '--seed=1', '--format=kattis', '--out', out, '--json'])).json();
  expect(new Set(manifest.tests.map(({ task }) => task)).size).toBe(4);
  expect(manifest.files.some((name) => name.startsWith('output_validator'))).toBe(true);
});
