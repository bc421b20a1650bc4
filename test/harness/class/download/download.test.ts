import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDownload } from '../../../../harness/class/download/download.ts';
import { withHandedIn } from '../../../../harness/class/download/files.ts';
import { noClues } from '../../../support/class.ts';
import { scratch } from '../../../support/scratch.ts';
import { zipOf } from '../../../support/zip.ts';

async function read(path, paths = [], known = {}) {
  const warnings = [];
  const clues = { ...noClues(warnings), ...known };
  const { handIns, site, close } = await openDownload(path, { paths, isResults: () => false }, clues);
  const [students, contents] = [[], []];
  for (const { id, name, late, items } of handIns) {
    const { files, reason, content } = await withHandedIn(items, async (handedIn) => handedIn);
    students.push([id, name, late, files ?? reason]);
    contents.push(content);
  }
  close();
  return { site: site?.name ?? null, students, contents, warnings };
}

const named = (...names) => Object.fromEntries(names.map((name) => [name, 'x']));
const readZip = async (files) => read(join(scratch({ 'class.zip': await zipOf(files) }), 'class.zip'));

/** A zip and the same files in a folder must read alike. */
async function readBoth(files) {
  const zipped = await readZip(files);
  expect(await read(scratch(files))).toEqual(zipped);
  return zipped;
}

test('Moodle, with and without folders', async () => {
  const { site, students } = await readBoth({
    ...named(
      'Образец 1_11_assignsubmission_file/Main.java',
      'Образец 1_11_assignsubmission_onlinetext/onlinetext.html',
      'Sample B_2_assignsubmission_file_/src/Main.java',
      'Sample C_13_assignsubmission_file_my_1_2_main.py',
      'Default group_assignsubmission_file/report.pdf',
    ),
    'Sample D_14_assignsubmission_file/work.zip': await zipOf({
      'w/in.zip': await zipOf(named('main.JAVA')),
    }),
  });
  expect(site).toBe('Moodle');
  expect(students).toEqual([
    ['2', 'Sample B', false, ['src/Main.java']],
    ['11', 'Образец 1', false, ['Main.java', 'onlinetext.html']],
    ['13', 'Sample C', false, ['my_1_2_main.py']],
    ['14', 'Sample D', false, ['main.JAVA']],
    ['Default group', 'Default group', false, ['report.pdf']],
  ]);
});

test('Canvas', async () => {
  const { site, students, warnings } = await readBoth(
    named(
      'sample_a_LATE_4211_98765_Main-1.java',
      'sample_a_LATE_4211_98766_Board-0f8fad5b-d9cb-469f-a165-70867728950e.java',
      'sampleb_7_1_task-1.py',
      'sampleb_7_2_task-2.py',
      'samplec_8_text.html',
      'LATE_anon_aB3x9_55_hw_1_2_main.c',
      'notes.txt',
    ),
  );
  expect(site).toBe('Canvas');
  expect(students).toEqual([
    ['7', 'sampleb', false, ['task-1.py', 'task-2.py']],
    ['8', 'samplec', false, ['text.html']],
    ['4211', 'sample_a', true, ['Board.java', 'Main.java']],
    ['aB3x9', 'anon', true, ['hw_1_2_main.c']],
  ]);
  expect(warnings).toEqual(['notes.txt was skipped: it is no Canvas submission']);
});

test('Gradescope, with a group and a folder that the metadata leaves out', async () => {
  const metadata = `---
submission_1:
  :submitters:
  - {":name": Sample A, ":sid": 007, ":email": a@example.org}
  - {":name": Sample B, ":sid": null}
  :created_at: 2026-01-01 10:00:00.000000000 Z
...
submission_3:
  :submitters: []
...
`;
  const { students } = await readBoth({
    ...named('assignment_5_export/submission_1/Main.java', 'assignment_5_export/submission_20/Main.java'),
    'assignment_5_export/submission_metadata.yml': metadata,
  });
  expect(students.map(([id, name]) => `${id} ${name}`)).toEqual([
    '1-2 Sample B',
    '007 Sample A',
    '20 submission_20',
  ]);
  const broken = { 'submission_1/a.py': '', 'submission_metadata.yml': '- a' };
  await expect(readZip(broken)).rejects.toThrow('submission_metadata.yml: it does not list submissions');
});

