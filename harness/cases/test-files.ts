/** Finds test inputs and their answers under the naming schemes that judges and teachers use. */

import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { failingAt, UsageError } from '../base/errors.ts';

export interface TestFile {
  readonly name: string;
  readonly inputPath: string;
  readonly answerPath?: string;
}

const INPUT = 'inputs?|inp|in';
/** Likeliest first: beside an `.ans`, an `.out` is often what some program printed. */
const ANSWERS = [
  'answers?|ans',
  '(?:expected|correct)(?:[-_ ]?(?:outputs?|out))?|exp',
  'ok|sol',
  'outputs?|out',
];
const ANY_ROLE = new RegExp(`(?<![a-z])(?:${[INPUT, ...ANSWERS].join('|')})(?![a-z])`, 'gi');
const NOT_TESTS = /^(\..*|__MACOSX|node_modules|(readme|licen[cs]e|notes?|manifest)(\.(txt|md|json))?)$/i;

/** Ways to mark a file's role, strongest first: `a.in`, `a.in.3`, `input3.txt`, `3_in.txt`, `input/3.txt`. */
const MARKS: readonly ((words: string) => RegExp)[] = [
  (words) => new RegExp(`\\.(?:${words})(?=(?:\\.\\d+[a-z]?)?$)`, 'i'),
  (words) => new RegExp(`(?<=^|/)(?:${words})(?:[-_ ]|(?![a-z]))(?=[^/.]*$)`, 'i'),
  (words) => new RegExp(`(?:[-_ ]|(?<=\\d))(?:${words})(?=[-_ ]?\\d*$)`, 'i'),
  (words) => new RegExp(`(?<=^|/)(?:${words})/(?=[^.]*$)`, 'i'),
];
const ROLES = [INPUT, ...ANSWERS];
const PATTERNS = MARKS.flatMap((mark) => ROLES.map((words, role) => ({ role, pattern: mark(words) })));

interface Marked {
  readonly file: string;
  /** The path without its mark. An input and its answer share it. */
  readonly key: string;
  /** 0 for an input, above 0 for an answer, and undefined for no mark. */
  readonly role?: number;
}

function marked(file: string): Marked {
  const stem = file.replace(/\.(txt|dat)$/i, '');
  const unfiled = (key: string): string =>
    key.replace(new RegExp(`(?<=^|/)(?:${ROLES.join('|')})/`, 'gi'), '');
  if (file.endsWith('.a')) return { file, key: unfiled(marked(file.slice(0, -2)).key), role: 1 };
  const found = PATTERNS.find(({ pattern }) => pattern.test(stem));
  return { file, key: unfiled(found ? stem.replace(found.pattern, '') : stem), role: found?.role };
}

function bestAnswers(files: readonly Marked[], keyOf: (key: string) => string): Map<string, string> {
  const answers = files.filter(({ role }) => role).sort((a, b) => Number(b.role) - Number(a.role));
  return new Map(answers.map(({ key, file }) => [keyOf(key), file]));
}

function pairUp(folder: string, names: readonly string[], given?: string): TestFile[] {
  const files = names.map(marked);
  const loose = (key: string): string => key.replace(ANY_ROLE, '').toLowerCase();
  const exactly = bestAnswers(files, (key) => key);
  const claimed = new Set(files.filter(({ role }) => role === 0).map(({ key }) => key));
  // `input1.in` goes with `output1.out`, unless that has an input of its own.
  const loosely = bestAnswers(
    files.filter(({ key }) => !claimed.has(key)),
    loose,
  );
  const isInput = ({ file, key, role }: Marked): boolean => {
    if (given !== undefined) return file === given;
    if (role !== undefined || claimed.has(key)) return role === 0;
    return exactly.has(key) || /(^|\/)\d+$/.test(file) || (claimed.size === 0 && /\.txt$/i.test(file));
  };
  const inputs = files.filter(isInput);
  const uses = new Map<string, number>();
  for (const { key } of inputs) uses.set(key, (uses.get(key) ?? 0) + 1);
  return inputs.map(({ file, key }) => {
    const answer = exactly.get(key) ?? loosely.get(loose(key));
    const name = (uses.get(key) === 1 && key.replace(/\/$/, '')) || file;
    const inputPath = join(folder, file);
    return answer && answer !== file
      ? { name, inputPath, answerPath: join(folder, answer) }
      : { name, inputPath };
  });
}

/** Paths from `root`, with `/`. Links to files are followed; links to folders, which may loop, are not. */
async function filesUnder(root: string, folder: string, deep: boolean): Promise<string[]> {
  const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(
    failingAt(join(root, folder)),
  );
  const files: string[] = [];
  for (const entry of entries.filter(({ name }) => !NOT_TESTS.test(name))) {
    const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
    if (entry.isDirectory()) files.push(...(deep ? await filesUnder(root, path, deep) : []));
    else if (entry.isFile() || (await stat(join(root, path)).catch(() => undefined))?.isFile())
      files.push(path);
  }
  return files;
}

/** `files` are paths from `folder`, with `/`. */
export function testsAmong(files: readonly string[], folder: string = ''): TestFile[] {
  const order = new Intl.Collator('en', { numeric: true });
  const kept = files.filter((file) => !file.split('/').some((name) => NOT_TESTS.test(name)));
  return pairUp(folder, kept.sort(order.compare));
}

async function findInFolder(path: string): Promise<TestFile[]> {
  const has = (...parts: string[]): boolean => existsSync(join(path, ...parts));
  if (has('problem.xml') && has('tests')) return findInFolder(join(path, 'tests'));
  if (has('data', 'secret') || (has('problem.yaml') && has('data'))) return findInFolder(join(path, 'data'));
  // A package keeps its validators' own tests, invalid on purpose, beside the real ones.
  const files = (await filesUnder(path, '', true)).filter(
    (file) => !/^(invalid_(input|output|answer)s?|valid_outputs?)\//.test(file),
  );
  return testsAmong(files, path);
}

async function findBeside(path: string): Promise<TestFile[]> {
  const folder = dirname(path);
  const filed = new RegExp(`^(?:${INPUT})$`, 'i').test(basename(resolve(folder)));
  const root = filed ? join(folder, '..') : folder;
  const given = filed ? `${basename(resolve(folder))}/${basename(path)}` : basename(path);
  const near = filed
    ? (await readdir(root).catch(() => [])).filter((name) => !name.replace(ANY_ROLE, ''))
    : [''];
  const files = await Promise.all(near.map((name) => filesUnder(root, name, false).catch(() => [])));
  return pairUp(root, [...new Set([given, ...files.flat()])], given);
}

/** The tests in a folder, in natural order, or the one test whose input is `path`. Never empty. */
export async function findTestFiles(path: string): Promise<TestFile[]> {
  const found = await stat(path).catch(failingAt(path));
  const tests = await (found.isDirectory() ? findInFolder(path) : findBeside(path));
  if (tests.length > 0) return tests;
  throw new UsageError(
    `${path}: no tests found; name them NAME.in and NAME.ans, or input1.txt and output1.txt`,
  );
}
