import { expect } from 'vitest';
import { insects } from '../../properties/insects/game.ts';
import { browserTest, click, copied, eventually, textOf, visit } from './support.ts';

const input = '4\n1\n1\nRed Ant 1 1\n7 1 3\n';

browserTest('pieces are placed and dragged by mouse and by keyboard, and the moves follow', async () => {
  const page = await visit({ game: 'insects', page: 'edit', input });
  const moves = () => page.getByRole('region', { name: 'Moves' }).locator('h3').allTextContents();
  const pointAt = async (row, column) => {
    const { x, y, width } = await page.locator('.editable svg > path').first().boundingBox();
    await page.mouse.move(x + ((column - 0.5) * width) / 4, y + ((row - 0.5) * width) / 4);
  };
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };

  await pointAt(1, 3);
  await page.mouse.down();
  await pointAt(3, 3);
  expect(await moves()).toEqual(['Red Ant South-East 7']);
  await pointAt(4, 1);
  await page.mouse.up();
  await page.getByLabel('Blue Butterfly').check();
  await pointAt(4, 4);
  await page.mouse.down();
  await page.mouse.up();
  expect(await moves()).toEqual(['Red Ant South 7', 'Blue Butterfly North 0']);
  await page.getByRole('button', { name: 'Move earlier' }).click();
  expect(await moves()).toEqual(['Blue Butterfly West 7', 'Red Ant North 0']);

  await page.getByLabel('Board to edit').focus();
  await keys('Enter', 'ArrowUp', 'ArrowRight');
  expect(await moves()).toEqual(['Blue Butterfly North 0', 'Red Ant South 7']);
  await keys('Escape', 'ArrowUp', 'Enter');
  expect(await copied(page, 'Copy input')).toBe('4\n2\n1\nBlue Butterfly 2 4\nRed Ant 1 1\n7 4 1\n');
  await page.getByLabel('Board to edit').press('Delete');
  expect(await moves()).toEqual(['Red Ant South 7']);
  await click(page, 'Clear');
  expect(await moves()).toEqual(['Invalid number of insects']);
  await click(page, 'Undo');

  await page.getByRole('link', { name: 'Step through' }).click();
  await eventually(() => textOf(page, '[aria-label="The answer"]')).toBe('Red Ant South 7\n');
});

browserTest(
  'pieces change places, the eraser erases, and a smaller board drops what no longer fits',
  async () => {
    const page = await visit({
      game: 'insects',
      page: 'edit',
      input: '5\n1\n2\nRed Ant 1 1\n7 1 2\n3 5 5\n',
    });
    const board = page.getByLabel('Board to edit');
    for (const key of ['Enter', 'ArrowRight', 'Enter']) await board.press(key);
    expect(await copied(page, 'Copy input')).toBe('5\n1\n2\nRed Ant 1 2\n7 1 1\n3 5 5\n');
    await page.getByLabel('Eraser').check();
    for (const key of ['ArrowLeft', 'Enter']) await board.press(key);
    await board.locator('svg').click({ position: { x: 3, y: 3 }, force: true });
    expect(await copied(page, 'Copy input')).toBe('5\n1\n1\nRed Ant 1 2\n3 5 5\n');
    await page.getByLabel('Side').fill('');
    await page.keyboard.press('Enter');
    expect(await copied(page, 'Copy input')).toBe('4\n1\n0\nRed Ant 1 2\n');
  },
);

browserTest('a case without a board gives way to the first example', async () => {
  const page = await visit({ game: 'insects', page: 'edit', input: 'no board' });
  expect(await textOf(page, '.notice.warn')).toMatch('this is the first example');
  await page.getByRole('button', { name: 'Undo' }).press('Enter');
  expect(await copied(page, 'Copy input')).toBe(insects.print(insects.parse(insects.examples[0])));
});
