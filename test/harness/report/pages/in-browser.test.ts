import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { writeClassPages } from '../../../../harness/report/pages/write-pages.ts';
import { openPage } from '../../../support/browser.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';
import {
  classReport,
  failure,
  game,
  HOSTILE,
  hostileFailure,
  mixedClass,
  rubric,
  submission,
} from '../fixtures.ts';

const browserTest = testWith('chromium');

async function open(report, options = {}) {
  const folder = scratch();
  await writeClassPages(folder, game, report);
  return openPage(pathToFileURL(join(folder, 'index.html')), options);
}

const namesIn = (page, table) => page.locator(`#${table} tbody tr:not([hidden]) th a`).allTextContents();

browserTest('the class is searched, sorted and followed up by keyboard alone', async () => {
  const { page, problems } = await open(classReport(mixedClass), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByLabel('Search').focus();
  await page.keyboard.type('SAMPLE-1');
  for (const table of ['class-table', 'rule-grid'])
    expect(await namesIn(page, table)).toEqual(['sample-1', 'sámple-10']);
  expect(await page.getByRole('status').textContent()).toContain('2 of 6');
  await page.getByLabel('Search').fill('');
  await page.keyboard.press('Tab');
  await page.keyboard.type('wrong');
  expect(await namesIn(page, 'class-table')).toEqual(['sample-2', 'sample-3']);
  await page.keyboard.press('Home');

  const grade = page.locator('#class-table').getByRole('button', { name: 'Grade' });
  await grade.press('Enter');
  await grade.press('Space');
  expect((await namesIn(page, 'class-table')).slice(0, 3)).toEqual(['sample-1', 'sámple-10', 'sample-2']);
  expect(await page.locator('[aria-sort=descending]').textContent()).toBe('Grade');
  await page.locator('#class-table').getByRole('button', { name: 'Student' }).press('Enter');
  expect((await namesIn(page, 'class-table')).at(-1)).toBe('sámple-10');

  await page.locator('#class-table').getByRole('link', { name: 'sample-2' }).press('Enter');
  await page.waitForURL(/7002/);
  await page.getByRole('button', { name: 'Copy' }).press('Enter');
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(failure().input);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save as').press('Enter'),
  ]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'input.txt',
    failure().input,
  ]);
  expect(problems).toEqual([]);
});

browserTest('hostile names and output stay text, load nothing, and fit a phone', async () => {
  const name = `${HOSTILE}${'W'.repeat(200)}`;
  const everywhere = {
    name,
    id: name,
    notes: [name],
    messages: name,
    language: name,
    rubric: rubric(name),
    adjustments: [{ points: 1, reason: name }],
  };
  const { page, problems, requests } = await open(
    classReport([submission(1, [{ ...hostileFailure, reason: name, diagnosis: name }], everywhere)], {
      title: name,
      warnings: [name],
      versions: { [name]: name },
      ungraded: [{ id: name, name, late: true, fault: name }],
      doubtfulCases: [{ input: name, expected: name, rule: null, failed: 1, ran: 1 }],
    }),
    { viewport: { width: 360, height: 700 } },
  );
  for (const address of [page.url(), new URL('students/7001.html', page.url()).href]) {
    await page.goto(address);
    expect(await page.locator('h1').textContent()).toContain('"><img src=x onerror=alert(1)></script>');
    expect(await page.locator('img, script').count()).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  expect(requests.filter((address) => !address.endsWith('.html'))).toEqual([]);
  expect(problems).toEqual([]);
});

browserTest('a link opens its mistake; print is light, and leaves nothing closed or cut off', async () => {
  const many = Array.from({ length: 40 }, (_, number) =>
    submission(number, [failure({ mistake: `m${number % 20}`, diagnosis: `Mistake ${number % 20}.` })]),
  );
  const { page } = await open(classReport(many), { colorScheme: 'dark' });
  const closed = () => page.locator('details.group:not([open])').count();
  const colours = () =>
    page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.querySelector('svg rect')).fill,
    ]);
  expect(await colours()).toEqual(['rgb(18, 20, 23)', 'rgb(27, 30, 35)']);
  expect(await closed()).toBe(17);
  await page.locator('#class-table').getByText('Mistake 19.').first().click();
  expect(await page.locator('#mistake-20 svg').isVisible()).toBe(true);
  expect(await closed()).toBe(16);

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await closed()).toBe(0);
  expect(await colours()).toEqual(['rgb(255, 255, 255)', 'rgb(255, 255, 255)']);
  expect(
    await page
      .locator('.scroll')
      .last()
      .evaluate((box) => box.scrollHeight - box.clientHeight),
  ).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  expect(await closed()).toBe(16);
});

browserTest('a long table shows its first rows, yet searches, sorts and prints them all', async () => {
  const { page } = await open(classReport(Array.from({ length: 160 }, (_, number) => submission(number))));
  const shown = () =>
    page
      .locator('#class-table tbody tr')
      .evaluateAll((rows) =>
        rows.filter((row) => getComputedStyle(row).display !== 'none').map((row) => row.cells[0].textContent),
      );
  expect(await shown()).toHaveLength(150);
  await page.getByLabel('Search').fill('sample-159');
  expect(await shown()).toEqual(['sample-159']);
  await page.getByLabel('Search').fill('');
  await page.locator('#class-table').getByRole('button', { name: 'Student' }).dblclick();
  expect((await shown())[0]).toBe('sample-159');
  await page.emulateMedia({ media: 'print' });
  expect(await shown()).toHaveLength(160);
  await page.emulateMedia({ media: 'screen' });
  await page.locator('#students').getByText('Show all 160').press('Enter');
  expect(await shown()).toHaveLength(160);
  expect(await page.locator(':focus').textContent()).toBe('sample-9');
});

browserTest('a class of 1,000 stays a light page, and reads without scripts', async () => {
  const thousand = Array.from({ length: 1000 }, (_, number) =>
    submission(number, number % 3 === 0 ? [failure({ mistake: `m${number}` })] : []),
  );
  const { page } = await open(classReport(thousand), { javaScriptEnabled: false });
  expect(await page.locator('#class-table tbody tr').count()).toBe(1000);
  expect(await page.locator('svg').count()).toBe(60);
  expect((await page.content()).length).toBeLessThan(2_000_000);
  expect(await page.locator('#search').isVisible()).toBe(false);
});
