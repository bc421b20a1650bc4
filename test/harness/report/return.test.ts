import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { annotated } from '../../../harness/report/return/annotate.ts';
import { openPage } from '../../support/browser.ts';
import { classroom, LAST_TIE_WINS, RIGHT } from '../../support/class.ts';
import { shell } from '../../support/guide.ts';
import { scratch } from '../../support/scratch.ts';
import { canvasOwner, moodleOwner, worksheetOf } from '../../support/sites.ts';
import { testWith } from '../../support/tools.ts';
import { unzipped, zipOf } from '../../support/zip.ts';

const QUICK = ['--cases', 1, '--seed', 1];
const SEEDED = { seed: 1, numRuns: 12 };
const ODD = ['', '~', 'anon', 'Łukasz', "o'", '李', '<b>', 'link', '7', 'a b'];
/** Each has a word that no other has, in its name and in its program. */
const classes = fc
  .array(fc.record({ odd: fc.constantFrom(...ODD), way: fc.nat(5), late: fc.boolean() }), {
    minLength: 2,
    maxLength: 7,
  })
  .map((all) => all.map((each, at) => ({ ...each, id: String(4100 + at), word: `sample${'abcdefg'[at]}x` })));
const othersNamedIn = (text, own, all) => all.filter(({ word }) => word !== own.word && text.includes(word));

test('Moodle reads each file back to its student, and it names no other', async () => {
  await fc.assert(
    fc.asyncProperty(classes, async (students) => {
      const files = students.map(({ odd, word, id, way }) => [
        `class/${odd}${word}_${id}_assignsubmission_${['file/', 'file_/', 'file_', 'onlinetext/'][way % 4]}main.txt`,
        word,
      ]);
      const room = classroom(Object.fromEntries(files));
      expect((await room.grade(...QUICK)).stdout).toMatch(
        /To publish on Moodle:.*moodle\.csv.*moodle-feedback\.zip/s,
      );
      const pages = Object.entries(await unzipped(room.at('out/moodle-feedback.zip')));
      expect(pages.map(([path]) => moodleOwner(path)).sort()).toEqual(students.map(({ id }) => id));
      for (const [path, page] of pages) {
        const own = students.find(({ id }) => id === moodleOwner(path));
        expect([String(page).includes(own.word), othersNamedIn(String(page), own, students)]).toEqual([
          true,
          [],
        ]);
      }
    }),
    SEEDED,
  );
});

test("Canvas reads each file back to an attachment of its student's, and it holds their source alone", async () => {
  const FILES = ['main.h', 'linked.h', 'my_link.h', '5_6.h', 'main-1.h', 'a b.h'];
  await fc.assert(
    fc.asyncProperty(classes, fc.boolean(), async (students, anonymous) => {
      const user = ({ id }) => (anonymous ? `k${id}` : id);
      const files = students.map((each) => {
        const { odd, word, id, way, late } = each;
        const mark = late ? 'LATE_' : '';
        const start = anonymous
          ? `${mark}anon_`
          : `${odd.toLowerCase().replace(/[^\p{L}\d]/gu, '')}_${word}${way === 1 ? '_7' : ''}_${mark}`;
        return [`class/${start}${user(each)}_9${id}_${FILES[way]}`, `int ${word};\n`];
      });
      const room = classroom({
        ...Object.fromEntries(files),
        'roster.csv': students.map(({ id }) => `${id}\n`).join(''),
      });
      const { stdout, stderr } = await room.grade(...QUICK, '--roster', room.at('roster.csv'));
      expect(stdout, stderr).toMatch(/To publish on Canvas:.*canvas\.csv.*canvas-feedback\.zip/s);
      const returned = Object.entries(await unzipped(room.at('out/canvas-feedback.zip')));
      expect(returned.map(([path]) => canvasOwner(path, ['7']))).toEqual(
        students.map((each) => ({ user: user(each), attachment: `9${each.id}` })),
      );
      for (const [at, [, text]] of returned.entries()) {
        expect(String(text)).toMatch(new RegExp(`^(//.*\n)+\nint ${students[at].word};\n$`));
        expect(othersNamedIn(String(text), students[at], students)).toEqual([]);
      }
    }),
    SEEDED,
  );
});

