/** The main paths only. Puppeteer drives them, since Playwright sends commands that Firefox ESR does not know. */
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { endingOf } from '../../engine/huluwa/field.ts';
import { parseLog } from '../../engine/huluwa/format.ts';
import { replay } from '../../engine/huluwa/replay.ts';
import { parse } from '../../engine/maze/format.ts';
import { searchMaze } from '../../engine/maze/search.ts';
import { SEARCHES } from '../../engine/maze/vocabulary.ts';
import { fragmentOf, placeOf } from '../../harness/report/link.ts';
import { writeClassPages } from '../../harness/report/pages/write-pages.ts';
import { huluwa } from '../../properties/huluwa/game.ts';
import { insects } from '../../properties/insects/game.ts';
import { classReport, failure, game, mixedClass } from '../harness/report/fixtures.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';
import { eventually, walk, writtenSite } from './support.ts';

const firefoxTest = testWith('firefox');
let browser: Browser;
let downloads: string;

beforeAll(async () => {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'firefox-esr'));
  downloads = mkdtempSync(join(tmpdir(), 'antlion-test-'));
  browser = await launch({
    browser: 'firefox',
    executablePath: process.env.ANTLION_FIREFOX ?? onPath.find(existsSync),
    timeout: 120_000,
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      // The pages are files, so only Firefox's own services would look up a host.
      'network.dns.disabled': true,
    },
  });
});

afterAll(async () => {
  await browser?.close();
  rmSync(downloads, { recursive: true, force: true });
});

/** Any script error or console error fails the test. */
async function open(url) {
  const page = await browser.newPage();
  const problems = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(url);
  return page;
}

const visit = async (place) => open((await writtenSite()) + fragmentOf(place));
const textsOf = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));
const textOf = async (page, selector) => (await textsOf(page, selector))[0];
const typedIn = (page, selector) => page.$eval(selector, ({ value }) => value);
const click = (page, name) => page.click(`::-p-xpath(//*[self::button or self::a][text()="${name}"])`);
const told = (page) => textsOf(page, '.told :is(h3, li)');

async function withControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

/** Read by pasting: the setting that lets a script read would also let it write without a click. */
async function copied(page, name) {
  const button = await page.$(`::-p-xpath(//button[.="${name}"])`);
  await button.evaluate((each) => {
    // The word is caught as it appears, since it soon fades.
    each.said = new Promise((resolve) =>
      new MutationObserver(() => resolve(each.textContent)).observe(each, { childList: true }),
    );
    globalThis.pasted = undefined;
    document.onpaste = ({ clipboardData }) => (globalThis.pasted = clipboardData.getData('text'));
  });
  await button.click();
  expect(await button.evaluate((each) => each.said)).toBe('Copied');
  await withControl(page, 'v');
  const read = () => page.evaluate(() => globalThis.pasted);
  await eventually(read).toBeDefined();
  return read();
}

/** Firefox makes the file empty at first, and moves the whole download over it. */
async function saved(name) {
  const read = () => readFileSync(join(downloads, name), 'utf8');
  await eventually(read).not.toBe('');
  return read();
}

firefoxTest('Insects is stepped through, its answer copied, and its link opens the same step', async () => {
  const input = '4\n2\n2\nRed Ant 1 1\nBlue Butterfly 4 4\n7 1 3\n5 2 4\n';
  const instance = insects.parse(input);
  const steps = insects.draw(instance, {}).steps.map(({ title, reasons }) => [title, ...reasons]);
  const page = await visit({ game: 'insects' });
  await page.click('[aria-label=Input]');
  await withControl(page, 'a');
  await page.keyboard.type(input);
  await eventually(() => textOf(page, '[aria-label="The answer"]')).toBe(insects.solve(instance, {}));

  await click(page, 'Next ›');
  expect(await told(page)).toEqual(steps[0]);
  await page.keyboard.press('ArrowRight');
  expect(await told(page)).toEqual(steps[1]);
  await page.keyboard.press('ArrowLeft');
  expect(await told(page)).toEqual(steps[0]);
  expect(await copied(page, 'Copy answer')).toBe(insects.solve(instance, {}));

  const again = await open(await copied(page, 'Copy link'));
  await eventually(() => told(again)).toEqual(steps[0]);
  expect(await typedIn(again, '[aria-label=Input]')).toBe(input);
});

