import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { loadGame } from '../../harness/assignments/load.ts';
import { packagePath } from '../../harness/base/package.ts';
import { fragmentOf, placeOf } from '../../harness/report/link.ts';
import { writeClassPages } from '../../harness/report/pages/write-pages.ts';
import { GAMES } from '../../properties/games.ts';
import { insects } from '../../properties/insects/game.ts';
import { sums } from '../harness/assignments/own.ts';
import { classReport, failure, HOSTILE, submission } from '../harness/report/fixtures.ts';
import { scratch } from '../support/scratch.ts';
import {
  browserTest,
  click,
  copied,
  dropFile,
  eventually,
  giveFile,
  stopClock,
  textOf,
  visit,
  writtenSite,
} from './support.ts';

const SMALL = '4\n1\n1\nRed Ant 1 1\n7 1 3\n';
const inputOf = (page) => page.getByLabel('Input', { exact: true });
const answerOf = (page) => page.getByLabel('The answer').textContent();

async function startServer() {
  const args = [packagePath('dist/scripts/antlion.js'), 'play', '--port', '0'];
  const child = spawn(process.execPath, args, { cwd: scratch() });
  onTestFinished(() => child.kill());
  const [said] = await once(child.stdout, 'data');
  return /http:\/\/127\.0\.0\.1:\d+\//.exec(said)[0];
}

browserTest('a case of each game is stepped through by keyboard, from the server, on a phone', async () => {
  const page = await visit({}, { site: await startServer(), viewport: { width: 340, height: 700 } });
  const told = () => page.locator('.told :is(h3, li)').allTextContents();
  for (const game of GAMES) {
    await page.getByRole('link', { name: game.title }).press('Enter');
    const instance = game.parse(game.examples[0]);
    const { steps } = game.draw(instance, {});
    await eventually(() => answerOf(page)).toBe(await game.solve(instance, {}));
    const last = steps.length - 1;
    const walk = [
      ['ArrowRight', 0],
      ['ArrowRight', Math.min(1, last)],
      ['End', last],
      ['ArrowRight', last],
      ...(last > 0 ? [['ArrowLeft', last - 1]] : []),
    ];
    for (const [key, index] of walk) {
      await page.keyboard.press(key);
      expect(await told()).toEqual([steps[index].title, ...steps[index].reasons]);
    }
    for (const view of await page.locator('.views a').all()) {
      await view.press('Enter');
      await eventually(() => view.getAttribute('aria-current')).toBe('page');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    }
  }
});

browserTest('a bad case shows its line and cause, stays text, and is kept', async () => {
  const page = await visit();
  const bad = '4\n1\n1\nRed Ant 1 <img>\n7 1 3\n';
  await inputOf(page).fill(bad);
  await eventually(() => textOf(page, '[role=alert] p')).toMatch(/^Line 4: Y .*"<img>"/);
  expect(await answerOf(page)).toBe('');
  await click(page, 'Go to line 4');
  expect(await page.evaluate(() => getSelection().toString())).toBe('Red Ant 1 <img>');
  await page.reload();
  expect(await inputOf(page).inputValue()).toBe(bad);
  await page.getByLabel('Examples and corpus').selectOption({ label: 'Example 4' });
  await eventually(() => answerOf(page)).toBe('Invalid insect color\n');
  await page.goBack();
  await eventually(() => inputOf(page).inputValue()).toBe(bad);

  await page.goto(page.url().replace(/#.*/, fragmentOf({ game: HOSTILE })));
  await page.getByText('which is not on this site').waitFor();
  expect(await page.locator('main :is(img, script)').count()).toBe(0);
});

browserTest('a case is opened, picked or drawn, then copied and shared at its step', async () => {
  const page = await visit();
  const asNotepadSaves = Buffer.from(`\ufeff${SMALL.replaceAll('\n', '\r\n')}`, 'utf16le');
  await giveFile(page, () => click(page, 'Open file'), asNotepadSaves);
  await eventually(() => answerOf(page)).toBe('Red Ant East 7\n');
  expect([await copied(page, 'Copy input'), await copied(page, 'Copy answer')]).toEqual([
    SMALL,
    'Red Ant East 7\n',
  ]);
  await click(page, 'Play');
  await eventually(() => textOf(page, '.count')).toBe('1 of 1');
  const link = await copied(page, 'Copy link');

  await click(page, 'New');
  const drawn = await inputOf(page).inputValue();
  expect([drawn === SMALL, await answerOf(page)]).toEqual([false, insects.solve(insects.parse(drawn), {})]);
  const option = page.locator('optgroup[label=Corpus] option').first();
  await page.getByLabel('Examples and corpus').selectOption(await option.getAttribute('value'));
  const name = (await option.textContent()).slice(-16);
  expect(await answerOf(page)).toBe(readFileSync(packagePath('corpus/insects', `${name}.ans`), 'utf8'));

  await page.goto(link);
  await eventually(() => textOf(page, '.told h3')).toBe('Red Ant East 7');
});

browserTest(
  "a report's counterexample opens with the program's path, the verdict and the readings",
  async () => {
    const [input, actual, readings] = [
      SMALL,
      'Red Ant South 0\n',
      { 'letter-case': insects.readings.find(({ id }) => id === 'letter-case').values[1].id },
    ];
    const folder = scratch();
    await writeClassPages(
      folder,
      insects,
      classReport([submission(1, [failure({ input, actual })], { readings })]),
    );
    const report = readFileSync(join(folder, 'index.html'), 'utf8');
    const link = /href="(http[^"]*)"/.exec(report)[1].replaceAll('&amp;', '&');

    // Pasted and not followed, because nothing of this test listens on the usual port.
    const page = await visit();
    await inputOf(page).fill(link);
    await eventually(() => inputOf(page).inputValue()).toBe(SMALL);
    const { reason } = insects.judge(insects.parse(input), actual, readings, 'Red Ant East 7\n');
    expect(await textOf(page, '.notice.bad strong')).toBe(`✗ ${reason}`);
    expect(await textOf(page, 'svg > .actual title')).toBe('Red Ant South 0');
    await inputOf(page).fill(SMALL.replace('Red', 'red'));
    await eventually(() => answerOf(page)).toMatch(/^red Ant East 7\n$/i);
    await inputOf(page).fill(SMALL);
    await page.getByLabel("The program's output").fill('Red Ant East 7');
    await page.getByText('The program is right on this case.').waitFor();
  },
);

