import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findTestFiles } from '../../../harness/cases/test-files.ts';
import { scratch } from '../../support/scratch.ts';

const folderOf = (files) => scratch(Object.fromEntries(files.split(' ').map((name) => [name, ''])));

async function pairs(folder, path = '') {
  const tests = await findTestFiles(join(folder, path));
  return tests
    .map(({ inputPath, answerPath }) =>
      [inputPath, answerPath].flatMap((each) => (each ? relative(folder, each) : [])).join('>'),
    )
    .join(' ');
}

test.each([
  ['a.in>a.ans b.in>b.out c.in>c.a d.in', 'README.md manifest.json a.desc'],
  ['2.in>2.ans 10.in>10.ans', '2.out .hidden.in __MACOSX/2.in'],
  ['A.IN>A.OUT', 'Main.java'],
  ['01>01.a 02>02.a 03', 'Makefile'],
  ['input1.txt>output1.txt input2.txt>expected_output2.txt', 'notes.txt'],
  ['in_1.txt>out_1.txt', 'other.txt'],
  ['1_in.txt>1_out.txt test2-input.txt>test2-expected.txt', 'a.png'],
  ['input/1.txt>output/1.txt input/input02.txt>output/output02.txt', 'input/x.png'],
  ['in/a.in>out/a.out', 'out/b.out'],
  ['one/input.txt>one/output.txt two/input.txt>two/expected.txt', 'two/output.txt'],
  ['input.txt>output.txt', 'Input.java'],
  ['task.in.1>task.out.1 task.in.2a>task.out.2a', 'task.pdf'],
  ['a.in.txt>a.out.txt', 'README.txt'],
  ['input1.in>output1.out', 'x.md'],
  ['board.txt>board.ans other.txt', 'README.txt'],
  ['jump-in.in jump-out.in>jump-out.ans no-output.in>no-output.ans', 'x.md'],
  [
    'data/sample/1.in>data/sample/1.ans data/secret/g/1.in>data/secret/g/1.ans',
    'data/invalid_input/1.in x/1.in',
  ],
  ['tests/01>tests/01.a', 'problem.xml statements/english/example.01 statements/english/example.01.a'],
])('pairs %s and leaves %s', async (expected, others) => {
  expect(await pairs(folderOf(`${expected.replaceAll('>', ' ')} ${others}`))).toBe(expected);
});

test.each([
  'a.in>a.ans',
  'input/1.txt>output/1.txt',
  'input.txt>output.txt',
  'board.xyz',
  '01>01.a',
  'z.out',
])('takes the one file of %s', async (expected) => {
  const folder = folderOf(`${expected.replace('>', ' ')} b.in b.ans`);
  expect(await pairs(folder, expected.split('>')[0])).toBe(expected);
});

test('gives each test a name of its own', async () => {
  const tests = await findTestFiles(folderOf('a/input.txt b.in b.inp input.txt sub/c.in'));
  expect(tests.map(({ name }) => name)).toEqual(['a', 'b.in', 'b.inp', 'input.txt', 'sub/c']);
});

test('follows links to files, but not round a loop', async () => {
  const folder = folderOf('a.in');
  symlinkSync('a.in', join(folder, 'b.in'));
  symlinkSync('.', join(folder, 'loop'));
  symlinkSync('gone', join(folder, 'c.in'));
  expect(await pairs(folder)).toBe('a.in b.in');
});

test('says when there is nothing to find', async () => {
  const folder = folderOf('Main.java');
  await expect(findTestFiles(folder)).rejects.toThrow('no tests found');
  await expect(findTestFiles(join(folder, 'gone'))).rejects.toThrow('no such file or folder');
});
