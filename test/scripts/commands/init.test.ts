import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { antlion } from '../../support/cli.ts';
import { inScratch } from '../../support/process.ts';

test.each([
  ['my game', "--game 'my game'"],
  ['maze', '--game ./maze'],
  ['-a', '--game ./-a'],
])('the next steps for %j can be pasted into a shell', async (folder, flag) => {
  inScratch();
  expect((await antlion(['init', '--', folder])).stdout).toContain(`antlion verify ${flag}\n`);
  expect(readdirSync(folder)).toContain('game.mjs');
});

test('an empty name does not mean the current folder', async () => {
  inScratch();
  expect([(await antlion(['init', ''])).code, readdirSync('.')]).toEqual([2, []]);
});
