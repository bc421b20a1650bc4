import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { insects } from '../../../properties/insects/game.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const generate = (out, ...flags) => antlion(['generate', '--out', out, '--seed', 1, ...flags]);

test('the default tests catch every known mistake and pass their own audit, until an answer is spoilt', async () => {
  const out = scratch();
  const { code, stdout } = await generate(out);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Wrote 60 tests')]);
  const inputs = readdirSync(out)
    .filter((name) => name.endsWith('.in'))
    .map((name) => read(out, name));
  expect(new Set(inputs).size).toBe(60);
  expect(inputs.slice(0, insects.examples.length)).toEqual(insects.examples);

  const cases = inputs.map((input) => ({
    instance: insects.parse(input),
    expected: insects.oracle(input, {}),
  }));
  expect(cases.flatMap(({ instance }) => insects.openPoints(instance))).toEqual([]);
  const fails =
    (mistake) =>
    ({ instance, expected }) =>
      mistake.answer(instance, {})?.trim() !== expected.trim();
  expect(insects.mistakes.filter((mistake) => !cases.some(fails(mistake))).map(({ id }) => id)).toEqual([]);

  const clean = await antlion(['audit', out, '--json', '--seed', 2]);
  expect([clean.code, clean.json().problems, clean.json().add]).toEqual([0, [], []]);
  writeFileSync(join(out, '01-example.ans'), 'Invalid board size!\n');
  const spoilt = await antlion(['audit', out, '--seed', 2]);
  expect([spoilt.code, spoilt.stdout]).toEqual([1, expect.stringContaining('Wrong expected answers (1)')]);
});

test('too few tests bring a warning, and audit supplies the rest', async () => {
  const out = scratch();
  const few = await generate(out, '--count', 5, '--json');
  expect(few.stderr).toContain(few.json().missed[0].id);
  expect(few.json()).toEqual(JSON.parse(read(out, 'manifest.json')));
  expect((await antlion(['audit', out, '--seed', 1, '--out', out])).code).toBe(1);
  expect(readdirSync(out).filter((name) => /^add-.*\.ans$/.test(name)).length).toBeGreaterThan(5);
});

test('the same seed gives the same zip, which only --force replaces', async () => {
  const out = join(scratch(), 'insects.zip');
  const first = await generate(out, '--format', 'domjudge');
  expect(first.stdout).toContain('cannot offer input.txt');
  const bytes = readFileSync(out);
  expect(await generate(out)).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  expect((await generate(out, '--format', 'domjudge', '--force')).code).toBe(0);
  expect(readFileSync(out).equals(bytes)).toBe(true);
});

testWith('python')("a package's validator accepts its tests, and a wrong program is caught", async () => {
  const out = join(scratch(), 'insects');
  const wrong = scratch({ 'sample.cjs': read(packagePath('examples/insects/wrong/javascript/main.cjs')) });
  const { tests } = (
    await generate(out, '--format', 'icpc', '--wrong', wrong, '--count', 12, '--json')
  ).json();
  expect(tests.flatMap(({ catchesPrograms }) => catchesPrograms)).toContain('sample.cjs');
  const validator = join(out, 'input_validators/validator/validator.py');
  const codes = tests.map(({ file }) => spawnSync('python3', [validator], { input: read(out, file) }).status);
  expect(new Set(codes)).toEqual(new Set([42]));
});

test.each([
  [['--count', 0], 'whole number'],
  [['--format', 'pdf'], 'plain, kattis'],
  [['--wrong', 'no-such-folder'], 'no such file or folder'],
  [['--format', 'gradescope', '--wrong', '.'], 'takes no --wrong'],
])('refuses %j and writes nothing', async (flags, cause) => {
  const out = scratch();
  expect(await generate(out, ...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(out)).toEqual([]);
});

test("--force leaves a later release's export alone", async () => {
  const manifest = '{"schema": 2, "generator": "antlion"}';
  const out = scratch({ 'manifest.json': manifest });
  expect(await generate(out, '--force', '--game=huluwa', '--task=replay', '--count=3')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('newer Antlion'),
  });
  expect([readdirSync(out), read(out, 'manifest.json')]).toEqual([['manifest.json'], manifest]);
});
