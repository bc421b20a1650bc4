import { expect, test } from 'vitest';
import { hazardNote } from '../../../harness/model/hazard-note.ts';
import { defaultSettings, FEEDBACK_LEVELS } from '../../../harness/model/settings.ts';
import { gradescopeResults } from '../../../harness/report/gradescope.ts';
import { junitXml } from '../../../harness/report/junit.ts';
import { classPage } from '../../../harness/report/pages/class-page.ts';
import { studentPage } from '../../../harness/report/pages/student-page.ts';
import { checkText } from '../../../harness/report/text/check.ts';
import { classroom } from '../../support/class.ts';
import { wordsOf } from '../../support/pages.ts';
import { testWith } from '../../support/tools.ts';
import { at, classReport, edit, failure, game, located, result, submission } from './fixtures.ts';

const BARE = { style: '', script: '' };
const ASSETS = { student: BARE, teacher: BARE };

const terminal = (each, more) => checkText(game, result([each], more), { colour: false });
const junit = (each, more) => junitXml(game, [{ name: 'a', result: result([each], more) }]);
const teacher = (submissions, more) => classPage(game, classReport(submissions, more), ASSETS);
const page = (each, feedback = 'board', more = {}) =>
  studentPage(game, classReport([], { feedback }), submission(1, [each], more), ASSETS);
const gradescope = (each, feedback) =>
  JSON.stringify(gradescopeResults(game, submission(1, [each]), { ...defaultSettings(), feedback }));
const everywhere = (each, more) => [
  terminal(each, more),
  junit(each, more),
  page(each, 'repair', more),
  gradescope(each, 'repair'),
  teacher([submission(1, [each], more)]),
];

test('the terminal marks the line in its source, and then gives the edit', () => {
  expect(terminal(located())).toContain(`
  Source
    src/Main.java:10 - A small edit here mends it.
       9 | int ownSource;
    > 10 | if (seen >= most)
      11 |     most = seen;
    src/Main.java:11 - Less likely.

  This edit mends it: change src/Main.java:10
    - seen >= most
    + seen >= secretEdit
`);
});

test('lines that lie close together are marked in one excerpt, and only in their own file', () => {
  const lines = [at(11, 'coverage'), at(9, 'coverage', 'B.java'), at(9, 'coverage')];
  expect(terminal(located({ lines, repair: null }))).toContain(`
    src/Main.java:11 - Look here first. This is a guess from what the failing cases run, and may be wrong.
    src/Main.java:9 - Look here last.
    >  9 | int ownSource;
      10 | if (seen >= most)
    > 11 |     most = seen;
    B.java:9 - Then look here.

✗`);
});

test.each([
  [{ before: '', after: 'break;' }, 'add after src/Main.java:10\n      if (seen >= most)\n    + break;\n'],
  [{ line: 11, before: '', after: '\n\tk += 1' }, '\n          most = seen;\n    + k += 1\n'],
  [{ line: 99, before: '', after: 'break;' }, 'add after src/Main.java:99\n    + break;\n'],
  [{ after: '' }, 'remove from src/Main.java:10\n    - seen >= most\n\n'],
  [{ before: 'if (a)\n\t\tb;\n\tc;', after: 'c;' }, '- if (a)\n    -     b;\n    - c;\n    + c;\n'],
  [
    { line: 11, before: 'most = seen;', after: '\n\tmost = seen;' },
    '-     most = seen;\n    + most = seen;\n',
  ],
  [{ before: '"\u0410nt"', after: '"Ant"' }, '- "<U+0410>nt"\n    + "Ant"\n'],
  [{ before: `${'a '.repeat(5000)}< b`, after: `${'a '.repeat(5000)}<= b` }, `+ …${' a'.repeat(59)} <= b\n`],
  [{ before: 'a;\n'.repeat(5000), after: '' }, '- … 4,976 lines left out\n'],
])('the edit %# can be read', (change, shown) => {
  expect(terminal(located({ repair: edit(change) }))).toContain(shown);
});

const CLAIMS = ['mends it', 'Look here first', 'crashed here', 'sanitizer reports', 'Source'];

test.each([
  ['a repair', located(), ['mends it', 'Source']],
  ['a ranking', located({ lines: [at(10, 'coverage')], repair: null }), ['Look here first', 'Source']],
  [
    'a crash',
    failure({ verdict: 'runtime-error', lines: [at(10, 'crash'), at(3, 'coverage')], repair: null }),
    ['crashed here', 'Source'],
  ],
  ['a hazard', failure({ sanitizer: at(10), lines: [at(10, 'crash')] }), ['sanitizer reports', 'Source']],
  ['flat evidence', failure({ lines: [], repair: null }), []],
  ['a result of an earlier release', failure(), []],
])('every report says no more of %s than is known', (_name, each, claims) => {
  for (const report of everywhere(each))
    expect(CLAIMS.filter((claim) => report.includes(claim))).toEqual(claims);
});

