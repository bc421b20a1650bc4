import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDownload, withHandedIn } from '../../../../harness/class/download/download.ts';
import { scratch } from '../../../support/scratch.ts';
import { zipOf } from '../../../support/zip.ts';

async function read(path, paths = []) {
  const { entries, site, warnings, close } = await openDownload(path, { paths, isResults: () => false });
  const [students, contents] = [[], []];
  for (const entry of entries) {
    const { files, reason, content } = await withHandedIn(entry, async (handedIn) => handedIn);
    students.push([entry.id, entry.name, entry.late, files ?? reason]);
    contents.push(content);
  }
  close();
  return { site, students, contents, warnings };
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

test('two students never share an id', async () => {
  const { students, warnings } = await readBoth(named('A_1_assignsubmission_file/m.py', 'b_1_2_m.py'));
  expect(students.map(([id]) => id).sort()).toEqual(['1', '1~2']);
  expect(warnings).toHaveLength(1);
});

test('what is no class is said so', async () => {
  await expect(read(scratch())).rejects.toThrow('holds no submissions');
  await expect(read(join(scratch(), 'gone'))).rejects.toThrow('no such file or folder');
  expect((await read(scratch(named('all.zip')))).warnings[0]).toContain('if it is the whole class');
});
