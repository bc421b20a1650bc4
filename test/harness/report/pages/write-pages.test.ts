import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultSettings } from '../../../../harness/model/settings.ts';
import { writeClassPages } from '../../../../harness/report/pages/write-pages.ts';
import { wordsOf } from '../../../support/pages.ts';
import { scratch } from '../../../support/scratch.ts';
import { classReport, failure, game, lenientGame, mixedClass, submission } from '../fixtures.ts';

async function pages(report, folder = scratch()) {
  await writeClassPages(folder, game, report);
  return (name) =>
    readFileSync(join(folder, name === 'index' ? 'index.html' : `students/${name}.html`), 'utf8');
}

test("a student's page is the same whoever else is in the class, and links to no other report", async () => {
  const others = {
    warnings: ['sample-1 handed in twice'],
    ungraded: [{ id: '9', name: 'sample-9', late: false, fault: 'x' }],
  };
  const together = await pages(classReport(mixedClass, others));
  for (const each of mixedClass) {
    expect(together(each.id)).toBe((await pages(classReport([each])))(each.id));
    expect(together(each.id)).not.toMatch(/href="(?!data:)|424242/);
  }
});

const RULE = ['bumping', 'A walker stops at a foe.'];
const BOARD = ['secret-board', '<svg', 'shies away', 'It should go East.', 'North', 'base64', 'echoed-input'];

test.each([
  ['verdict', [], [...RULE, ...BOARD, 'corner']],
  ['rule', RULE, BOARD],
  ['board-only', [...RULE, ...BOARD], []],
  ['board', [...RULE, ...BOARD], []],
  ['repair', [...RULE, ...BOARD], []],
])(
  'feedback "%s" holds in the source of the page, and the teacher sees everything',
  async (feedback, shown, hidden) => {
    const page = await pages(
      classReport([submission(1, [failure({ messages: 'echoed-input' })])], { feedback }),
    );
    for (const part of ['wrong answer', ...shown]) expect(page(7001)).toContain(part);
    for (const part of hidden) expect(page(7001)).not.toContain(part);
    for (const part of [...RULE, ...BOARD, '#v=1']) expect(page('index')).toContain(part);
  },
);

test('rubric findings, adjustments, notes and compiler messages reach both readers', async () => {
  const page = await pages(classReport(mixedClass));
  const parts = {
    7010: ['src/Main.java:12 Uses @SuppressWarnings.', 'No class Board.', 'Two days late.', '−5'],
    7002: ['Reads src/input.txt.', 'late'],
    7004: ['; expected'],
  };
  for (const [id, words] of Object.entries(parts)) {
    for (const part of words) for (const name of [id, 'index']) expect(wordsOf(page(name))).toContain(part);
  }
  expect(wordsOf(page(7010))).toMatch(/answers 80 of 80 .* 10 of 20 .* −5 Grade 85 of 100/);
});

test('the class page counts, groups and warns', async () => {
  const doubtfulCases = [{ input: '4\nodd\n', expected: 'Red\n', rule: 'grazing', failed: 4, ran: 5 }];
  const ungraded = [{ id: '9', name: '', late: false, fault: 'the disk broke' }];
  const words = wordsOf(
    (await pages(classReport(mixedClass, { doubtfulCases, ungraded, warnings: ['Look here.'] })))('index'),
  );
  for (const part of [
    'Handed in 6 of 7 Accepted 2 of 6 Median grade 25 of 100 Mean grade 42 of 100',
    '2 students: from 0 to under 10',
    '1 student: from 80 to under 90',
    '1 student: full marks',
    '2 students A walker shies away from foes.',
    'no diagnosis, so the causes may differ',
    'The assignment may be at fault',
    '4 of 5 programs fail the same case',
    '1 student could not be graded',
    'Look here.',
    'bumping lost by 2 grazing lost by 1',
    'sample-2 ✗ ✓ sample-3 ✗ ✗ sample-4 – –',
    'A corner is skipped. Who sample-2 1',
    'Not tested, unless you pin it',
  ]) {
    expect(words).toContain(part);
  }
});

test('a pinned point has no split, and an empty class has a page', async () => {
  const settings = { ...defaultSettings(), readings: { corner: 'no' } };
  const html = (await pages(classReport([], { settings })))('index');
  expect(wordsOf(html)).toContain('Pinned to no for everyone');
  expect(wordsOf(html)).not.toMatch(/NaN|undefined/);
});

test('writing again gives the same bytes, and removes only our own stale files', async () => {
  const folder = scratch({
    'students/notes.html': 'mine',
    'students/.7001.html.0e7d6a2c-5b1f-4c3e-9a8b-123456789abc.tmp': '',
  });
  const first = (await pages(classReport(mixedClass.slice(0, 2)), folder))('index');
  await pages(classReport(mixedClass), folder);
  expect((await pages(classReport(mixedClass.slice(0, 2)), folder))('index')).toBe(first);
  expect(readdirSync(join(folder, 'students')).sort()).toEqual(['7001.html', '7002.html', 'notes.html']);
});

test.each(['../out.html', 'index.html', 'students/7001.html'])(
  '%s is refused as the page of a second student',
  async (page) => {
    const folder = scratch();
    await expect(pages(classReport([submission(1), submission(2, [], { page })]), folder)).rejects.toThrow(
      'cannot be the page',
    );
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('a file in the place of the folder is named', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'students'), '');
  await expect(pages(classReport(mixedClass), folder)).rejects.toThrow(/students: is not a folder/);
});

test('a page sets long outputs side by side, and marks a differing line without colour', async () => {
  const same = 'same\n'.repeat(30);
  const page = await pages(
    classReport([submission(1, [failure({ expected: `${same}b\n`, actual: `${same}\nb\n` })])]),
  );
  expect(wordsOf(page(7001))).toContain(
    '27 more lines, the same in both 29 same same 30 same same ≠ 31 no such line an empty line 31 b b',
  );
});

test('where several answers are right, the pages show one as an example and mark nothing', async () => {
  const folder = scratch();
  await writeClassPages(folder, lenientGame, classReport([submission(1, [failure({ actual: '<b>North' })])]));
  for (const page of ['index.html', 'students/7001.html']) {
    const html = readFileSync(join(folder, page), 'utf8');
    expect(wordsOf(html)).toMatch(/One right answer Actual Red East 7 &\S+North/);
    expect(html).not.toMatch(/<mark>|class="differs"/);
  }
});
