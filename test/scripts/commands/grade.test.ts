import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { classResultsSchema } from '../../../harness/class/grading/results.ts';
import { ALWAYS, classroom, LAST_TIE_WINS, RIGHT } from '../../support/class.ts';
import { antlion } from '../../support/cli.ts';
import { zipOf } from '../../support/zip.ts';

const FEW = ['--cases', 20, '--seed', 3];
const verdicts = (results) => results.submissions.map(({ id, verdict }) => `${id} ${verdict}`);
const NO_CODE = { 'class/a.pdf': '%PDF', 'class/b.pdf': '%PDF-2' };

test('a Moodle download becomes grades, pages and a filled worksheet', async () => {
  const folder = (name, id) => `${name}_${id}_assignsubmission_file`;
  const room = classroom({
    class: await zipOf({
      [`${folder('=Sample A', 1)}/work.zip`]: await zipOf({ 'project/main.cjs': `${RIGHT}\neval('');` }),
      [`${folder('Sample B', 2)}/main.cjs`]: LAST_TIE_WINS,
      [`${folder('Sample C', 3)}/report.pdf`]: '%PDF',
      [`${folder('Sample D', 4)}/work.zip`]: 'cut short',
    }),
    'course/settings.yaml':
      'points: 10\nroster: roster.csv\nadjustments: more.csv\nrubric: {forbidden: {weight: 0.25, text: [eval]}}',
    'course/roster.csv': 'id,name\n1,\n2,\n3,\n4,\n5,Sample E\n',
    'course/more.csv': '1,0.5,bonus\n3,-1,late\n',
    'sheet.csv': 'Identifier,Full name,Grade,Maximum Grade\nParticipant 1,A,,100.00\n',
    'wrong.cjs': LAST_TIE_WINS,
  });
  const given = ['--settings', room.at('course/settings.yaml'), '--worksheet', room.at('sheet.csv')];
  const { code, stdout, stderr } = await room.grade(...FEW, ...given, '--assignment', 'HW 4');
  expect(stderr).toContain('5 students from Moodle, 20 cases of Insects, seed 3');
  expect([code, stdout]).toEqual([0, expect.stringContaining(room.at('out/index.html'))]);

  const results = classResultsSchema.parse(room.results());
  const [right, wrong, , broken, absent] = results.submissions;
  expect(verdicts(results)).toEqual([
    '1 accepted',
    '2 wrong-answer',
    ...[3, 4, 5].map((id) => `${id} no-submission`),
  ]);
  expect(results.submissions.map(({ points }) => points)).toEqual([
    8,
    expect.closeTo(2.5 + 7.5 * wrong.score, 1),
    0,
    0,
    0,
  ]);
  expect(right.rubric[0].findings).toMatchObject([{ file: 'main.cjs', line: RIGHT.split('\n').length + 1 }]);
  expect([broken.messages, absent.handedIn]).toEqual([
    expect.stringContaining('work.zip cannot be read'),
    false,
  ]);
  expect(results.versions).toHaveProperty('node');
  expect(wrong).toMatchObject(
    (await antlion(['check', room.at('wrong.cjs'), ...FEW, ...ALWAYS, '--json'])).json(),
  );

  expect(parse(room.read('grades.csv'), { columns: true })[0]).toMatchObject({
    name: "'=Sample A",
    points: '8',
  });
  expect(room.read('canvas.csv')).toMatch(
    /^Student,ID,Section,HW 4\nPoints Possible,,,10\n'=Sample A,1,,8\n/,
  );
  expect(room.read('moodle.csv')).toContain('Participant 1,A,80.00,100.00');
  expect(room.read('junit.xml').match(/<testsuite /g)).toHaveLength(5);
  expect(room.read(right.page)).toContain('bonus');

  const before = room.read('results.json');
  expect((await room.grade('--json', '--jobs', 1)).json()).toMatchObject({ judged: 0, changes: [] });
  expect(room.read('results.json')).toBe(before);
  await room.grade('--no-worksheet');
  expect(existsSync(room.at('out/moodle.csv'))).toBe(false);
});

