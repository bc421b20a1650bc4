import { expect } from 'vitest';
import { parse } from '../../engine/maze/format.ts';
import { searchMaze } from '../../engine/maze/search.ts';
import { SEARCHES } from '../../engine/maze/vocabulary.ts';
import { placeOf } from '../../harness/report/link.ts';
import { browserTest, click, eventually, textOf, visit, walk } from './support.ts';

const figuresOf = (page) => page.locator('.figures dd').allTextContents();

browserTest('a maze of the chosen size is walked to its goal, and then searched four ways', async () => {
  const page = await visit({ game: 'maze', page: 'play' });
  for (const [name, typed] of [
    ['Cells across', '4'],
    ['Cells down', '1'],
  ]) {
    await page.getByLabel(name).fill(typed);
    await page.keyboard.press('Enter');
  }
  const { maze } = parse(placeOf(new URL(page.url()).hash).input);
  expect([maze.rows, maze.columns]).toEqual([7, 9]);
  const { path } = searchMaze({ task: 'bfs', maze });
  await walk(page, path, maze.columns);
  expect(await textOf(page, '.notice.good')).toMatch(`You reached the goal in ${path.length - 1} move`);

  await click(page, 'Bot');
  await page.keyboard.press('End');
  const counts = await page.locator('.race .quiet').allTextContents();
  expect(counts.map((text) => text.match(/\d+/g).map(Number))).toEqual(
    SEARCHES.map((task) => [searchMaze({ task, maze }).expanded.length, path.length - 1]),
  );
});

browserTest('a wall costs no move, and time runs out only with the limit on', async () => {
  const page = await visit({ game: 'maze', page: 'play', input: 'bfs\n2 4\nS..G\n####\n' });
  await page.clock.install();
  const dawdle = async (limit) => {
    await click(page, limit);
    await click(page, 'Move down');
    await click(page, 'Move right');
    await page.clock.fastForward('05:01');
    await click(page, 'Move right');
    await click(page, 'Move right');
  };
  await dawdle('On');
  expect([await textOf(page, '.notice strong'), ...(await figuresOf(page))]).toEqual([
    'Time is up.',
    '1',
    '0:00',
  ]);
  await dawdle('Off');
  await eventually(() => textOf(page, '.notice strong')).toBe('You reached the goal in 3 moves.');
});

browserTest('without a route the searches say so, and they wait for one who wants less motion', async () => {
  const page = await visit(
    { game: 'maze', page: 'play', input: 'bfs\n1 4\nS.#G\n' },
    { reducedMotion: 'reduce' },
  );
  await click(page, 'Bot');
  expect(await textOf(page, '.toggle')).toBe('Play');
  await page.keyboard.press('End');
  expect(await page.locator('.race strong').allTextContents()).toEqual(
    SEARCHES.map(() => 'There is no route.'),
  );
});
