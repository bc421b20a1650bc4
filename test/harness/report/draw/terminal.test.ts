import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sceneToText } from '../../../../harness/report/draw/terminal.ts';
import { anyScene, board, crowded, food, maze, small, sparse, trail, unit } from './scenes.ts';

const plain = (scene) => sceneToText(scene, { colour: false });

test('a small board is drawn whole, with both trails and a legend', () => {
  expect(plain(small).split('\n')).toEqual([
    '   1  2  3  4',
    '   ⇑',
    '1  ⇑  ·  ·  ·',
    '2 RA  →  7 BS×',
    '3  ·  ·  ·  ·',
    '4  ·  ·  ·  ·',
    '',
    'RA red RA   BS blue BS   7 food',
    "→ reference path: RA   ⇒ the program's path: RA   × the path is cut short here",
  ]);
});

test('empty stretches of a large board are folded, and the rest keeps its numbers', () => {
  const lines = plain(sparse).split('\n');
  expect(lines[0].trim().split(/ +/)).toEqual(['1', '…', '20', '…', '500', '…', '900', '…', '1000']);
  expect(
    lines
      .find((line) => line.startsWith(' 500'))
      .trim()
      .split(/ +/),
  ).toEqual(['500', '←', '←', '←', '250', '←', 'RA', '·', '·']);
  expect(lines.at(-1)).toContain('folded away');
});

test('a board too crowded for a grid lists every piece', () => {
  const text = plain(crowded);
  for (const { label, row, column } of crowded.pieces)
    expect(text).toContain(`${label} at (${row}, ${column})`);
  expect(text).toContain('⇒ RA: (380, 649) to (1001, 28)');
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(100);
});

test('a maze of side 51 takes two characters a tile, and marks where the trails agree', () => {
  const lines = plain(maze).split('\n');
  expect(lines[0]).toMatch(/^ {3}0 {9}5 {8}10/);
  expect(lines[2]).toMatch(/^ 1 # S( \*){19}( →){28} ↓ #$/);
  expect(lines[3]).toMatch(/^ 2( #){21}×#( #){27} ↓ #$/);
  expect(lines[10]).toContain('░ ░');
  expect(lines.join('\n')).toContain('* both paths');
});

test('a jump leaves the cell between unmarked', () => {
  const jump = trail('expected', [
    [1, 1],
    [1, 3],
    [1, 5],
  ]);
  expect(plain(board(4, [unit('RG', 'red', 1, 1)], [jump])).split('\n')[1]).toBe('1 RG  ·  →  ·  →');
});

test('a wide unit covers its cells, and a living one hides a dead one', () => {
  const pieces = [
    unit('D', 'blue', 1, 1, { width: 2, height: 2 }),
    unit('K', 'red', 1, 2, { faded: true }),
    unit('L', 'red', 3, 3, { faded: true }),
  ];
  expect(plain(board(3, pieces)).split('\n').slice(1, 4)).toEqual([
    '1   D   D   ·',
    '2   D   D   ·',
    '3   ·   · (L)',
  ]);
});

test('many items share one entry of the legend', () => {
  const foods = [1, 2, 3, 4, 5].map((amount) => food(amount, amount, 1));
  expect(plain(board(5, foods)).split('\n').at(-1)).toBe('1 food, and others like it');
});

test('items that differ only in value are named once', () => {
  const foods = [food(1, 1, 1), food(2, 2, 1), { ...food(3, 3, 1), title: 'feast' }];
  expect(plain(board(5, foods)).split('\n').at(-1)).toBe('1 food   3 feast');
});

test('colour adds nothing but colour, and no scene can steer the terminal', () => {
  expect(sceneToText(small, { colour: true })).toContain('\u001b[1m\u001b[31mRA\u001b[39m\u001b[22m');
  fc.assert(
    fc.property(anyScene, (scene) => {
      const text = plain(scene);
      expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}|undefined|NaN/u);
      const ends = (lines) => lines.replace(/ +$/gm, '');
      expect(ends(stripVTControlCharacters(sceneToText(scene, { colour: true })))).toBe(ends(text));
    }),
    { seed: 1, numRuns: 150 },
  );
});