test.each(FEEDBACK_LEVELS)('at the level %s, nothing for a student depends on what is withheld', (level) => {
  const showsLine = ['board', 'repair'].includes(level);
  for (const report of [page, gradescope]) {
    const shown = report(located(), level);
    for (const part of ['src/Main.java:10', 'ownSource']) expect(shown.includes(part)).toBe(showsLine);
    expect(shown.includes('secretEdit')).toBe(level === 'repair');
    expect(shown === report(located({ repair: null }), level)).toBe(level !== 'repair');
    expect(shown === report(failure(), level)).toBe(!showsLine);
  }
  const own = teacher([submission(1, [located()])], { feedback: level });
  for (const part of ['ownSource', 'secretEdit']) expect(own).toContain(part);
});

test('edits that mend it only together are shown as that, and withheld as one is', () => {
  const jointRepair = [edit(), edit({ line: 11, kind: 'variable', before: 'seen', after: 'other' })];
  const joint = located({ lines: [at(10, 'repair'), at(11, 'repair')], repair: null, jointRepair });
  for (const report of everywhere(joint)) {
    expect(report).toContain('Edit 2 of 2 that together mend it: change src/Main.java:11');
    expect(report).not.toMatch(/mends it/);
  }
  expect(page(joint)).toContain('mends a part of it');
  expect(page(joint)).not.toMatch(/secretEdit|together/);
});

test('the class is grouped by the kind of edit, and each edit is listed once', () => {
  const added = located({ repair: edit({ kind: 'missing-statement', before: '', after: 'break;' }) });
  const ranked = located({ lines: [at(77, 'coverage')], repair: null, input: '4\na longer board\n' });
  const html = teacher([
    submission(1, [located(), added, { ...added, rule: 'grazing' }]),
    submission(2, [added]),
    submission(3, [ranked]),
  ]);
  const [addition, change] = [
    'add after src/Main.java:10 if (seen &gt;= most) + break;',
    'change src/Main.java:10 − seen',
  ];
  const edits = wordsOf(html.slice(html.indexOf('id="edits"'), html.indexOf('id="students"')));
  expect(edits).toContain(
    `2 students A statement added sample-1 ${addition} sample-2 ${addition} 1 student A bound moved by one sample-1 ${change}`,
  );
  expect(edits).not.toContain('sample-3');
  expect(wordsOf(html)).toContain('Lines bumping src/Main.java:77 Look here first.');
  expect(teacher([submission(3, [ranked])])).not.toContain('Edits');
});

test('a failure that only the guided search found is told apart from the cases that passed', () => {
  const rules = [{ id: 'bumping', weight: 1, earned: 0, cases: 50, passed: 50, status: 'broken' }];
  const reports = everywhere(failure({ guided: true }), { guided: 2000, rules });
  for (const report of reports) expect(report).toContain('None of the usual cases broke this rule');
  const [text, xml, own, , all] = reports;
  expect(text).toContain('(Toy, java, 100 cases, 2,000 guided runs, seed 424242)');
  expect(xml).toContain('<property name="guided" value="2000"/>');
  expect(own).toContain('ran on 100 cases and 2,000 guided runs, and did not pass');
  expect(all).toContain('Right on 50 of 50 cases, but the guided search found one that breaks it');
  for (const report of everywhere(failure(), { guided: 0 })) expect(report).not.toMatch(/guided/i);
});

test("a sanitizer's note quotes its input only to a student who may see cases", () => {
  const notes = ['se"cr\\et\u2028\n', 'secret'.repeat(99)].map((input) => hazardNote(game, input, 'slips'));
  const shown = (feedback) => [
    page(failure(), feedback, { notes }),
    JSON.stringify(gradescopeResults(game, submission(1, [], { notes }), { ...defaultSettings(), feedback })),
  ];
  for (const report of shown('board-only')) expect(report).toContain('secret');
  for (const report of shown('rule'))
    expect(report.match(/On one input the answer is right/g)).toHaveLength(2);
});

testWith('python')('a real repair reaches the pages, and a student only when the teacher asks', async () => {
  const {
    at: path,
    grade,
    read,
  } = classroom({
    'sum/assignment.yaml': 'solution: s.py\ninput: |\n  n\n  a[n]\nvalues: { n: 1..6, a: 1..20 }\n',
    'sum/s.py':
      'input()\nprint(sum(i + 1 for i, secret in enumerate(input().split()) if int(secret) % 2 == 0))\n',
    'class/ann/w.py.txt':
      '\ufeffinput()\r\ntotal = 0\r\nk = 1\r\nfor x in map(int, input().split()):\r\n\tif x % 2 == 0:\r\n\t\ttotal += k\r\nprint(total)',
  });
  const terms = ['--game', path('sum'), '--cases', 40, '--seed', 1, '--no-guided', '--locate'];
  const EDIT = '<td>    total += k</td></tr><tr class="good"><th scope="row">+</th><td>k += 1</td>';
  await grade(...terms);
  expect(read('index.html')).toContain(EDIT);
  expect(wordsOf(read('students/ann.html'))).toMatch(
    /w\.py\.txt:6 A small edit here mends it.* ▶ 6 total \+= k/,
  );
  expect(read('students/ann.html')).not.toMatch(/k \+= 1|secret/);
  expect((await grade(...terms, '--feedback', 'repair', '--json')).json().judged).toBe(0);
  expect(read('students/ann.html')).toContain(EDIT);
  expect(read('students/ann.html')).not.toContain('secret');
});
