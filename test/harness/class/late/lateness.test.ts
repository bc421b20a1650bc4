import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UsageError } from '../../../../harness/base/errors.ts';
import { readExtensions } from '../../../../harness/class/late/extensions.ts';
import { classroom, LAST_TIE_WINS, RIGHT } from '../../../support/class.ts';
import { antlion } from '../../../support/cli.ts';
import { damagedText } from '../../../support/damage.ts';
import { shell } from '../../../support/guide.ts';
import { worksheetOf } from '../../../support/sites.ts';
import { testWith } from '../../../support/tools.ts';

const QUICK = ['--cases', 5, '--seed', 1];
const TEN_A_DAY = ['--late-per-day', '10%'];
const standing = (room) =>
  Object.fromEntries(room.results().submissions.map(({ id, points, late }) => [id, late ? -points : points]));

function moodleClass(rows, files = {}) {
  const uploads = rows.map(([id, name]) => [`class/${name}_${id}_assignsubmission_file/main.cjs`, RIGHT]);
  const room = classroom({ ...Object.fromEntries(uploads), 'sheet.csv': worksheetOf(rows), ...files });
  return { ...room, grade: (...args) => room.grade(...QUICK, '--worksheet', room.at('sheet.csv'), ...args) };
}

const lateBy = (span, at) => ({ status: `Submitted for grading - ${span} late`, at });

test("Moodle's own mark is lateness, which costs nothing until a share is set, and then shows its reason", async () => {
  const room = moodleClass(
    [
      [1, 'sample a'],
      [2, 'sample b', lateBy('2 days')],
      [3, 'sample c', lateBy('10 mins 3 secs')],
      [4, 'sample d', lateBy('9 days 1 hour')],
      [5, 'sample e', lateBy('2 days 3 hours')],
    ],
    { 'more.csv': 'id,extension\n5,2 days\n', 'own.csv': 'id,points,reason\n1,-12.5%,No comments\n' },
  );
  await room.grade();
  // Late is shown as negative.
  expect(standing(room)).toEqual({ 1: 100, 2: -100, 3: -100, 4: -100, 5: -100 });
  expect((await room.grade(...TEN_A_DAY)).stderr).toContain('late.perDay: not set -> 0.1');

  const more = ['--grace', '15 minutes', '--late-cap', '50%', '--extensions', room.at('more.csv')];
  const { stdout } = await room.grade(
    ...TEN_A_DAY,
    ...more,
    '--adjustments',
    room.at('own.csv'),
    '--regrade',
  );
  expect(stdout).toContain('0 judged in this run');
  expect(standing(room)).toEqual({ 1: 87.5, 2: -80, 3: 100, 4: -50, 5: -90 });
  const reason = '9 days 45 minutes late: 10% of full marks for each of 10 days begun, and at most 50%';
  for (const name of ['students/4.html', 'grades.csv', 'moodle.csv'])
    expect(room.read(name)).toContain(reason);
  await room.grade();
  expect(standing(room)[4]).toBe(-50);
});

test("with a deadline, the worksheet's times count, and so does an extension that Moodle granted", async () => {
  const extended = 'Submitted for grading - Extension granted until: Friday, 16 October 2026, 6:00 PM';
  const room = moodleClass([
    [1, 'sample a', { at: 'Wednesday, 14 October 2026, 11:59 PM' }],
    [2, 'sample b', { at: 'Thursday, 15 October 2026, 12:00 AM' }],
    [3, 'sample c', { at: 'Friday, 16 October 2026, 5:00 PM', status: extended }],
    [4, 'sample d', { at: 'some day', status: 'Submitted - 3 moons' }],
  ]);
  const { stderr } = await room.grade(...TEN_A_DAY, '--deadline', '2026-10-14 23:59 +09:00');
  expect(standing(room)).toEqual({ 1: 100, 2: -90, 3: 100, 4: 100 });
  expect(stderr).toContain('due by 2026-10-14 23:59:59 +09:00, 10% a day');
  expect(stderr).toMatch(/on time by Moodle.*: 2\n/);
  expect(stderr).toMatch(/cannot be read, so these count as on time.*: 4\n/);
});

test('Canvas gives a mark and no amount, and says so', async () => {
  const names = ['a_1_11', 'b_LATE_2_12', 'c_LATE_3_13'];
  const room = classroom({
    ...Object.fromEntries(names.map((name) => [`class/${name}_main.cjs`, RIGHT])),
    'times.csv': 'id,submitted\n3,2026-10-17 08:00\n',
  });
  const terms = [...QUICK, ...TEN_A_DAY, '--deadline', '2026-10-14', '--extensions', room.at('times.csv')];
  expect((await room.grade(...terms)).stderr).toMatch(
    /does not say by how much, so one day is charged.*: 2\n/,
  );
  expect(standing(room)).toEqual({ 1: 100, 2: -90, 3: -70 });
  expect((await room.grade('--grace', '1h', '--regrade')).stderr).toMatch(/nothing is charged.*: 2\n/);
  expect(standing(room)[2]).toBe(-100);
});

