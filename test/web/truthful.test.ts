/** Nothing on a page is lost, swapped or hidden in silence. */
import { join } from 'node:path';
import { expect } from 'vitest';
import { newLog } from '../../engine/huluwa/battle.ts';
import { parseLog, printLog } from '../../engine/huluwa/format.ts';
import { foughtOut } from '../../engine/huluwa/solve.ts';
import { placeOf } from '../../harness/report/link.ts';
import { dungeon } from '../../properties/dungeon/game.ts';
import { heroes } from '../../properties/heroes/game.ts';
import { insects } from '../../properties/insects/game.ts';
import { maze } from '../../properties/maze/game.ts';
import { fromBars } from '../support/bars.ts';
import { accessibilityFaults } from '../support/browser.ts';
import { scratch } from '../support/scratch.ts';
import {
  browserTest,
  click,
  copied,
  eventually,
  giveFile,
  saved,
  textOf,
  visit,
  writtenSite,
} from './support.ts';

const BATTLE = printLog(foughtOut(newLog(0), 1).log);
const TWO = fromBars('5|2|2|Red Ant 1 1|Blue Ant 5 5|3 1 3|4 5 2');
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
const addressOf = async (page) => placeOf(await page.evaluate(() => location.hash));
const open = (page, name) => page.getByRole('link', { name }).click();
const isInSight = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((each) => {
      const { top, bottom } = each.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight && bottom > top;
    });

browserTest(
  'a battle stays whole during its replay, after a restart, and beside a file that is no log',
  async () => {
    const page = await visit({ game: 'huluwa', page: 'play', input: BATTLE });
    const save = async () => (await saved(page, () => page.keyboard.press('w'))).text;
    await page.keyboard.press('l');
    expect([await save(), placeOf(new URL(await copied(page, 'Copy link')).hash).input]).toEqual([
      BATTLE,
      BATTLE,
    ]);
    await page.keyboard.press('r');
    await giveFile(page, () => page.keyboard.press('o'), 'Dear diary\n');
    await eventually(() => textOf(page, '[role=alert]')).toContain('given.txt:1: this is no log of a battle');
    expect([await save(), await textOf(page, '[role=alert]')]).toEqual([BATTLE, '']);
    await page.keyboard.press('l');
    await open(page, 'Step through');
    await eventually(() => page.getByLabel('Input', { exact: true }).inputValue()).toBe(BATTLE);
  },
);

browserTest('a reload keeps a battle in progress, and there is nothing to save before one', async () => {
  const page = await visit({ game: 'huluwa', page: 'play' });
  await page.keyboard.press('w');
  expect(await textOf(page, '[role=alert]')).toContain('nothing to save');
  await page.keyboard.press('s');
  await eventually(
    async () => parseLog((await addressOf(page)).input ?? '0 0\n').actions.length,
  ).toBeGreaterThan(2);
  await page.reload();
  expect(await textOf(page, '[role=status] strong')).toBe('The battle is unfinished.');
});

browserTest(
  "a program's line is drawn for the insect that it names, at that insect's step, and for no other case",
  async () => {
    const right = await insects.solve(insects.parse(TWO), {});
    const page = await visit({ game: 'insects', input: TWO, actual: `debug\n${right}` });
    const paths = () => page.locator('.picture svg > g.actual').count();
    expect(await paths()).toBe(0);
    await click(page, 'Next ›');
    await page.getByLabel("The program's output").fill(right.replace(/Blue Ant \S+/, 'Blue Ant North'));
    await eventually(() => textOf(page, '.told')).toContain(
      'The program printed "Blue Ant North 4" instead.',
    );
    expect(await paths()).toBe(1);
    await eventually(async () => (await addressOf(page)).step).toBe(2);

    await page.getByLabel('Input', { exact: true }).fill(insects.examples[1]);
    await eventually(() => textOf(page, '.count')).toMatch(/^0 of/);
    expect(await page.getByLabel("The program's output").inputValue()).toBe('');
    await page.goBack();
    await eventually(() => page.getByLabel("The program's output").inputValue()).toContain('Blue Ant North');
  },
);

browserTest('a file and a reading from the command line reach the pages of their games', async () => {
  const input = maze.examples.find((each) => each.startsWith('bfs'));
  const folder = scratch({ 'maze.in': input, 'battle.log': BATTLE });
  const site = await writtenSite('--game', 'maze', join(folder, 'maze.in'));
  const page = await visit({}, { site });
  await open(page, 'Play the game');
  await page.getByRole('button', { name: 'Bot' }).click();
  expect(await addressOf(page)).toMatchObject({ input, player: 'bot' });
  await page.reload();
  expect(await page.locator('.race section').count()).toBe(4);

  const logs = await visit(
    { page: 'play' },
    { site: await writtenSite('--game', 'huluwa', join(folder, 'battle.log')) },
  );
  expect(await textOf(logs, '[role=status] strong')).toMatch(/wins/);
  const pin = `${insects.readings[0].id}=${insects.readings[0].values[1].id}`;
  const editor = await visit({ page: 'edit' }, { site: await writtenSite('--reading', pin) });
  expect(await textOf(editor, '.board')).toContain(pin);
});

