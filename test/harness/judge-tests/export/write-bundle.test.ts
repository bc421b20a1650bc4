import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withManifest } from '../../../../harness/judge-tests/export/manifest.ts';
import { writeBundle } from '../../../../harness/judge-tests/export/write-bundle.ts';
import { listArchive } from '../../../../harness/programs/archives/listing.ts';
import { scratch } from '../../../support/scratch.ts';

const write = (path, files, force = false, wrapped = false) =>
  writeBundle({ path, force }, withManifest({ files, notes: [], wrapped }, {}));
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

test('writes nothing at all when one file is in the way', async () => {
  const folder = scratch({ 'b.in': 'mine' });
  await expect(write(folder, { 'a.in': '1', 'b.in': '2' })).rejects.toThrow('b.in: already exists; --force');
  expect(listing(folder)).toEqual(['b.in']);
  expect(readFileSync(join(folder, 'b.in'), 'utf8')).toBe('mine');
});

test("force replaces an earlier export whole, and leaves the teacher's own files", async () => {
  const folder = scratch({ 'mine.in': '' });
  await write(folder, { 'data/old.in': '1', 'both.in': '1' });
  await write(folder, { 'new.in': '2', 'both.in': '2' }, true);
  expect(listing(folder)).toEqual(['both.in', 'manifest.json', 'mine.in', 'new.in']);
  expect(readFileSync(join(folder, 'both.in'), 'utf8')).toBe('2');
});

test('an edited manifest cannot make force delete outside the folder', async () => {
  const manifest = JSON.stringify({ schema: 1, generator: 'antlion', files: ['../precious'] });
  const folder = scratch({ precious: '', 'out/manifest.json': manifest });
  await write(join(folder, 'out'), {}, true);
  expect(listing(folder)).toContain('precious');
});

test('even force turns no file into a folder, nor a folder into a file', async () => {
  const folder = scratch({ file: '', 'folder.zip/x': '', 'a.in/x': '' });
  await expect(write(join(folder, 'file'), {}, true)).rejects.toThrow('is a file, not a folder');
  await expect(write(join(folder, 'folder.zip'), {}, true)).rejects.toThrow('is a folder, not a zip');
  await expect(write(folder, { 'a.in': '' }, true)).rejects.toThrow('is a folder, not a file');
  await expect(write('', {})).rejects.toThrow('needs a path');
});

test.each([
  [false, ['a.in', 'manifest.json']],
  [true, ['hive', 'hive/a.in', 'hive/manifest.json']],
])('a zip with wrapped=%s holds %j, and is not replaced', async (wrapped, names) => {
  const path = join(scratch(), 'hive.zip');
  await write(path, { 'a.in': '1' }, false, wrapped);
  const zip = await listArchive(path, path);
  zip.close();
  expect(zip.items.map((item) => item.path.join('/'))).toEqual(names);
  await expect(write(path, {})).rejects.toThrow('already exists');
});