test('clones and loose files, in a wrapper', async () => {
  const names = [
    'hw-a/.git/HEAD',
    'hw-a/Main.java',
    'b.py',
    'b.pdf',
    'c.pdf',
    'd.js',
    'd.py',
    'README.md',
    '.DS_Store',
  ];
  const { site, students } = await readBoth(named(...names.map((name) => `hw-submissions/${name}`)));
  expect(site).toBeNull();
  expect(students.map(([id, , , files]) => [id, ...files].join(' '))).toEqual([
    'b b.pdf b.py',
    'c c.pdf',
    'd.js d.js',
    'd.py d.py',
    'hw-a Main.java',
  ]);
});

test.each([[['a/Main.java', 'a/Board.java']], [['a/src/App.java']], [['a/solution.py']]])(
  'a class of one is not taken for a wrapper: %s',
  async (names) => expect((await readBoth(named(...names))).students.map(([id]) => id)).toEqual(['a']),
);

test('a bad entry costs only its own student', async () => {
  const { students, warnings } = await readZip(named('a/Main.java', 'b/../../x.java', '../y.java', 'c.zip'));
  expect(students.map((student) => student[3])).toEqual([
    ['Main.java'],
    'Refused: ../../x.java points outside the archive.',
    'c.zip cannot be read: not a zip, or cut short.',
  ]);
  expect(warnings).toEqual(['refused ../y.java: it points outside the archive']);
});

test("a student's link is not followed, and the teacher's own files are no students", async () => {
  const folder = scratch(named('a/Main.java', 'roster.csv', 'out/results/index.html'));
  mkdirSync(join(folder, 'b'));
  symlinkSync(join(folder, 'a/Main.java'), join(folder, 'b/Main.java'));
  const { students } = await read(folder, [join(folder, 'roster.csv'), join(folder, 'out/results')]);
  expect(students).toEqual([
    ['a', 'a', false, ['Main.java']],
    ['b', 'b', false, []],
  ]);
});

test('content is told by names and bytes', async () => {
  const files = { 'a/m.py': '1', 'b/m.py': '1', 'b/.DS_Store': '', 'c/m.py': '2', 'd/n.py': '1' };
  const { contents } = await readBoth(files);
  expect(contents.map((content) => contents.indexOf(content))).toEqual([0, 0, 2, 3]);
});

test.each([
  [['A_1_assignsubmission_file/m.py', 'b_1_2_m.py'], 'two submissions have the id 1'],
  [['A_1_assignsubmission_file/m.py', 'B_1_assignsubmission_file/m.py'], 'the id 1 under two names'],
  [['group_1_101_m.py', 'lab_1_102_m.py'], 'the id 1 under two names'],
  [['lab_1_101_m.py', 'lab_1_102_m.py'], 'uploads of one student'],
  [['group_1_41_900_m.py', 'group_2_42_901_m.py'], 'Canvas user 1 or 41'],
  [
    ['A_x_attempt_2026-01-01-00-00-00_m.py', 'B_y_attempt_2026-01-01-00-00-00_m.py'],
    'more than one assignment',
  ],
  [['1-9 - A - 3 xyz 2026 1200 - m.py', '1-9 - A - 4 juin 2026 1200 - m.py'], 'which upload is the last'],
])('%j stops the run', (names, cause) => expect(read(scratch(named(...names)))).rejects.toThrow(cause));

const owners = async (names, known) =>
  (await read(scratch(named(...names)), [], known)).students.map(([id, , , files]) => `${id} ${files}`);

test.each([
  ['one id under two names', ['group_1_41_900_m.py', 'lab_1_42_901_m.py'], {}, ['41 m.py', '42 m.py']],
  ['a repeated attachment', ['group_1_41_900_a.py', 'group_1_41_901_b.py'], {}, ['41 a.py,b.py']],
  ['a sibling', ['a_41_900_7_m.py', 'a_41_901_b.py'], {}, ['41 7_m.py,b.py']],
  ['LATE', ['group_1_LATE_41_900_7_m.py'], {}, ['41 7_m.py']],
  [
    'the roster',
    ['group_1_41_900_m.py', 'b_42_901_7_m.py'],
    { enrolled: new Set(['41', '42']) },
    ['41 m.py', '42 7_m.py'],
  ],
  ['earlier results', ['b_42_901_7_m.py'], { graded: new Map([['42', 'b']]) }, ['42 7_m.py']],
  [
    'other attachments',
    ['g_1_41_9000_m.py', 'b_42_9001_7_m.py', 'c_43_9002_m.py'],
    {},
    ['41 m.py', '42 7_m.py', '43 m.py'],
  ],
  ['a download with names', ['anon_smith_41_900_m.py', 'b_42_901_m.py'], {}, ['41 m.py', '42 m.py']],
])('a Canvas name with two readings is settled by %s', async (_, names, known, wanted) => {
  expect(await owners(names, known)).toEqual(wanted);
});

