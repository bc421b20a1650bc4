import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { INTAKE_LIMITS } from '../../../../harness/programs/archives/limits.ts';
import { ArchiveError } from '../../../../harness/programs/archives/listing.ts';
import { nameReader } from '../../../../harness/programs/archives/names.ts';
import { withUnpacked } from '../../../../harness/programs/archives/unpack.ts';
import { scratch } from '../../../support/scratch.ts';
import { zipOf } from '../../../support/zip.ts';

const tree = async (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
const unpackedBytes = (bytes) => withUnpacked(join(scratch({ 'work.ZIP': bytes }), 'work.ZIP'), tree);
const unpacked = async (files) => unpackedBytes(await zipOf(files));
const nested = async (depth) =>
  zipOf(depth === 1 ? { 'Main.java': 'x' } : { 'in.zip': await nested(depth - 1) });

test('a plain file or folder is passed through, also with a backup beside its source', async () => {
  const folder = scratch({ 'Main.java': 'x', 'backup.zip': 'broken' });
  for (const path of [folder, join(folder, 'Main.java')])
    expect(await withUnpacked(path, async (p) => p)).toBe(path);
  await expect(withUnpacked(join(folder, 'gone'), tree)).rejects.toThrow('gone: no such file or folder');
});

test('a zip loses its wrapper and its clutter, and is removed afterwards', async () => {
  const files = { 'p\\src\\Main.java': 'x', '__MACOSX/p/._Main.java': 'junk', 'p/.idea/a.xml': 'junk' };
  expect(await unpacked(files)).toEqual({ 'src/Main.java': 'x' });
  const folder = scratch({ 'a.zip': await zipOf(files), 'README.md': '' });
  expect(Object.keys(await withUnpacked(folder, tree)).sort()).toEqual(['README.md', 'a/p/src/Main.java']);
  expect(existsSync(await withUnpacked(folder, async (path) => path))).toBe(false);
});

test('zips are opened up to the stated depth', async () => {
  expect(await unpackedBytes(await nested(INTAKE_LIMITS.nesting))).toEqual({ 'Main.java': 'x' });
  await expect(unpackedBytes(await nested(INTAKE_LIMITS.nesting + 1))).rejects.toThrow('nested more than 4');
});

test('one broken zip does not cost the good one beside it', async () => {
  expect(await unpacked({ 'a.zip': 'broken', 'b.zip': await nested(1) })).toEqual({ 'Main.java': 'x' });
});

test.each(['../x.java', 'a/../../x.java', '/x.java', 'C:\\x.java', '..\\x.java'])(
  '%s is refused',
  async (name) => {
    const result = unpacked({ 'Main.java': 'x', [name]: 'y' });
    await expect(result).rejects.toThrow(ArchiveError);
    await expect(result).rejects.toThrow('points outside the archive');
  },
);

test('links and impossible names are left out', async () => {
  const link = { content: '../elsewhere', mode: 0o120777 };
  const files = { 'Main.java': 'x', link, 'Main.java/inner': 'y', ['n'.repeat(300)]: 'z' };
  expect(await unpacked(files)).toEqual({ 'Main.java': 'x' });
});

test('size and count are limited', async () => {
  const big = Buffer.alloc(INTAKE_LIMITS.mebibytes * 2 ** 20 + 1);
  await expect(unpacked({ big })).rejects.toThrow('more than 128 MiB');
  const many = Array.from({ length: INTAKE_LIMITS.files + 1 }, (_, index) => [`f${index}`, '']);
  await expect(unpacked(many)).rejects.toThrow('more than 20,000 files');
});

test('a damaged zip is named as such', async () => {
  const bytes = await zipOf({ 'Main.java': 'class Main {} '.repeat(50) });
  await expect(unpackedBytes(bytes.subarray(0, 60))).rejects.toThrow('not a zip, or cut short');
  await expect(unpackedBytes(Buffer.from(bytes).fill(0xff, 40, 50))).rejects.toThrow(
    'Main.java cannot be read',
  );
  const locked = Buffer.from(bytes);
  locked[locked.readUInt32LE(locked.length - 6) + 8] |= 1;
  await expect(unpackedBytes(locked)).rejects.toThrow('password');
});

test.each([
  ['Образец Первый_12', 'cp866'],
  ['Образец Первый_12', 'windows-1251'],
  ['Prüfung été', 'cp850'],
  ['Prüfung été', 'windows-1252'],
  ['样本作业', 'gbk'],
  ['サンプル課題', 'shift_jis'],
  ['課題提出', 'shift_jis'],
  ['عينة', 'utf8'],
])('the name %s is read from %s', (name, encoding) => {
  const bytes = iconv.encode(name, encoding);
  expect(nameReader([bytes])(bytes)).toBe(name);
});

test('names in a zip come out composed, whatever their encoding', async () => {
  const files = [
    [iconv.encode('Задача.java', 'cp866'), 'a'],
    [Buffer.from('e\u0301.java'), 'b'],
  ];
  expect(await unpacked(files)).toEqual({ 'Задача.java': 'a', 'é.java': 'b' });
});

test.each([
  ['gbk', ['王伟', '李秀英', '张静', '刘洋', '陈浩然']],
  ['cp866', ['Ли Ян', 'Пётр Щукин', 'Анна Ким']],
  ['cp850', ['Iñaki Muñoz', 'José Pérez', 'Raúl Díaz', 'João Gonçalves']],
  ['windows-1252', ['Iñaki Muñoz', 'José Pérez', 'Raúl Díaz', 'João Gonçalves']],
])("a class in %s is read whole, though the course site's English outweighs it", (encoding, people) => {
  const names = people.map((person, index) => `${person}_${index}_assignsubmission_file/Main.java`);
  const bytes = [...names.map((name) => iconv.encode(name, encoding)), Buffer.from('عينة')];
  expect(bytes.map(nameReader(bytes))).toEqual([...names, 'عينة']);
});
