import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { UsageError } from '../../../../harness/base/errors.ts';
import { Budget, submissionBudget } from '../../../../harness/programs/archives/limits.ts';
import { ArchiveError, listArchive } from '../../../../harness/programs/archives/listing.ts';
import { withUnpacked } from '../../../../harness/programs/archives/unpack.ts';
import { packedBy7Zip, rar4Of, rar5Of, tarOf } from '../../../support/archives.ts';
import { scratch } from '../../../support/scratch.ts';
import { zipOf } from '../../../support/zip.ts';

const tree = async (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
const saved = (name, bytes) => join(scratch({ [name]: bytes }), name);
const unpacked = async (name, bytes) => withUnpacked(saved(name, await bytes), tree);
const tgzOf = (files) => gzipSync(tarOf(files));

const MAKERS = {
  'old.rar': rar4Of,
  'new.RAR': rar5Of,
  'work.7z': (files) => packedBy7Zip('7z', files),
  'work.tar': tarOf,
  'work.tgz': tgzOf,
  'work.tar.bz2': (files) => packedBy7Zip('bzip2', { tar: tarOf(files) }),
  'work.tar.xz': (files) => packedBy7Zip('xz', { tar: tarOf(files) }),
};
const FILES = { 'Main.java': 'class Main {}', empty: '', 'Задача/課題.java': 'é'.repeat(900) };

describe.each(Object.entries(MAKERS))('%s', (name, make) => {
  test('gives its files, whatever it is called', async () => {
    const bytes = await make({ ...FILES, '.git/HEAD': 'junk' });
    expect(await unpacked(name, bytes)).toEqual(FILES);
    expect(await unpacked('renamed.zip', bytes)).toEqual(FILES);
  });

  test('is refused when cut short', async () => {
    const bytes = await make(FILES);
    const result = unpacked(name, bytes.subarray(0, bytes.length / 2));
    await expect(result).rejects.toThrow(ArchiveError);
    await expect(result).rejects.toThrow(`${name} cannot be read: it is damaged, or cut short`);
  });
});

test('zeros after a compressed tar do no harm, and hide no damage', async () => {
  const padded = Buffer.concat([tgzOf(FILES), Buffer.alloc(500)]);
  expect(await unpacked('a.tgz', padded)).toEqual(FILES);
  padded[padded.length - 508] ^= 1;
  await expect(unpacked('a.tgz', padded)).rejects.toThrow('damaged');
});

test('formats nest in each other, and a zip may be called a RAR', async () => {
  const inner = await packedBy7Zip('7z', { 'c.rar': await zipOf(FILES) });
  expect(await unpacked('a.tar.gz', tgzOf({ 'b.7z': inner }))).toEqual(FILES);
  expect(await unpacked('a.zip', zipOf({ 'b.rar': rar5Of(FILES) }))).toEqual(FILES);
});

test('a compressed file need not be a tar, and a browser may have compressed it again', async () => {
  expect(await unpacked('Main.java.gz', gzipSync('x'))).toEqual({ 'Main.java': 'x' });
  expect(await unpacked('a.tar.gz', gzipSync(tgzOf(FILES)))).toEqual(FILES);
  expect(await unpacked('a.tgz', gzipSync(tgzOf(FILES)))).toEqual(FILES);
});

test.each([
  ['a.tar', tarOf],
  ['a.rar', rar4Of],
])('%s may hold names in an old code page', async (name, make) => {
  const files = [[iconv.encode('Первая задача.java', 'cp866'), 'x']];
  expect(await unpacked(name, make(files))).toEqual({ 'Первая задача.java': 'x' });
});

test.each(['../x.java', 'a/../../x.java', '/x.java'])('%s is refused in any format', async (name) => {
  for (const make of [tgzOf, rar4Of, rar5Of]) {
    const result = unpacked('a.rar', make({ 'Main.java': 'x', [name]: 'y' }));
    await expect(result).rejects.toThrow('points outside the archive');
  }
});

test('a symbolic link or a device is left out, and a hard link is a copy of an entry only', async () => {
  const expected = { 'a.c': 'first', same: 'first', 'up/b.c': 'last' };
  const tar = tarOf({
    'a.c': 'first',
    up: { type: '2', target: '..' },
    same: { type: '1', target: 'a.c' },
    other: { type: '1', target: '../elsewhere' },
    pipe: { type: '6' },
    'up/b.c': 'last',
  });
  expect(await unpacked('a.tar', tar)).toEqual(expected);
  const rar = rar5Of({
    'a.c': 'first',
    up: { link: 1, target: '..', size: 2 },
    same: { link: 4, target: 'a.c', size: 5 },
    'up/b.c': 'last',
  });
  expect(await unpacked('a.rar', rar)).toEqual(expected);
});

test('a password or a missing part is named as the cause', async () => {
  for (const switches of [['-psecret'], ['-psecret', '-mhe']]) {
    const locked = packedBy7Zip('7z', FILES, ...switches);
    await expect(unpacked('a.7z', locked)).rejects.toThrow(
      'a.7z cannot be read: it is protected by a password',
    );
  }
  const part = rar4Of({ 'a.c': { content: 'x', flags: 2 } });
  await expect(unpacked('a.part1.rar', part)).rejects.toThrow('one part of several');
  await expect(unpacked('a.rar', 'text')).rejects.toThrow('not an archive, or cut short');
});

test('a changed byte is found, and in a class it stops the listing', async () => {
  const bytes = rar5Of({ 'ann/a.c': 'first', 'bob/b.c': 'second' });
  bytes.write('S', bytes.indexOf('second'));
  await expect(unpacked('a.rar', bytes)).rejects.toThrow('damaged');
  await expect(listArchive(saved('a.rar', bytes), 'class')).rejects.toThrow(
    'class cannot be read: it is damaged',
  );
});

test('a bomb is refused by what it declares, and one that lies is damaged', async () => {
  const declaring = (size) => unpacked('a.rar', rar5Of({ big: { content: 'xx', size } }));
  await expect(declaring(2 ** 28)).rejects.toThrow('Refused: it unpacks to more than 128 MiB');
  await expect(declaring(2 ** 40)).rejects.toThrow(/more than 1 GiB.*Its largest file is big/);
  await expect(declaring(1)).rejects.toThrow('damaged');
  const start = tgzOf({ big: { content: Buffer.alloc(2 ** 25), size: 2 ** 32 } });
  await expect(unpacked('a.tgz', start)).rejects.toThrow('Its largest file is big');
});

test.each([
  [{ bytes: 2000 }, 'unpacks to more than'],
  [{ entries: 2 }, 'lists more than 2 files'],
  [{ archives: 0 }, 'archives that are not zips'],
])('reading stops at %o', async (less, reason) => {
  const budget = new Budget({ ...submissionBudget().allowance, ...less });
  await expect(listArchive(saved('a.tgz', tgzOf(FILES)), 'a.tgz', budget)).rejects.toThrow(reason);
});

test('running out of time is not blamed on the archive', async () => {
  const budget = new Budget({ ...submissionBudget().allowance, seconds: 0 });
  const error = await listArchive(saved('a.tar', tarOf(FILES)), 'a.tar', budget).catch((each) => each);
  expect(error).toBeInstanceOf(UsageError);
  expect(error).not.toBeInstanceOf(ArchiveError);
  expect(error.message).toBe('a.tar could not be unpacked on this machine: it took more than 0 s');
});

test('an archive beside a program stays as it is', async () => {
  const beside = async (files) =>
    Object.keys(await withUnpacked(scratch({ ...files, 'b.rar': rar5Of({ 'B.java': '' }) }), tree)).sort();
  expect(await beside({ 'main.go': '' })).toEqual(['b.rar', 'main.go']);
  expect(await beside({ 'c.zip': await zipOf({ 'C.java': '' }) })).toEqual(['b.rar', 'c/C.java']);
  expect(await beside({ 'c.zip': await zipOf({ 'report.pdf': '' }) })).toEqual(['b/B.java', 'c/report.pdf']);
  expect(await beside({ 'node_modules/x/i.js': '' })).toEqual(['b/B.java', 'node_modules/x/i.js']);
});