browserTest("a user's own game shows its listed cases, and says that it cannot answer another", async () => {
  const path = packagePath('examples/assignment/game.mjs');
  const game = await loadGame(path);
  const instance = game.parse(game.examples[0]);
  const page = await visit({}, { site: await writtenSite('--game', path) });
  await eventually(() => answerOf(page)).toBe(await game.solve(instance, {}));
  await page.keyboard.press('ArrowRight');
  expect(await textOf(page, '.told h3')).toBe(game.draw(instance, {}).steps[0].title);
  expect(await page.locator('nav a').allTextContents()).toEqual([game.title]);
  await inputOf(page).fill('another');
  await eventually(() => textOf(page, '[role=alert]')).toBe('This case is not among the listed ones.');
});

browserTest('a case with no board and no steps says so', async () => {
  const page = await visit(
    {},
    { site: await writtenSite('--game', sums().at('sums'), join(scratch({ in: '1 2 3\n' }), 'in')) },
  );
  await eventually(() => answerOf(page)).toMatch(/^6\n?$/);
  expect([await textOf(page, '.picture'), await textOf(page, '.told li')]).toEqual([
    'There is no board to draw here.',
    'It has no steps.',
  ]);
});

browserTest('a link of another version is refused, and an empty box asks for a case', async () => {
  const page = await visit();
  await page.goto(page.url().replace(/#.*/, '#v=2&game=maze'));
  await eventually(() => textOf(page, '.notice.warn')).toMatch('made by another version of Antlion');
  await inputOf(page).fill('');
  await eventually(() => textOf(page, '[role=alert]')).toBe('Paste a case, or choose one.');
});

browserTest('a program that printed nothing is judged, and keys typed in a box stay there', async () => {
  const page = await visit({ game: 'insects', input: SMALL, actual: '' });
  await eventually(() => textOf(page, '.notice.bad strong')).toMatch(/^✗/);
  await inputOf(page).press('End');
  expect(await textOf(page, '.count')).toBe('0 of 1');
  expect(placeOf(new URL(await copied(page, 'Copy link')).hash).actual).toBe('');
});

browserTest('playing keeps to the chosen speed, pauses, and starts again from the end', async () => {
  const input = `bfs\n1 21\nS${'.'.repeat(19)}G\n`;
  const page = await visit({ game: 'maze', input });
  await stopClock(page);
  const stepAfter = async (ms) => {
    await page.clock.runFor(ms);
    return Number.parseInt(await textOf(page, '.count'), 10);
  };
  await page.keyboard.press('p');
  expect(await stepAfter(2000)).toBe(2);
  await page.getByLabel('Steps a second').selectOption('10');
  expect(await stepAfter(500)).toBe(7);
  await click(page, 'Pause');
  expect(await stepAfter(5000)).toBe(7);
  await click(page, 'Last step');
  await page.keyboard.press('p');
  expect(await stepAfter(100)).toBe(1);
});

browserTest('a dropped file is opened, unless it is too large', async () => {
  const page = await visit();
  await dropFile(page, SMALL);
  await eventually(() => answerOf(page)).toBe('Red Ant East 7\n');
  await giveFile(page, () => click(page, 'Open file'), Buffer.alloc(4 * 2 ** 20 + 1));
  await eventually(() => textOf(page, '[role=alert]')).toBe('given.txt: larger than the limit of 4 MiB');
  expect(await inputOf(page).inputValue()).toBe(SMALL);
});

browserTest('where the clipboard is refused, the text is shown selected', async () => {
  const page = await visit({ game: 'insects', input: SMALL }, { permissions: [] });
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await click(page, 'Copy answer');
  await eventually(() => page.evaluate(() => getSelection().toString())).toMatch(/^Red Ant East 7\n?$/);
  await inputOf(page).focus();
  expect(await page.getByLabel('Selected: now copy it').count()).toBe(0);
});
