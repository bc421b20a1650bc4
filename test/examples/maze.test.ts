import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { fromBars } from '../support/bars.ts';
import { antlion } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';

const run = (command, ...args) => antlion([command, '--game=maze', ...args]);

async function check(sample) {
  const path = packagePath('examples/maze', sample);
  return (await run('check', path, '--cases=150', '--seed=1', '--no-corpus', '--json')).json();
}

for (const [language, tools] of [
  ['javascript', []],
  ['python', ['python']],
  ['java', ['java']],
]) {
  testWith(...tools)(`right/${language} is accepted`, async () => {
    expect(await check(`right/${language}`)).toMatchObject({ verdict: 'accepted', score: 1 });
  });
}

for (const [language, tools, mistakes] of [
  ['javascript', [], ['dfs-with-a-queue', 'depth-first-carving']],
  ['python', ['python'], ['astar-never-revises', 'kruskal']],
]) {
  testWith(...tools)(`wrong/${language} is told its two mistakes`, async () => {
    expect((await check(`wrong/${language}`)).failures.map(({ mistake }) => mistake)).toEqual(mistakes);
  });
}

test('solve answers, and names the line of a ragged row; explain draws', async () => {
  const folder = scratch({ 'good.txt': fromBars('bfs|1 2|SG'), 'ragged.txt': fromBars('bfs|2 2|SG|.') });
  expect((await run('solve', join(folder, 'good.txt'))).stdout).toBe(fromBars('2|0 0|0 1|2|0 0|0 1'));
  expect(await run('solve', join(folder, 'ragged.txt'))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/ragged\.txt\D+4: the row's length is 1, but COLUMNS is 2/),
  });
  expect((await run('explain', join(folder, 'good.txt'))).stdout).toContain('2. Expand (0, 1)');
});

test('generate writes tests in which audit finds nothing amiss, and a package with both validators', async () => {
  const folder = scratch();
  const generate = (out, ...args) =>
    run('generate', '--task=astar', '--seed=1', '--out', join(folder, out), ...args);
  expect((await generate('plain')).code).toBe(0);
  expect((await run('audit', join(folder, 'plain'), '--task=astar')).code).toBe(0);
  expect((await generate('package', '--format=domjudge')).code).toBe(0);
  expect(existsSync(join(folder, 'package/output_validators/validator/validator.py'))).toBe(true);
});

test('grade tells a right submission from a wrong one', async () => {
  const source = (kind) => readFileSync(packagePath('examples/maze', kind, 'javascript/main.cjs'));
  const folder = scratch({
    'class/sample-01/main.cjs': source('right'),
    'class/sample-02/main.cjs': source('wrong'),
  });
  const flags = [
    '--task=dfs',
    '--cases=60',
    '--seed=1',
    '--no-corpus',
    '--sandbox=prefer',
    '--json',
    '--out',
    join(folder, 'results'),
  ];
  const { stdout } = await run('grade', join(folder, 'class'), ...flags);
  expect(stdout).toMatch(/sample-01.*"accepted".*sample-02.*dfs-with-a-queue/s);
});
