import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { RIGHT } from '../../support/class.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';

const sample = (name) => packagePath('examples/insects', name);
const check = (path, ...flags) => antlion(['check', path, '--seed=1', ...flags]);

for (const [language, ...tools] of [
  ['javascript'],
  ['java', 'java'],
  ['python', 'python'],
  ['c', 'gcc'],
  ['cpp', 'g++'],
]) {
  testWith(...tools)(`the right ${language} sample is accepted, even when strict`, async () => {
    const run = await check(sample(`right/${language}`), '--cases=150', '--strict', '--no-corpus', '--json');
    expect(run.json()).toMatchObject({
      schema: 1,
      game: 'insects',
      seed: 1,
      cases: 150,
      verdict: 'accepted',
      score: 1,
      failures: [],
      notes: [],
    });
    expect(run.code).toBe(0);
  });
}

testWith('java')('the wrong Java sample gets its board, rule and diagnosis', async () => {
  const run = await check(sample('wrong/java'), '--no-corpus', '--json');
  expect(run.json()).toMatchObject({
    verdict: 'wrong-answer',
    cases: 1000,
    score: 0.9167,
    failures: [{ rule: 'kill', diagnosis: 'A grasshopper survives landing on another colour.' }],
  });
  expect(run.json().failures[0].input.split('\n')).toHaveLength(7);
  expect(run.code).toBe(1);
});

test('a failure is saved, reproduced by the printed command, and replayed first from then on', async () => {
  const corpus = scratch();
  const junit = join(corpus, 'junit.xml');
  // A copy, so that the command has no path to quote wherever the checkout lies.
  const program = scratch();
  cpSync(sample('wrong/javascript'), program, { recursive: true });
  const first = await check(program, '--corpus', corpus, '--junit', junit);
  expect(readFileSync(junit, 'utf8')).toContain('<failure');
  const [, command] = /Reproduce: antlion (.*)/.exec(first.stdout);
  const again = await antlion([...command.split(' '), '--no-corpus', '--json']);
  expect(again.json()).toMatchObject({
    cases: 1,
    verdict: 'wrong-answer',
    failures: [{ rule: 'entity-checks' }],
  });
  const short = (...flags) => check(sample('wrong/javascript'), '--cases=5', ...flags);
  expect([(await short('--no-corpus')).code, (await short('--corpus', corpus)).code]).toEqual([0, 1]);
});

test("the submission's folder is not written to, even when the corpus would lie in it", async () => {
  const folder = scratch();
  cpSync(sample('wrong/javascript'), folder, { recursive: true });
  expect((await check(folder, '--corpus', join(folder, 'corpus'), '--json')).code).toBe(1);
  expect(readdirSync(folder)).toEqual(['main.cjs']);
});

test('a folder without a program is a verdict, and a missing path is an error', async () => {
  const run = await check(scratch({ 'essay.pdf': '%PDF-1.4' }), '--no-corpus', '--json');
  expect([run.code, run.json().verdict, run.json().score]).toEqual([1, 'no-submission', 0]);
  expect(await check('no-such-folder')).toMatchObject({
    code: 2,
    stderr: 'antlion: no-such-folder: no such file or folder\n',
  });
});

test('a settings file sets weights and cases, and a flag wins over it', async () => {
  const settings = join(scratch({ 's.yaml': 'cases: 900\nweights:\n  entity-checks: 11\n' }), 's.yaml');
  const run = await check(
    sample('wrong/javascript'),
    '--settings',
    settings,
    '--cases=1000',
    '--no-corpus',
    '--json',
  );
  expect(run.json()).toMatchObject({ cases: 1000, score: 0.5 });
});

test.each([
  ['{\n  "cases": "many"\n}', /s\.json:2: cases/],
  ['{\n  "case": 5\n}', /s\.json:2: case: no such key; choose from .*cases, slowCases/],
  [
    'rubric:\n  structure:\n    classes:\n      - method: a\n',
    /s\.json:4: .*method: no such key; choose from name, parents, methods\n/,
  ],
  ['rubric: {forbidden: {weight: 10, text: [a]}}', /weight: a weight is a share/],
  ['{\n  "cases": 5\n  "strict": true\n}', /s\.json:\d: /],
  [' \n', /s\.json:1: the file is empty/],
  ['cases:\u00a05\rstrict: 7\r', /s\.json:2: strict/],
  ['{"weights": {"kil": 1}}', /s\.json: unknown rule "kil"/],
])('settings %j are refused with their place', async (content, cause) => {
  const run = await check(
    sample('right/javascript'),
    '--settings',
    join(scratch({ 's.json': content }), 's.json'),
  );
  expect(run).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
});

test('--tests refuses a case that no program may be judged on', async () => {
  const run = await check(
    sample('right/javascript'),
    '--tests',
    scratch({ 'a.in': '4\n1\n1\nred Ant 1 1\n1 2 2\n' }),
  );
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('letter-case') });
});

test('the command that repeats a failure over several cases has all that shapes the run', async () => {
  const program = scratch();
  cpSync(packagePath('examples/huluwa/wrong/javascript'), program, { recursive: true });
  const first = await check(program, '--game=huluwa', '--task=battle', '--cases=120', '--no-corpus');
  const [, command] = /Reproduce: antlion (.*--seed.*)/.exec(first.stdout);
  const withoutFiles = (text) => text.replace(/\S*counterexample-\S*/g, '');
  expect(withoutFiles((await antlion(command.split(' '))).stdout)).toBe(withoutFiles(first.stdout));
});

test('a counterexample that cannot be saved costs a warning, not the result', async () => {
  const corpus = scratch();
  symlinkSync(join(corpus, 'nowhere/at-all'), join(corpus, 'insects'));
  expect(await check(sample('wrong/javascript'), '--corpus', corpus)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Broken: entity-checks'),
    stderr: expect.stringContaining('warning: the counterexamples were not saved'),
  });
});

test("another game's program, or a whole class, brings a hint", async () => {
  const hints = async (path, ...flags) =>
    (await check(path, '--cases=10', '--no-corpus', '--sandbox=off', ...flags)).stderr;
  const maze = packagePath('examples/maze/right/javascript');
  expect(await hints(maze)).toContain('--game names another');
  expect(await hints(maze, '--game=insects')).toBe('');
  expect(await hints(sample('wrong/javascript'))).toBe('');
  expect(await hints(scratch({ 'a/main.cjs': RIGHT, 'b/main.cjs': RIGHT }))).toContain('use antlion grade');
});

testWith('java')('classes for Heroes that are checked as Insects bring the same hint', async () => {
  expect((await check(packagePath('examples/heroes/right/java-classes'), '--no-corpus')).stderr).toContain(
    '--game names another',
  );
});