test("a group gets one page under its own number, with no member's name or adjustment; comments join the teacher's", async () => {
  const rows = [
    [1, 'sample ann', { group: 'Team 7', comment: 'Good start. Automatic check: old.' }],
    [2, 'sample bob', { group: 'Team 7' }],
    [3, 'sample cyd', { group: 'Default group' }],
  ];
  const room = classroom({
    'class/Team 7_55_assignsubmission_file/main.cjs': LAST_TIE_WINS,
    'class/Default group__assignsubmission_file/main.cjs': RIGHT,
    'sheet.csv': worksheetOf(rows),
    'own.csv': '1,-5,Absent <twice>\n',
  });
  const tables = ['--worksheet', room.at('sheet.csv'), '--adjustments', room.at('own.csv')];
  const { stderr } = await room.grade('--cases', 100, '--seed', 1, ...tables);
  expect(stderr).toMatch(/takes no feedback file.*: 3\n/);
  const [[path, page], ...others] = Object.entries(await unzipped(room.at('out/moodle-feedback.zip')));
  expect([moodleOwner(path), others, room.results().copies]).toEqual(['55', [], []]);
  expect(String(page)).toContain('Team 7');
  expect(String(page)).not.toMatch(/sample (ann|bob|cyd)|Absent|127\.0\.0\.1|localhost/);
  expect(room.read('moodle.csv')).toMatch(
    /,Good start\. Automatic check: wrong answer\. Broken rules: [\w-]+\. Adjusted: Absent &#60;twice&#62;\. Your feedback file explains it\.\n/,
  );
  await room.grade('--feedback', 'verdict');
  expect(room.read('moodle.csv')).not.toContain('Broken');
});

test('on Canvas, the marked source goes back, an archive gets an archive, and a level withholds the same as on a page', async () => {
  const room = classroom({
    'class/a_1_11_notes.txt': 'notes',
    'class/a_1_12_main.cjs': LAST_TIE_WINS,
    'class/b_2_13_work.zip': await zipOf({ 'main.cjs': RIGHT }),
    'class/c_3_14_report.pdf': '%PDF',
  });
  const returned = () => unzipped(room.at('out/canvas-feedback.zip'));
  const { stderr } = await room.grade('--cases', 100, '--seed', 987654, '--locate');
  expect(stderr).toMatch(/takes no feedback file.*: 3\n/);
  const files = await returned();
  expect(Object.keys(files)).toEqual(['a_1_12_main.cjs', 'b_2_13_work.zip']);
  expect(String(files['a_1_12_main.cjs'])).toMatch(
    /\/\/ +Board\n.*\/\/ >>> Failure 1, line \d+: A small edit here mends it\.\n[^\n]*sum >= most/s,
  );
  expect(String(files['a_1_12_main.cjs'])).not.toMatch(/987654|This edit mends it/);
  writeFileSync(room.at('inner.zip'), files['b_2_13_work.zip']);
  expect(Object.keys(await unzipped(room.at('inner.zip')))).toEqual(['feedback.html', 'feedback.txt']);
  await room.grade('--locate', '--feedback', 'rule');
  const text = String((await returned())['a_1_12_main.cjs']);
  expect([/Broken rule \S+: \w/.test(text), /\/\/ +(Board|>>>)/.test(text)]).toEqual([true, false]);
});

const HOSTILE = 'a \\u000a }\nends in \\\ntrigraph ??/\n*/ \u2028 ) \r ) coding: rot13\n"""\n';
const everyLine = (file) => [1, 2, 3, 4].map((line) => ({ lines: [{ file, line, evidence: 'coverage' }] }));