firefoxTest('a Huluwa battle is fought, saved as a legal log, and stepped through', async () => {
  const page = await visit({ game: 'huluwa', page: 'play' });
  const headline = () => textOf(page, '[role=status] strong');
  await page.keyboard.press('s');
  await click(page, '16×');
  await eventually(headline).toMatch(/wins/);

  await click(page, 'Save');
  const log = await saved('huluwa.log');
  const { state, turns, illegal } = replay(parseLog(log));
  expect([illegal, `${endingOf(state)}.`, `${turns.length}`]).toEqual([
    undefined,
    (await headline()).toLowerCase(),
    await textOf(page, '.figures > :last-child dd'),
  ]);

  await click(page, 'Step through');
  await eventually(() => typedIn(page, '[aria-label=Input]')).toBe(log);
  const { steps } = huluwa.draw(huluwa.parse(log), {});
  for (const [key, { title, reasons }] of [
    ['ArrowRight', steps[0]],
    ['End', steps.at(-1)],
  ]) {
    await page.keyboard.press(key);
    expect(await told(page)).toEqual([title, ...reasons]);
  }
});

firefoxTest('a maze of the chosen size is walked to its goal, and then searched four ways', async () => {
  const page = await visit({ game: 'maze', page: 'play' });
  for (const name of ['Cells across', 'Cells down']) {
    await page.click(`[aria-label="${name}"]`, { count: 3, offset: { x: 12, y: 12 } });
    await page.keyboard.type('4\n');
  }
  const { maze } = parse(placeOf(new URL(await copied(page, 'Copy link')).hash).input);
  expect([maze.rows, maze.columns]).toEqual([9, 9]);
  const { path } = searchMaze({ task: 'bfs', maze });
  await walk(page, path, maze.columns);
  expect(await textOf(page, '.notice.good')).toMatch(`You reached the goal in ${path.length - 1} move`);

  await click(page, 'Bot');
  await page.keyboard.press('End');
  const counts = await textsOf(page, '.race .quiet');
  expect(counts.map((text) => text.match(/\d+/g).map(Number))).toEqual(
    SEARCHES.map((task) => [searchMaze({ task, maze }).expanded.length, path.length - 1]),
  );
});

firefoxTest("a class is searched, a student's input copied and saved, and Back keeps the view", async () => {
  const folder = scratch();
  await writeClassPages(folder, game, classReport(mixedClass));
  const page = await open(pathToFileURL(join(folder, 'index.html')).href);
  const view = async () => [
    await typedIn(page, '#search'),
    await textsOf(page, '#class-table tbody tr:not([hidden]) th a'),
  ];
  await page.type('#search', 'wrong');
  expect(await view()).toEqual(['wrong', ['sample-2', 'sample-3']]);
  await click(page, 'Grade');
  const sorted = ['wrong', ['sample-3', 'sample-2']];
  expect(await view()).toEqual(sorted);
  // Back may show a page that Firefox kept alive. A reloaded one has to restore itself.
  await page.reload();
  expect(await view()).toEqual(sorted);

  await Promise.all([page.waitForNavigation(), page.click('#class-table a[href$="7002.html"]')]);
  expect(await textOf(page, 'h1')).toContain('sample-2');
  expect(await copied(page, 'Copy')).toBe(failure().input);
  await click(page, 'Save as input.txt');
  expect(await saved('input.txt')).toBe(failure().input);

  await page.evaluate(() => history.back());
  await eventually(view).toEqual(sorted);
});
