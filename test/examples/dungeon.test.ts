import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { antlion } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';

const sample = (path) => packagePath('examples/dungeon', path);
const run = (command, ...args) => antlion([command, '--game', 'dungeon', ...args]);
const check = async (path, ...args) =>
  (await run('check', sample(path), '--seed', 1, '--cases', 300, '--no-corpus', '--json', ...args)).json();

test('right/javascript passes, strictly too', async () => {
  expect(await check('right/javascript')).toMatchObject({
    verdict: 'accepted',
    readings: { astar: 'shortest' },
  });
});

testWith('python')('right/python passes with the described A*, unless the shortest is pinned', async () => {
  expect(await check('right/python')).toMatchObject({
    verdict: 'accepted',
    readings: { astar: 'as-described' },
  });
  const strict = await check('right/python', '--task', 'astar', '--reading', 'astar=shortest');
  expect(strict.failures).toMatchObject([{ rule: 'pursuit-cost' }]);
});

test('wrong/javascript makes the two mistakes that it says it makes', async () => {
  const { failures } = await check('wrong/javascript', '--task', 'sight', '--task', 'breadcrumbs');
  expect(failures.map(({ mistake }) => mistake)).toEqual(['sight-stopped-by-routes', 'trail-first-visit']);
});

testWith('python')('wrong/python never mutates', async () => {
  expect((await check('wrong/python', '--task', 'genetic')).failures).toMatchObject([
    { mistake: 'never-mutates' },
  ]);
});

test('solve and explain answer a case, and name the line of a ragged map', async () => {
  const folder = scratch({ good: 'sight\n1 3\n021\n0 0\n0\n', ragged: 'astar\n2 2\n00\n0\n0 0\n0 1\n' });
  expect(await run('solve', join(folder, 'good'))).toMatchObject({ code: 0, stdout: '2\n0 0\n0 1\n' });
  expect((await run('explain', join(folder, 'good'))).stdout).toContain(
    'It stops, because (0, 2) is a wall.',
  );
  expect(await run('solve', join(folder, 'ragged'))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/ragged\D+4: the row's length is 1/),
  });
});

test('grade tells the right sample from the wrong one', async () => {
  const folder = scratch();
  for (const kind of ['right', 'wrong'])
    cpSync(sample(`${kind}/javascript`), join(folder, 'class', kind), { recursive: true });
  const out = join(folder, 'out');
  await run(
    'grade',
    '--sandbox=prefer',
    join(folder, 'class'),
    '--out',
    out,
    '--task',
    'sight',
    '--cases',
    60,
    '--seed',
    1,
    '--no-corpus',
  );
  const { submissions } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  expect(submissions.map(({ verdict }) => verdict)).toEqual(['accepted', 'wrong-answer']);
});

test.each([
  ['plain', 'output_validator.py'],
  ['icpc', 'output_validator/validator.py'],
])(
  'generate writes %s tests that pass an audit, with the pins in their validator',
  async (format, validator) => {
    const out = join(scratch(), 'tests');
    const part = ['--task', 'backtrack', '--reading', 'neighbours=eight', '--seed', 1];
    expect(await run('generate', ...part, '--format', format, '--out', out)).toMatchObject({ code: 0 });
    expect(readFileSync(join(out, validator), 'utf8')).toContain('PINNED_READINGS = {"neighbours":"eight"}');
    expect(await run('audit', out, ...part)).toMatchObject({ code: 0 });
  },
);