browserTest(
  'the editor says which pieces it leaves out, and a finger scrolls it and places by a tap',
  async () => {
    const page = await visit({ game: 'insects', page: 'edit', input: TWO.replace('3 1 3', '3 9 9') }, PHONE);
    expect(await textOf(page, '.board .notice')).toContain('off the board: 1 piece');
    await page.getByLabel('Side').fill('4');
    await page.keyboard.press('Enter');
    expect(await textOf(page, '.board .notice')).toContain('2 pieces. Undo');
    const before = (await addressOf(page)).input;
    await page.locator('.editable').scrollIntoViewIfNeeded();
    const { x, y, width } = await page.locator('.editable svg').boundingBox();
    const at = { x: x + width * 0.45, y: y + width * 0.4 };
    const top = await page.evaluate(() => scrollY);
    const touch = await page.context().newCDPSession(page);
    for (const [type, down] of [
      ['touchStart', 0],
      ['touchMove', 30],
      ['touchMove', 90],
      ['touchMove', 90],
      ['touchEnd'],
    ])
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: down === undefined ? [] : [{ ...at, y: at.y + down }],
      });
    await eventually(() => page.evaluate(() => scrollY)).toBeLessThan(top);
    expect((await addressOf(page)).input).toBe(before);
    // A tap on a page that is still gliding only stops it.
    await page.evaluate(async () => {
      for (let [still, last] = [0, Number.NaN]; still < 30; last = scrollY) {
        await new Promise(requestAnimationFrame);
        still = scrollY === last ? still + 1 : 0;
      }
    });
    await page.locator('.editable svg').tap({ position: { x: width * 0.45, y: width * 0.4 }, force: true });
    await eventually(async () => (await addressOf(page)).input).not.toBe(before);
  },
);

browserTest('what is skipped, not drawn or shown in the place of something else is said', async () => {
  const site = await writtenSite();
  const told = async (place, selector = '.told') => textOf(await visit(place, { site }), selector);
  const long = dungeon.examples.find((each) => dungeon.draw(dungeon.parse(each), {}).note);
  expect(await told({ game: 'dungeon', input: long })).toMatch(/even intervals|Only the first/);
  const large = maze.print({ task: 'wilson', width: 60, height: 60, count: 1, seed: 1 });
  expect(await told({ game: 'maze', input: large }, '.picture')).toContain('is not drawn, since');
  expect(await told({ game: 'maze', page: 'play', input: large }, '.notice')).toContain(
    'so this is a new one',
  );
  const preset = heroes.examples.find((each) => each.startsWith('preset'));
  const actual = await heroes.solve(heroes.parse(preset), {});
  expect(await told({ game: 'heroes', input: preset, actual }, '.picture')).toContain(
    "the program's own army",
  );
});

browserTest(
  'on a phone, the verdict, the reasons and the clock are in sight, and labels can be read',
  async () => {
    const site = await writtenSite();
    const page = await visit({ game: 'insects', input: TWO, actual: 'wrong', step: 1 }, { site, ...PHONE });
    expect([await isInSight(page, '.judged .notice'), await isInSight(page, '.told li')]).toEqual([
      true,
      true,
    ]);
    const walk = await visit({ game: 'maze', page: 'play' }, { site, ...PHONE });
    await click(walk, 'Move down');
    expect(await isInSight(walk, '.standing')).toBe(true);
    const input = heroes.examples.find((each) => each.startsWith('battle'));
    for (const options of [PHONE, {}]) {
      const field = await visit({ game: 'heroes', input }, { site, ...options });
      const sizes = await field
        .locator('.picture svg > g:not(.legend) > title ~ text')
        .evaluateAll((all) => all.map((each) => each.getAttribute('font-size') * each.getScreenCTM().a));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(9.9);
      expect(await field.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    }
  },
);

browserTest(
  'keys go to the game after a click, a choice made again changes nothing, and nothing is not copied',
  async () => {
    const site = await writtenSite();
    const page = await visit({ game: 'maze', page: 'play' }, { site });
    const size = page.getByLabel('Cells across');
    await size.hover();
    const { width } = await size.boundingBox();
    await size.click({ position: { x: width - 16, y: 12 } });
    for (const key of ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
    const moves = await textOf(page, '.figures dd >> nth=0');
    expect([await size.inputValue(), moves]).toEqual(['9', expect.stringMatching(/[1-4]/)]);
    await click(page, 'Human');
    expect(await textOf(page, '.figures dd >> nth=0')).toBe(moves);

    const steps = await visit({ game: 'insects', input: TWO }, { site });
    await steps.getByLabel('Step', { exact: true }).click();
    await steps.keyboard.press('p');
    expect(await textOf(steps, '.toggle')).toBe('Pause');
    await steps.evaluate(() => navigator.clipboard.writeText('mine'));
    await steps.getByLabel('Input', { exact: true }).fill('');
    await eventually(() => textOf(steps, '[aria-label="The answer"]')).toBe('');
    await click(steps, 'Copy answer');
    await steps.getByText('Nothing to copy').waitFor();
    expect(await steps.evaluate(() => navigator.clipboard.readText())).toBe('mine');
  },
);

browserTest('axe finds nothing on any page of the site', async () => {
  const page = await visit({ game: 'insects', input: TWO, actual: 'wrong' });
  const faults = await accessibilityFaults(page);
  for (const place of [
    'insects&page=edit',
    'maze&page=play',
    'maze&page=play&player=bot',
    'huluwa&page=play',
  ]) {
    await page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener('hashchange', done);
          location.hash = hash;
        }),
      `game=${place}`,
    );
    faults.push(...(await accessibilityFaults(page)).map((fault) => `${place} ${fault}`));
  }
  expect(faults.join('\n')).toBe('');
});