for (const [tool, name, text, command] of [
  ['python', 'a.py', '#!/usr/bin/env python3\nprint("""o\nk""".replace("\\n", \\\n""))\n', 'python3 a.py'],
  [
    'gcc',
    'a.c',
    '#include <stdio.h>\n#define SAY \\\n  puts("ok")\nint main(void) { SAY; }\n',
    'gcc -trigraphs a.c && ./a.out',
  ],
  [
    'java',
    'A.java',
    'class A { public static void main(String[] a) {\n System.out.println("""\n ok"""); /* a\n b */ } }\n',
    'java A.java',
  ],
  ['python', 'a.js', 'console.log(`o\nk`.replace("\\n", ""));\n', 'node a.js'],
])
  testWith(tool)(`${name} does what it did, whatever its feedback says`, async () => {
    const source = await annotated({ name, text }, HOSTILE, everyLine(name));
    expect(source).toContain('>>> Failure');
    expect(shell(command, scratch({ [name]: source })).said).toBe('ok\n');
  });

testWith('chromium')(
  "a student's page steps through its case by itself, and leads to no loopback address",
  async () => {
    const room = classroom({
      'class/a/main.cjs': RIGHT.replace('return output;', "return output.split('\\n')[0];"),
    });
    await room.grade('--cases', 100, '--seed', 1, '--play-url', 'http://localhost:8000/');
    expect(room.read('students/a.html')).not.toMatch(/127\.0\.0\.1|localhost/);
    const { page, problems, requests } = await openPage(pathToFileURL(room.at('out/students/a.html')));
    await page.getByText('Step by step').click();
    const shown = page.locator('.steps ol > li:visible');
    const first = await shown.innerText();
    await page.getByRole('button', { name: 'Next' }).click();
    expect(await page.locator('.steps output').innerText()).toMatch(/^Step 2 of \d+$/);
    expect([await shown.locator('svg').count(), (await shown.innerText()) === first]).toEqual([1, false]);
    expect([problems, requests.length]).toEqual([[], 1]);
  },
);

test('copies are those that differ only in spacing, comments, file names and starter code, and cost nothing', async () => {
  const starter = 'function helper() { return 1; }\n';
  const room = classroom({
    'starter/helper.js': starter,
    'class/a/main.cjs': RIGHT,
    'class/a/helper.js': `// mine\n${starter}`,
    'class/b/other.cjs.txt': `/* my own work */\n${RIGHT.replaceAll('\n', ' \r\n\r\n')}`,
    'class/c/main.cjs': RIGHT.replace('sum > most', 'most < sum'),
    'class/p/a.py': 'for x in (1,\n  2):\n  y = x\n  print(y)\n',
    'class/q/a.py': 'for x in (1, 2):\n\ty = x\n\n\tprint(y)  # mine\n',
    'class/r/a.py': 'for x in (1, 2):\n  y = x\nprint(y)\n',
    'class/d/helper.js': starter,
    'class/e/helper.js': starter,
  });
  await room.grade(...QUICK);
  const before = room.results();
  expect(before.copies.map(({ ids }) => ids)).toEqual([
    ['p', 'q'],
    ['d', 'e'],
  ]);
  const { stdout } = await room.grade('--starter', room.at('starter'));
  expect(room.results()).toMatchObject({
    copies: [{ ids: ['a', 'b'] }, { ids: ['p', 'q'] }],
    submissions: before.submissions,
  });
  expect(stdout).toContain('touches no grade:\n  a, b\n');
  expect(room.read('index.html')).toContain('2 submissions share all their');
  expect(readdirSync(room.at('out/tidied-sources'), { recursive: true }).sort()).toEqual([
    'a',
    'a/main.cjs',
    'b',
    'b/other.cjs',
    'c',
    'c/main.cjs',
    ...['p', 'q', 'r'].flatMap((id) => [id, `${id}/a.py`]),
  ]);
  expect(readFileSync(room.at('out/tidied-sources/b/other.cjs'), 'utf8')).not.toContain('\r');
  expect(existsSync(room.at('out/moodle-feedback.zip'))).toBe(false);
});
