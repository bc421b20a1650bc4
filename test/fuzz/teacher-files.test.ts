/** What a teacher hands over: settings, tables, downloads, tests and saved cases. */

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UsageError } from '../../harness/base/errors.ts';
import { packagePath } from '../../harness/base/package.ts';
import { loadCorpus, saveEntry } from '../../harness/cases/corpus/store.ts';
import { readTests } from '../../harness/cases/given-tests.ts';
import { findTestFiles } from '../../harness/cases/test-files.ts';
import { openDownload } from '../../harness/class/download/download.ts';
import { withHandedIn } from '../../harness/class/download/files.ts';
import { sortByStudent } from '../../harness/class/download/students.ts';
import { readAdjustments } from '../../harness/class/gradebook/adjustments.ts';
import { readRoster } from '../../harness/class/gradebook/roster.ts';
import { readNumber } from '../../harness/class/gradebook/table.ts';
import { readWorksheet } from '../../harness/class/gradebook/worksheet.ts';
import { defaultSettings, readSettings } from '../../harness/model/settings.ts';
import { ArchiveError } from '../../harness/programs/archives/listing.ts';
import { nameReader } from '../../harness/programs/archives/names.ts';
import { withUnpacked } from '../../harness/programs/archives/unpack.ts';
import { GAMES } from '../../properties/games.ts';
import { packedBy7Zip, rar4Of, rar5Of, tarOf } from '../support/archives.ts';
import { noClues } from '../support/class.ts';
import { damagedBytes, damagedText } from '../support/damage.ts';
import { scratch } from '../support/scratch.ts';
import { zipOf } from '../support/zip.ts';
import { fuzz, orRefusal, RUNS, withoutHang } from './support.ts';

/** Reads damaged content from a file. Any error has to be one for the user, and to name that file. */
async function fuzzFile(name, contents, read) {
  const path = join(scratch(), name);
  let refused = 0;
  await fuzz(contents, async (content) => {
    writeFileSync(path, content);
    await read(path).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      expect(error.message).toMatch(/\.(json|yaml|yml|csv|zip)\b/);
      refused++;
    });
  });
  expect(refused).toBeGreaterThan(0);
}

const WORKSHEET =
  'Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 11,"A, B",,"10,00",-\n';

test.each([
  ['s.yaml', readFileSync(packagePath('examples/class/settings.yaml'), 'utf8'), readSettings],
  ['s.json', '{"cases": 5, "weights": {"kill": 2}, "tasks": ["play"], "strict": true}', readSettings],
  ['roster.csv', 'id,name\n1,"A, B"\n2,C\n', readRoster],
  [
    'adjustments.csv',
    'id;points;reason\n1;-2,5;"Late"\n',
    (path) => readAdjustments(path, [{ id: '1', name: 'A', aliases: [] }]),
  ],
  ['worksheet.csv', WORKSHEET, readWorksheet],
])('a damaged %s', (name, text, read) =>
  fuzzFile(name, fc.oneof(damagedText([text]), damagedBytes(Buffer.from(text))), read),
);

/** Each student's outcome: the reason for a refusal, or the sizes of the files that came out. */
async function unpackClass(path) {
  const download = await openDownload(path, { paths: [], isResults: () => false }, noClues());
  const outcomes = [];
  try {
    for (const entry of download.handIns) {
      await withHandedIn(entry.items, async ({ reason, folder, files }) => {
        outcomes.push(reason ?? files.map((file) => statSync(join(folder, file)).size));
      });
    }
    return outcomes;
  } finally {
    download.close();
  }
}

const SOURCE = 'class Main {}';
const classZip = async () =>
  zipOf({ 'a_1_2_Main.java': SOURCE, 'b_3_4_work.zip': await zipOf({ 'src/Main.java': SOURCE }) });

test('a damaged zip of a class gives a student whole files, or the cause', async () => {
  const reasons = [];
  await fuzzFile('class.zip', damagedBytes(await classZip()), async (path) => {
    for (const outcome of await unpackClass(path)) {
      if (typeof outcome === 'string') reasons.push(outcome);
      // A zip whose name was damaged is left closed, and is larger.
      else for (const size of outcome) expect(size).toBeGreaterThanOrEqual(SOURCE.length);
    }
  });
  expect(reasons).not.toEqual([]);
  for (const reason of reasons) expect(reason).toMatch(/^Refused: .|. cannot be read: ./s);
});

test('a damaged zip of a submission', async () =>
  fuzzFile('class.zip', damagedBytes(await classZip()), (path) => withUnpacked(path, async () => {})));

