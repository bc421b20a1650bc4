/** From a site's download to the file that it imports. */

import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { classroom, RIGHT } from '../../support/class.ts';
import { antlion } from '../../support/cli.ts';

const ONE = ['--cases', 1, '--seed', 1];
const GROUPS = `Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 12,sample-01,No submission,Team B,,20.00,-
Participant 13,sample-02,Submitted,Team: A,,20.00,-
Participant 14,sample-03,Submitted,Team: A,,20.00,-
`;

async function graded(uploads, table, flag, ...more) {
  const files = Object.fromEntries(uploads.map((name) => [`class/${name}`, RIGHT]));
  const room = classroom({ ...files, 't.csv': table });
  return { room, ...(await room.grade(...ONE, flag, room.at('t.csv'), ...more)) };
}

test("a Moodle group's grade goes to its members, who may appeal, and a regrade says what to tick", async () => {
  const { room, stderr } = await graded(['Team A_12_assignsubmission_file/main.cjs'], GROUPS, '--worksheet');
  expect(stderr).toBe('2 students from Moodle, 1 case of Insects, seed 1\n');
  expect(room.read('moodle.csv')).toBe(`\ufeff${GROUPS.replaceAll('A,,', 'A,20.00,')}`);
  expect((await antlion(['appeal', room.at('out'), '14'])).stdout).toContain('The replay gives the same');
  expect((await room.grade('--regrade')).stderr).toContain('tick "Allow updating records');
});

test('groups are found in a worksheet of any language', async () => {
  const table = GROUPS.replace(/.*/, 'a,b,c,d,e,f,g');
  const { room, stderr } = await graded(['Team A_12_assignsubmission_file/main.cjs'], table, '--worksheet');
  expect(room.results().submissions.map(({ id }) => id)).toEqual(['13', '14']);
  expect(stderr).toContain('"e" was taken for the grade, and "f" for its maximum');
});

test.each([
  ['Team C_12_assignsubmission_file/a.cjs', GROUPS, '--worksheet', 'neither this participant nor a group'],
  [
    'Team A_12_assignsubmission_file/a.cjs',
    'id,name\n12,sample-01',
    '--roster',
    'but Team A in the download',
  ],
  ['Team A_12_assignsubmission_file/a.cjs', GROUPS.replace('Team B', 'Team-A'), '--worksheet', 'two groups'],
  ['a_12_900_a.cjs', GROUPS, '--worksheet', 'the download is from Canvas'],
  [
    'a_12_900_a.cjs',
    'Student,ID,Insects (1),Insects (2)\nPoints Possible,,5,5\nA,12',
    '--roster',
    'which column',
  ],
])('%s stops the run (%#)', async (upload, table, flag, cause) => {
  expect(await graded([upload], table, flag)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});

test('under blind marking a participant has no other name', async () => {
  const blind =
    'Identifier,Status,Grade,Maximum Grade\nParticipant 12,Submitted,,20\nParticipant 13,No submission,,20';
  const { room } = await graded(['Participant_12_assignsubmission_file/a.cjs'], blind, '--roster');
  expect(room.results().submissions.map(({ name }) => name)).toEqual(['Participant', '13']);
});

const GRADEBOOK = `Student,ID,SIS Login ID,Section,HW 3 (76),HW 4 (77),Current Score
,,,,Manual Posting,,
    Points Possible,,,,10.00,20.00,(read only)
"Sample, A",1,a,S,9,,90
"Sample, B",2,b,S,9,EX,90
"Sample, C",3,c,S,9,,90
"Sample, D",4,d,S,9,15,90
"Sample, E",5,e,S,9,ex,90
`;
const canvas = async (uploads, ...more) => {
  const { room, stderr } = await graded(uploads, GRADEBOOK, '--roster', ...more);
  return {
    stderr,
    rows: room
      .read('canvas.csv')
      .trim()
      .replace(/"Sample, \w",/g, '')
      .split('\n'),
  };
};

test("canvas.csv is scaled, and writes over no excuse and no grade of the teacher's own", async () => {
  const { rows, stderr } = await canvas(
    ['samplea_1_900_a.cjs', 'samplee_5_901_a.cjs'],
    '--assignment',
    'HW 4',
  );
  expect(rows).toEqual([
    'Student,ID,Section,HW 4 (77)',
    'Points Possible,,,20',
    '1,,20',
    '2,,EX',
    '3,,0',
    '5,,EX',
  ]);
  expect(stderr).toMatch(/have a grade in Canvas.*: 4\n.*excused.*: 5\n/);
});

test("canvas.csv gives no 0 that Canvas could pass on to a student's group", async () => {
  const { rows, stderr } = await canvas(['group_9_3_900_a.cjs'], '--assignment', 'hw 4 (77)');
  expect(rows.slice(2)).toEqual(['2,,EX', '3,,20', '5,,EX']);
  expect(stderr).toMatch(/may be members of a group.*: 1, 4\n/);
});

test("canvas.csv has Canvas's id for a folder named by login, and says when it makes a new assignment", async () => {
  const { rows, stderr } = await canvas(['c/a.cjs', 'd/a.cjs']);
  expect(rows).toContain('3,,100');
  expect(stderr).toContain('--assignment takes one of "HW 3 (76)", "HW 4 (77)"');
});

test('an anonymous download gives nobody on the roster a 0', async () => {
  const { rows, stderr } = await canvas(['anon_aB3x9_900_a.cjs']);
  expect(rows.slice(2)).toEqual(['anon,aB3x9,,100']);
  expect(stderr).toContain('Canvas cannot import canvas.csv');
});

test('--encoding is remembered, and needs no regrade', async () => {
  const { room, stderr } = await graded(['a.cjs'], iconv.encode('a,Żó', 'windows-1250'), '--roster');
  expect(stderr).toContain('t.csv: not Unicode');
  await room.grade('--encoding', 'windows-1250');
  expect((await room.grade('--json')).json()).toMatchObject({ submissions: [{ name: 'Żó' }], warnings: [] });
  expect(await room.grade('--encoding', 'polish')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not an encoding'),
  });
});
