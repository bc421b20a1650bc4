import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { FEEDBACK_LEVELS } from '../../../../harness/model/settings.ts';
import { accessibilityFaults, openPage } from '../../../support/browser.ts';
import { classroom, LAST_TIE_WINS, RIGHT } from '../../../support/class.ts';
import { testWith } from '../../../support/tools.ts';

async function gradedClass(...flags) {
  const names = [
    'Ron Sample',
    'Łukasz Sample',
    'D’Arcy Sample',
    'Twin Sample',
    'Twin Sample',
    'Go Sample',
    'Absent Sample',
  ];
  const room = classroom({
    'class/1/main.cjs': RIGHT,
    'class/2/main.cjs': `let fine = 1; const ${'long'.repeat(20)} = = 2;\n`,
    'class/3/work.zip': 'not a zip',
    'class/4/main.cjs': LAST_TIE_WINS,
    'class/5/main.cjs': `${LAST_TIE_WINS};`,
    'class/6/main.go': 'package main\nfunc main() {}\n',
    'roster.csv': names.map((name, at) => `${at + 1},${name}\n`).join(''),
  });
  await room.grade('--cases', 60, '--seed', 1, '--roster', room.at('roster.csv'), ...flags);
  return { ...room, open: (name, options) => openPage(pathToFileURL(room.at('out', name)), options) };
}

testWith('chromium')(
  'each page of a student who did not pass says what to do, at every level and with no flag',
  async () => {
    const room = await gradedClass();
    for (const level of FEEDBACK_LEVELS) {
      await room.grade('--feedback', level);
      const bodies = [1, 2, 3, 4, 5, 6, 7].map(
        (id) => room.read(`students/${id}.html`).split(/<body>|<script/)[1],
      );
      expect(bodies.map((body) => body.includes('What to do now'))).toEqual([false, ...Array(6).fill(true)]);
      expect(bodies.join()).not.toContain('--cmd');
    }
    for (const name of ['index.html', 'students/2.html', 'students/4.html']) {
      const { page } = await room.open(name);
      await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
      expect(await accessibilityFaults(page), name).toEqual([]);
    }
  },
);

testWith('chromium')(
  'the search goes by words and plain letters, outlives Back, and twins and a phone are served',
  async () => {
    const room = await gradedClass();
    const { page } = await room.open('index.html', { viewport: { width: 390, height: 800 } });
    const shown = () => page.locator('#class-table tbody tr:visible th').allInnerTexts();
    for (const [query, name] of [
      ['Ron', 'Ron'],
      ['lukasz', 'Łukasz'],
      ["d'arcy", 'D’Arcy'],
      ['arcy', 'D’Arcy'],
    ]) {
      await page.locator('#search').fill(query);
      expect(await shown()).toEqual([`${name} Sample`]);
    }
    await page.locator('#search').fill('twin');
    for (const _ of [1, 2])
      await page.locator('#class-table').getByRole('button', { name: 'Student' }).click();
    const twins = ['Twin Sample (5)', 'Twin Sample (4)'];
    expect(await shown()).toEqual(twins);
    await page.locator('#class-table').getByRole('link', { name: twins[0] }).click();
    await page.goBack();
    await page.reload();
    expect([await page.locator('#search').inputValue(), await shown()]).toEqual(['twin', twins]);
    for (const place of ['#rule-grid', '#mistakes'])
      expect(await page.locator(place).textContent()).toContain(twins[0]);
    expect(
      await page.locator('#class-table').evaluate((table) => table.parentElement.scrollWidth),
    ).toBeLessThanOrEqual(390);

    const student = (await room.open('students/2.html', { viewport: { width: 390, height: 800 } })).page;
    expect(await student.locator('#messages pre').evaluate((each) => getComputedStyle(each).whiteSpace)).toBe(
      'pre',
    );
  },
);