test.each([
  ['a.rar', rar4Of],
  ['b.rar', rar5Of],
  ['c.7z', (files) => packedBy7Zip('7z', files)],
  ['d.tgz', (files) => gzipSync(tarOf(files))],
])('a damaged %s is blamed, or gives nothing but what was packed', async (name, make) => {
  const path = join(scratch(), name);
  const texts = async (folder) => readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const check = async (bytes) => {
    writeFileSync(path, bytes);
    const found = await withUnpacked(path, texts).catch((error) => {
      expect(error).toBeInstanceOf(ArchiveError);
      return [];
    });
    for (const text of found) expect(text).toBe(SOURCE);
  };
  // Each run starts processes.
  await fuzz(damagedBytes(await make({ 'A.java': SOURCE, 'B.java': SOURCE })), check, RUNS / 25);
});

test('damaged Gradescope metadata', () => {
  const text = "submission_1:\n  :submitters:\n  - :name: A\n    :sid: '01'\n";
  return fuzzFile('submission_metadata.yml', damagedText([text]), (path) => {
    writeFileSync(join(path, '../submission_1'), '');
    return unpackClass(join(path, '..'));
  });
});

test('damaged corpus notes cost that entry and no more', async () => {
  const [game] = GAMES;
  const root = scratch();
  const notes = (
    await saveEntry(game, root, { input: game.examples[0], answer: '' }, { origin: 'added' })
  ).replace(/in$/, 'json');
  await fuzz(damagedText([readFileSync(notes, 'utf8')]), async (text) => {
    writeFileSync(notes, text);
    const { entries, damaged } = await loadCorpus(game, [root]);
    expect([...entries.map(({ path }) => path), ...damaged]).toEqual([expect.stringContaining(root)]);
  });
});

test("a damaged name in a site's download gives its file to one student, or is refused", () => {
  const names = [
    'A B_12_assignsubmission_file_Main.java',
    'ab_LATE_1_2_Main-1.java',
    'anon_x1_3_a.zip',
    'lab_1_2_3_a.py',
    'submission_7',
    '_3_assignsubmission_file',
    'HW 1_a_b_attempt_2026-10-14-12-00-00_a.py',
    '12-34 - A B - Oct 14, 2026 905 PM - a.py',
  ];
  const named = damagedText(names).filter((name) => /^[^.]/.test(name));
  return fuzz(named, async (name) => {
    const open = async () => Readable.from([]);
    const sorted = await orRefusal(
      () => sortByStudent([{ path: [name], kind: 'file', open }], noClues()),
      name,
    );
    const some = expect.stringMatching(/./s);
    const isReceipt = /\d{4}(-\d\d){5}(\.txt)?$/.test(name);
    if (sorted)
      expect(sorted.handIns).toMatchObject([{ id: some, name: some, items: isReceipt ? [] : [{ open }] }]);
  });
});

test('a folder of tests with damaged names and contents is paired and read, or refused by its path', () => {
  const [game] = GAMES;
  const root = join(scratch(), 'tests');
  const names = ['1.in', '1.ans', 'input2.txt', 'output2.txt', 'input/3.txt', 'output/3.txt', '04', '04.a'];
  const name = fc
    .oneof(fc.constantFrom(...names), damagedText(names))
    .filter((path) => path.length < 99 && path.isWellFormed() && !/\0|\.\.|\/\.?$|^\.?$/.test(path));
  const content = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...game.examples) },
    damagedText(game.examples),
  );
  const folders = fc
    .array(fc.tuple(name, content), { maxLength: 6 })
    .filter((files) =>
      files.every(([one]) => files.every(([other]) => !join(root, other).startsWith(join(root, one, '/')))),
    );
  return fuzz(folders, async (files) => {
    rmSync(root, { recursive: true, force: true });
    for (const [path, text] of files) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    const paths = files.map(([path]) => join(root, path));
    for (const given of [root, ...paths.slice(0, 1)]) {
      for (const { inputPath, answerPath } of (await orRefusal(() => findTestFiles(given), root)) ?? []) {
        expect(paths).toEqual(expect.arrayContaining([inputPath, answerPath ?? inputPath]));
        expect(answerPath).not.toBe(inputPath);
      }
      await orRefusal(() => readTests(game, given, defaultSettings()), root);
    }
  });
});

test('a cell of a million digits, and a name of a million letters, are read without a hang', () =>
  withoutHang(() => {
    expect(readNumber(`${'1'.repeat(1e6)}x`)).toBeUndefined();
    const long = Buffer.from(`\xff ${'a'.repeat(1e6)}`, 'latin1');
    expect(nameReader([long])(long)).toMatch(/ a{9}/);
  }));