test.each([
  ['Blackboard', { 'Lab_ann_attempt_2026-10-15-12-00-01_main.cjs': RIGHT }, -80],
  ['Brightspace', { '12-34 - Sample One - Oct 15, 2026 1200 PM - main.cjs': RIGHT }, -90],
  [
    'Gradescope',
    {
      'submission_5/main.cjs': RIGHT,
      'submission_metadata.yml':
        'submission_5:\n  :submitters:\n  - :name: Sample\n  :created_at: 2026-10-14 09:30:00.000000000 Z\n',
    },
    100,
  ],
])("%s's time is held against the deadline", async (_, files, points) => {
  const room = classroom(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${name}`, text])),
  );
  expect((await room.grade(...QUICK, ...TEN_A_DAY)).stderr).toContain('give --deadline');
  await room.grade('--deadline', '2026-10-14 12:00:00 +02:00', '--regrade');
  expect(Object.values(standing(room))).toEqual([points]);
});

testWith('git')(
  'of a clone, the last commit in time is graded, and nothing in its settings runs',
  async () => {
    const room = classroom({
      'class/a/main.cjs': '',
      'class/b/main.cjs': '',
      'class/c/main.cjs': RIGHT,
      'class/d/main.cjs': '',
    });
    function commit(who, text, time) {
      writeFileSync(room.at('class', who, 'main.cjs'), text);
      const script = 'git init -q && git add . && git -c commit.gpgsign=false commit -qm work';
      expect(
        shell(script, room.at('class', who), { GIT_COMMITTER_DATE: `2026-10-${time}:00+00:00` }).status,
      ).toBe(0);
    }
    commit('a', RIGHT, '14T11:00');
    commit('a', 'syntax error', '14T13:00');
    commit('b', RIGHT, '15T13:00');
    commit('d', LAST_TIE_WINS, '14T11:00');
    writeFileSync(room.at('class/d/.git/HEAD'), 'ref: refs/heads/gone\n');
    const planted = room.at('planted');
    writeFileSync(planted, `#!/bin/sh\ntouch "${room.at('ran')}"\ncat\n`);
    chmodSync(planted, 0o755);
    const keys = ['core.fsmonitor', 'core.pager', 'filter.own.smudge', 'diff.own.textconv', 'gpg.program'];
    const settings = keys.map((key) => `git config ${key} "$PLANTED"`).join(' && ');
    const attributes = "echo '* filter=own diff=own' > .git/info/attributes && git gc -q";
    shell(`mkdir -p .git/info && ${attributes} && ${settings}`, room.at('class/a'), { PLANTED: planted });

    const { code, stderr } = await room.grade(...QUICK, '--deadline', '2026-10-14 12:00Z');
    expect([code, standing(room)]).toEqual([2, { a: 100, b: -0, c: 100 }]);
    expect(stderr).toMatch(/d was not graded: .*its history cannot be read/);
    expect(stderr).toMatch(/commits after their deadline.*: a\n/);
    expect(stderr).toMatch(/nothing says when these handed in.*: c\n/);
    expect(room.read('students/a.html')).toContain('The deadline leaves out 1 later commit.');
    expect(room.read('students/b.html')).toContain('No commit was made by 2026-10-14 12:00:59 +00:00.');
    for (const id of ['a', 'b']) expect((await antlion(['appeal', room.at('out'), id])).code).toBe(0);
    await room.grade(...TEN_A_DAY, '--regrade');
    expect(standing(room)).toMatchObject({ a: 100, b: -80 });
    expect(existsSync(room.at('ran'))).toBe(false);
    // The planted settings do run for a git that reads them.
    shell('git status', room.at('class/a'));
    expect(existsSync(room.at('ran'))).toBe(true);
  },
);

test.each([
  [['--deadline', '10/11/2026'], 'Give a date and a time'],
  [['--grace', '15'], 'Give a span of time with its unit'],
  [['--late-per-day', '10'], 'Give a percentage'],
  [['--extensions', 'id,extension\na,soon\n'], 'table.csv:2: "soon" is no extension'],
  [['--extensions', 'a,2026-10-16\n'], 'table.csv:1: a date has to be held against the deadline'],
  [['--extensions', 'id,extension\nz,1 day\n'], 'table.csv:2: no student has the id "z"'],
  [['--extensions', 'a,10/11/2026 12:00\n'], 'it is not clear which is the month'],
  [['--extensions', 'a,1 day\na,2 days\n'], 'table.csv:2: a has an earlier row'],
  [['--extensions', 'id,extension\na,\n'], 'table.csv:2: it has nothing under a column "extension"'],
  [['--extensions', 'id,submitted\na,noon\n'], 'table.csv:2: "noon" is no time'],
])('%j is refused before anything is judged', async ([flag, value], message) => {
  const room = classroom({ 'class/a/main.cjs': RIGHT, 'table.csv': value });
  const { code, stderr } = await room.grade(flag, flag === '--extensions' ? room.at('table.csv') : value);
  expect([code, existsSync(room.at('out/results.json'))]).toEqual([2, false]);
  expect(stderr).toContain(message);
});

test('a class list with extensions for a few gives the others none', async () => {
  const room = classroom({ 'table.csv': 'id,name,extension\na,A,\nb,B,2 days\nz,Z,\n' });
  const members = ['a', 'b'].map((id) => ({ id, name: id, aliases: [] }));
  expect([...(await readExtensions(room.at('table.csv'), members))]).toEqual([['b', { by: 172_800_000 }]]);
});

test('a damaged table of extensions is read, or refused by its line', async () => {
  const room = classroom({});
  const members = ['a', 'b'].map((id) => ({ id, name: id, aliases: [] }));
  const table = 'id,extension,submitted\na,2 days,\nb,2026-10-16 23:59,2026-10-15 10:00\n';
  await fc.assert(
    fc.asyncProperty(damagedText([table]), async (text) => {
      writeFileSync(room.at('table.csv'), text);
      const read = await readExtensions(room.at('table.csv'), members, { wall: 0, offset: 0 }).catch(
        (error) => error,
      );
      if (read instanceof UsageError) expect(read.message).toMatch(/table\.csv:\d+: /);
      else
        for (const { by, until, submitted } of read.values()) expect(by ?? until ?? submitted).toBeDefined();
    }),
    { seed: 1, numRuns: 200 },
  );
});
