import { expect } from 'vitest';
import { newLog } from '../../engine/huluwa/battle.ts';
import { countOf, endingOf, nextLevel } from '../../engine/huluwa/field.ts';
import { parseLog, printLog } from '../../engine/huluwa/format.ts';
import { replay } from '../../engine/huluwa/replay.ts';
import { foughtOut } from '../../engine/huluwa/solve.ts';
import { GRANDPA } from '../../engine/huluwa/vocabulary.ts';
import { placeOf } from '../../harness/report/link.ts';
import {
  browserTest,
  click,
  copied,
  eventually,
  giveFile,
  saved,
  stopClock,
  textOf,
  visit,
} from './support.ts';

async function openField() {
  const page = await visit({ game: 'huluwa', page: 'play' });
  await stopClock(page);
  const press = (key) => page.keyboard.press(key);
  const headline = async () => {
    await page.clock.runFor(20);
    return textOf(page, '[role=status] strong');
  };
  const fightOut = async () => {
    await click(page, '16×');
    while (!/wins/.test(await headline())) await page.clock.runFor(500);
  };
  return { page, press, headline, fightOut, save: () => saved(page, () => press('w')) };
}

browserTest('a level is played to its end with Grandpa steered, and its log is legal', async () => {
  const { page, press, headline, fightOut, save } = await openField();
  for (const level of ['5', '4', '3', '2', '1']) {
    await click(page, level);
    expect(await headline()).toBe(`Level ${level} is ready.`);
  }
  await press('s');
  await press('ArrowLeft');
  await press('ArrowRight');
  expect(await headline()).toBe('You steer Grandpa.');
  await press('s');
  expect(await headline()).toBe('The battle is on.');
  await fightOut();

  const { name, text } = await save();
  const { state, turns, illegal } = replay(parseLog(text));
  expect([name, illegal, (await headline()).toLowerCase()]).toEqual([
    'huluwa.log',
    undefined,
    `${endingOf(state)}.`,
  ]);
  expect(
    turns
      .filter(({ actor }) => actor.slot === GRANDPA)
      .slice(0, 2)
      .map(({ step }) => step),
  ).toEqual([
    { dx: -1, dy: 0 },
    { dx: 1, dy: 0 },
  ]);
  expect((await page.locator('.figures dd').allTextContents()).map(Number)).toEqual([
    countOf(state, 'good'),
    countOf(state, 'evil'),
    turns.length,
  ]);
  await press('r');
  expect(await headline()).toBe(`Level ${nextLevel(state) + 1} is ready.`);
});

browserTest('a log is replayed with and without its delays, and continued unless it is illegal', async () => {
  const { page, press, headline, fightOut, save } = await openField();
  const { header, actions } = foughtOut(newLog(2), 1).log;
  const begun = printLog({
    header,
    actions: actions.slice(0, 3).map((action) => ({ ...action, delay: 1000 })),
  });
  const actionsShown = () => textOf(page, '.figures > :last-child dd');

  await giveFile(page, () => press('l'), begun);
  await eventually(headline).toBe('Replaying the log.');
  await page.clock.runFor(2100);
  expect(await actionsShown()).toBe('2');
  await press('c');
  expect([await headline(), (await save()).text]).toEqual(['The battle is unfinished.', begun]);
  await press('s');
  await fightOut();
  const { text } = await save();
  expect([text.startsWith(begun), replay(parseLog(text)).illegal]).toEqual([true, undefined]);

  await giveFile(page, () => press('o'), `${begun}0 99 -1 0 0 false false\n`);
  await eventually(headline).toBe('Replaying the log.');
  await press('c');
  await press('s');
  expect(await headline()).toBe('Line 5 is illegal.');
  await page.getByRole('link', { name: 'Step through' }).click();
  await eventually(() => textOf(page, '[aria-label="The answer"]')).toBe('illegal line 5\n');
});

browserTest('a link opens its log, and a file that is no log leaves the field as it is', async () => {
  const { header, actions } = foughtOut(newLog(2), 1).log;
  const input = printLog({ header, actions: actions.slice(0, 3) });
  const page = await visit({ game: 'huluwa', page: 'play', input });
  await page.keyboard.press('ArrowLeft');
  await giveFile(page, () => page.keyboard.press('o'), '');
  await eventually(() => textOf(page, '[role=alert]')).toMatch(/^given\.txt:1: the file ends/);
  expect(placeOf(new URL(await copied(page, 'Copy link')).hash)).toMatchObject({ page: 'play', input });
  await giveFile(page, () => page.keyboard.press('o'), '0 9\n');
  await eventually(() => textOf(page, '[role=alert]')).toContain('this is no log of a battle');
});