test('terms are frozen, only new work is run, and a regrade says what changed', async () => {
  const room = classroom({
    'class/a/main.cjs': RIGHT,
    'class/b/main.cjs': LAST_TIE_WINS,
    'class/c/main.cjs': LAST_TIE_WINS,
    'more.csv': 'b,1,bonus',
    'weights.yaml': 'cases: 20\nslowCases: 20\npoints: 50',
  });
  const grade = async (...args) => (await room.grade('--json', ...args)).json();
  const { seed, judged } = await grade('--cases', 20, '--adjustments', room.at('more.csv'));
  expect(judged).toBe(2);

  const before = room.read('results.json');
  const refused = await room.grade('--time-limit', 5, '--seed', seed + 1);
  expect(refused.code).toBe(2);
  expect(refused.stderr).toMatch(/seed: \d+ -> \d+\n {2}timeLimit: 2 -> 5\n.*--regrade/);
  expect(room.read('results.json')).toBe(before);

  writeFileSync(room.at('class/c/main.cjs'), `${RIGHT}\n`);
  rmSync(room.at('class/a'), { recursive: true });
  const late = await grade();
  expect(late).toMatchObject({ seed, judged: 1, changes: [{ id: 'c', after: 100 }] });
  expect(late.changes[0].reasons).toContain('other files were handed in');
  expect(late.warnings).toEqual(['graded before, but no longer in the class: a']);

  const { stdout } = await room.grade('--regrade', '--settings', room.at('weights.yaml'));
  expect(stdout).toMatch(/0 judged in this run.*c: 100 -> 50\n +full marks: 100 -> 50/s);
  expect(room.read('regrade.csv')).toContain('c,c,100,50,');
  expect(room.results().submissions[0].adjustments).toEqual([{ points: 1, reason: 'bonus' }]);
  expect(await grade('--regrade')).toMatchObject({ seed, judged: 2, changes: [] });
});

test('given tests are frozen too, and a regrade on others names the rule', async () => {
  const room = classroom({
    'class/a.cjs': LAST_TIE_WINS,
    'plain/1.in': '4\n1\n1\nRed Ant 1 1\n1 1 2\n',
    'tie/1.in': '4\n1\n1\nRed Ant 1 1\n1 2 3\n',
  });
  await room.grade('--tests', room.at('plain'));
  expect((await room.grade('--tests', room.at('tie'))).stderr).toContain('other cases');
  rmSync(room.at('plain'), { recursive: true });
  expect(verdicts((await room.grade('--json')).json())).toEqual(['a accepted']);
  const { stdout } = await room.grade('--regrade', '--tests', room.at('tie'));
  expect(stdout).toMatch(/verdict: accepted -> wrong-answer\n +now breaks /);
  expect((await room.grade('--regrade', '--no-tests', ...FEW, '--json')).json().cases).toBe(20);
});

test('an appeal is replayed on the same files, and writes nothing', async () => {
  const room = classroom({ 'class/a.cjs': LAST_TIE_WINS, ...NO_CODE });
  const appeal = (...args) => antlion(['appeal', room.at('out'), ...args]);
  expect((await appeal('a')).stderr).toContain('not a results folder');
  await room.grade(...FEW);
  renameSync(room.at('class'), room.at('moved'));
  const moved = ['--class', room.at('moved')];
  expect(await appeal('a', ...moved)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('gives the same'),
  });
  expect((await appeal('z', ...moved)).stderr).toContain('no student with the id "z"');

  const results = room.results();
  Object.assign(results.submissions[1], { verdict: 'accepted' });
  const forged = JSON.stringify({ ...results, versions: { antlion: '0.0.0' } });
  writeFileSync(room.at('out/results.json'), forged);
  const differing = await appeal('b', ...moved, '--json');
  expect([differing.code, differing.json().differences]).toEqual([1, ['verdict: accepted -> no-submission']]);
  expect(differing.stderr).toContain('antlion was 0.0.0');
  expect(room.read('results.json')).toBe(forged);

  writeFileSync(room.at('moved/a.cjs'), RIGHT);
  expect((await appeal('a', ...moved)).stderr).toContain('no longer holds the files');
});

test('a case that most of the class fails is warned of, and its mistake is saved once', async () => {
  const room = classroom(Object.fromEntries([...'abc'].map((id) => [`class/${id}/main.cjs`, LAST_TIE_WINS])));
  const { stderr } = await room.grade(...FEW, '--corpus', room.at('class/corpus'));
  expect(stderr).toContain('3 of 3 programs fail one case');
  expect(readdirSync(room.at('class/corpus/insects')).filter((name) => name.endsWith('.in'))).toHaveLength(1);
});

