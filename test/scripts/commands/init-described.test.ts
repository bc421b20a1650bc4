import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { hintsIn } from '../../../harness/app/init/hints.ts';
import { guessOutput } from '../../../harness/app/init/output.ts';
import { writeNew } from '../../../harness/app/init/write.ts';
import { antlion } from '../../support/cli.ts';
import { inScratch } from '../../support/process.ts';

const largest = (start, from = '0') =>
  `const [, ...all] = require('fs').readFileSync(${from}, 'utf8').trim().split(/\\s+/).map(Number);
console.log(Math.max(${start}, ...all));\n`;
const FILES = {
  'ref.cjs': largest('-Infinity'),
  'tests/input1.txt': '\uFEFF2\r\n5 -6\r\n',
  'tests/output1.txt': '5\r\n',
  'tests/input2.txt': '4\n1 9 9 3\n',
  'tests/input3.txt': '3\n7 0 2\n',
};
const init = (...more) => antlion(['init', 'My Lab', '--solution', 'ref.cjs', '--samples', 'tests', ...more]);
const written = (folder = 'My Lab') => readFileSync(`${folder}/assignment.yaml`, 'utf8');

test('a solution and samples make a folder that can be moved, and that finds a fault which the samples miss', async () => {
  inScratch({ ...FILES, 'wrong.cjs': largest('0') });
  const { code, stdout } = await init();
  expect(code).toBe(0);
  for (const part of ['  x: -6..9\n', 'Generated input 3:', '  n: 1..100  # ', "--game 'My Lab'\n"])
    expect(stdout).toContain(part);
  expect(written()).toMatch(/^# yaml-language-server: \$schema=assignment.schema.json\n/);
  expect(JSON.parse(readFileSync('My Lab/assignment.schema.json', 'utf8')).properties).toHaveProperty(
    'input',
  );
  renameSync('My Lab', 'moved');
  const checked = await antlion([
    'check',
    'wrong.cjs',
    '--game',
    'moved',
    '--seed',
    1,
    '--cases',
    60,
    '--json',
  ]);
  expect(JSON.parse(checked.stdout)).toMatchObject({
    game: expect.stringMatching(/^my-lab/),
    verdict: 'wrong-answer',
  });
});

test('a solution folder and samples that already lie in the folder stay where they are', async () => {
  const { 'ref.cjs': _, ...samples } = FILES;
  inScratch({ ...samples, 'src/main.cjs': largest('-Infinity', "'data.txt'") });
  const { stdout } = await antlion(['init', '.', '--solution', 'src', '--samples', 'tests', '--json']);
  const { ready, description, inputs } = JSON.parse(stdout);
  expect([ready, inputs.length]).toEqual([true, 3]);
  expect(description).toMatchObject({ solution: 'src', samples: 'tests', files: { input: 'data.txt' } });
  expect(parse(written('.'))).toMatchObject(description);
  expect(readdirSync('.').sort()).toEqual(['assignment.schema.json', 'assignment.yaml', 'src', 'tests']);
});

test('a sample that defeats it is named, and a description is left to finish', async () => {
  inScratch({ ...FILES, 'tests/input3.txt': '3\n7 0\n' });
  const { code, stdout, stderr } = await init();
  expect([code, stdout]).toEqual([2, expect.stringContaining('is not ready')]);
  expect(stderr).toContain('tests/input3.txt:2: ');
  expect(written()).toContain('# TO FINISH: tests/input3.txt:2: ');
});

test.each([
  [{ 'tests/output1.txt': '6\n' }, "samples/1.ans: the solution's answer is not this sample's"],
  [{ 'My Lab/assignment.yaml': 'mine' }, 'assignment.yaml: already exists'],
  [{ 'My Lab/ref.cjs': 'mine' }, 'ref.cjs: already exists'],
  [{ 'My Lab/samples/9.in': 'mine' }, 'samples: already exists'],
])('with %j nothing is written', async (more, message) => {
  inScratch({ ...FILES, ...more });
  const before = readdirSync('.', { recursive: true });
  const { code, stderr } = await init();
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect([stderr.includes('antlion-scratch'), readdirSync('.', { recursive: true })]).toEqual([
    false,
    before,
  ]);
});

test.each([
  [['--solution', 'ref.cjs'], '--solution needs --samples'],
  [['--solution', '', '--samples', 'tests'], 'need a path'],
  [['--solution', 'absent.c', '--samples', 'tests'], 'absent.c: no such file'],
  [['--samples', 'tests'], 'input2.txt: it has no answer beside it'],
])('%j is refused', async (flags, message) => {
  inScratch(FILES);
  const { code, stderr } = await antlion(['init', 'lab', ...flags]);
  expect([code, stderr, existsSync('lab')]).toEqual([2, expect.stringContaining(message), false]);
});

test('a file that cannot be written takes back those before it', async () => {
  inScratch({ 'lab/taken': '' });
  const files = new Map([
    ['new/a', 'a'],
    ['b', 'b'],
    ['taken/c', 'c'],
  ]);
  await expect(writeNew('lab', files)).rejects.toThrow('taken');
  expect(readdirSync('lab')).toEqual(['taken']);
});

describe('hints in a source', () => {
  test.each([
    ['scanf("%d %d", &rows, &v[i]); /* scanf("%d", &old); */', { names: ['rows', 'v'], readsToEnd: false }],
    ['while (cin >> left >> right) {}', { names: ['left', 'right'], readsToEnd: true }],
    ['int age = in.nextInt(); String s = in.nextLine();', { names: ['age', 's'], readsLines: true }],
    ['low, high = map(int, input().split())', { names: ['low', 'high'], readsLines: false }],
    ['fopen("b.out", "w"); fopen("a.in", "r");', { files: { input: 'a.in', output: 'b.out' } }],
    ['new PrintWriter(new File("b.txt")); float x;', { files: { output: 'b.txt' }, usesFloat: true }],
  ])('%s', (source, hints) => {
    expect(hintsIn([source])).toMatchObject(hints);
  });
});

test.each([
  ['3', '1 2\n3 4\n', 'words'],
  ['3', ' *\n***\n', 'lines'],
  ['2', '  1\n1 2 1\n', 'lines'],
  ['to be', 'TO BE\n', 'lines'],
  ['1', '2.50\n', 'words'],
  ['007 5', '7 5\n', { compare: 'words', tolerance: 'none' }],
  ['1', '16.799999\n', { compare: 'words', tolerance: { absolute: 1e-6, relative: 1e-6 } }],
  ['1', '16.799999 5000000\n', 'words'],
])('for %j answered by %j, output is %j', (input, answer, output) => {
  expect(guessOutput([{ input, answer }], true).output).toEqual(output);
});