test.each([
  [{ 'main.c': '#include "lab-4.h"', 'lab-4.h': '' }, 'lab-4.h main.c'],
  [{ 'main-1.c': '#include "lab-4.h"', 'lab-4-1.h': '' }, 'lab-4.h main.c'],
  [{ 'main.js': "require('./part-1')", 'part-1.js': '' }, 'main.js part-1.js'],
  [{ 'main-1.js': "require('./game.lib.js')", 'game-1.lib.js': '' }, 'game.lib.js main.js'],
  [{ 'main.py': 'import board', 'board-12.py': '' }, 'board.py main.py'],
  [{ 'a-1.py': 'import board', 'a-2.py': '', 'board-1.py': '' }, 'a-1.py a-2.py board.py'],
  [{ 'Main.java': 'size-1', 'size-1.java': '' }, 'Main.java size.java'],
  [{ 'run-2.pl': '' }, 'run-2.pl'],
])("Canvas's %j are named %s", async (files, wanted) => {
  const uploads = Object.entries(files).map(([name, text], at) => [`a_1_${at + 2}_${name}`, text]);
  const { students } = await read(scratch(Object.fromEntries(uploads)), [], { command: 'perl run-2.pl' });
  expect(students[0][3].join(' ')).toBe(wanted);
});

test('Blackboard gives the last attempt, and its receipts part the title from the user name', async () => {
  const attempt = (user, day) => `HW_1_${user}_attempt_2026-10-${day}-12-00-00`;
  const files = named(
    `${attempt('s_7', 14)}_old.py`,
    `${attempt('s_7', 15)}_new_1_2.py`,
    `${attempt('s_8', 14)}_m.py`,
  );
  const receipts = {
    [`${attempt('s_7', 15)}.txt`]: 'Name: Sample A (s_7)\n',
    [`${attempt('s_8', 16)}.txt`]: '',
  };
  expect(await readBoth({ ...files, ...receipts })).toMatchObject({
    site: 'Blackboard',
    students: [
      ['s_7', 'Sample A', false, ['new_1_2.py']],
      ['s_8', 's_8', false, []],
    ],
    warnings: ['the last attempt of s_8 has no files, though an earlier one has'],
  });
  expect((await readBoth(files)).warnings[0]).toContain('the title was taken to be "HW_1_s"');
  expect(await owners(Object.keys(files), { enrolled: new Set(['s_8']) })).toEqual([
    's_7 new_1_2.py',
    's_8 m.py',
  ]);
});

test("Brightspace's uploads add up, unless the last is an archive", async () => {
  const { site, students, warnings } = await readBoth({
    ...named(
      'index.html',
      '1-9 - Sample-A One - Oct 14, 2026 905 AM - a - b.py',
      '1-9 - Sample-A One - Oct 14, 2026 1200 PM - c.py',
      '2-9 - Sample B - 30 September, 2026 2359/old.py',
    ),
    '2-9 - Sample B - 1 October, 2026 0001/work.zip': await zipOf(named('new.py')),
  });
  expect([site, students, warnings]).toEqual([
    'Brightspace',
    [
      ['1', 'Sample-A One', false, ['a - b.py', 'c.py']],
      ['2', 'Sample B', false, ['new.py']],
    ],
    [expect.stringMatching(/put together.*: 1$/)],
  ]);
});

test('what is no class is said so', async () => {
  await expect(read(scratch())).rejects.toThrow('holds no submissions');
  await expect(read(join(scratch(), 'gone'))).rejects.toThrow('no such file or folder');
  expect((await read(scratch(named('all.zip')))).warnings[0]).toContain('if it is the whole class');
});