test('the results may lie in the class folder, but never over the files of the teacher', async () => {
  const room = classroom({ ...NO_CODE, 'mine/index.html': 'mine' });
  const into = (out, ...args) =>
    antlion(['grade', room.at('class'), '--out', room.at(out), ...ALWAYS, ...FEW, ...args]);
  for (const out of ['class/x/results', 'class/x/results', 'class/x/second']) {
    expect((await into(out, '--json')).json().submissions.map(({ id }) => id)).toEqual(['a', 'b']);
  }
  expect((await into('class')).stderr).toContain('a folder of their own');
  expect((await into('mine')).stderr).toContain('index.html: grading would overwrite it');
  expect((await into('mine/index.html')).stderr).toContain('is not a folder');
  expect((await into('new', '--worksheet', room.at('new/moodle.csv'))).stderr).toContain(
    'would overwrite it',
  );
});

test('ids that differ only in case or script get pages of their own', async () => {
  const room = classroom({ class: await zipOf({ 'a.pdf': '', 'A.pdf': '', 'я.pdf': '', '#?.pdf': '' }) });
  await room.grade(...FEW);
  const pages = room.results().submissions.map(({ page }) => page.toLowerCase());
  expect(new Set(pages.filter((page) => encodeURI(page) === page && !/[#?]/.test(page))).size).toBe(4);
});

test('damaged saved files are judged again or refused, never believed', async () => {
  const room = classroom(NO_CODE);
  await room.grade(...FEW);
  const before = room.read('results.json');
  for (const name of readdirSync(room.at('out/frozen/verdicts')))
    writeFileSync(room.at('out/frozen/verdicts', name), '{');
  writeFileSync(room.at('out/results.json'), '{');
  expect((await room.grade()).stderr).toContain('cannot be compared with');
  expect(room.read('results.json')).toBe(before);
  const cases = readdirSync(room.at('out/frozen')).find((name) => name.startsWith('cases-'));
  writeFileSync(room.at('out/frozen', cases), room.read(`frozen/${cases}`).replace('North', 'South'));
  expect((await room.grade()).stderr).toContain('the frozen cases were changed');
});

test("the rubric command's files are frozen", async () => {
  const room = classroom({
    'class/a.cjs': RIGHT,
    'settings.yaml': 'cases: 1\nrubric: {command: {weight: 0.5, run: $RUBRIC/lint, files: [lint]}}',
    lint: '#!/bin/sh\nexit 3',
  });
  const settings = ['--settings', room.at('settings.yaml')];
  expect((await room.grade(...settings)).stderr).toContain('may itself be broken');
  writeFileSync(room.at('lint'), '#!/bin/sh\nexit 0');
  mkdirSync(room.at('class/b'));
  writeFileSync(room.at('class/b/main.cjs'), RIGHT);
  expect((await room.grade('--json')).json().submissions.map(({ points }) => points)).toEqual([50, 50]);
  expect((await room.grade(...settings)).stderr).toContain('other files for the rubric command');
  expect((await room.grade(...settings, '--regrade')).stdout).toContain('a: 50 -> 100');
});

test("a later release's results are refused, and left as they are", async () => {
  const room = classroom(NO_CODE);
  await room.grade(...FEW);
  const later = room.read('results.json').replace('"schema": 1', '"schema": 2');
  writeFileSync(room.at('out/results.json'), later);
  expect(await room.grade()).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/results\.json:2: .*newer Antlion/),
  });
  expect(room.read('results.json')).toBe(later);
});

test('--play-url is remembered, and needs no regrade', async () => {
  const room = classroom({ 'class/a.cjs': 'console.log(1);' });
  await room.grade(...FEW);
  expect((await room.grade('--play-url', 'course.example')).stderr).toContain('begins with https://');
  expect((await room.grade('--play-url', 'https://course.example/play/', '--json')).json().judged).toBe(0);
  await room.grade();
  for (const page of ['index.html', 'students/a.html'])
    expect(room.read(page)).toContain('href="https://course.example/play/#v=1');
});

test('Node has one version, whether or not a submission ran on it', async () => {
  const room = classroom({ 'class/a.cjs': 'console.log(1);', 'class/b.pdf': '%PDF' });
  const { versions, warnings } = (await room.grade(...FEW, '--json')).json();
  expect([versions.node, warnings]).toEqual([process.versions.node, []]);
});

test('a folder without any program is warned of, and a results folder is no class', async () => {
  const room = classroom(NO_CODE);
  expect((await room.grade(...FEW)).stderr).toContain('warning: no program was found in any submission');
  expect(await antlion(['grade', room.at('out'), '--out', room.at('again'), ...ALWAYS])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('holds results, not submissions'),
  });
});
