import { describe, expect, test } from 'vitest';
import { oracle } from '../../oracle/dungeon/oracle.ts';
import { deviations, lines, tally } from '../support/lines.ts';

const onMap = (task, rows, rest, readings) =>
  oracle(lines(task, `${rows.length} ${rows[0].length}`, ...rows, rest), readings);

const FOUR = { neighbours: 'four' };

describe('sight', () => {
  const ROOM = ['000', '000', '000'];
  const AROUND = ['1 2', '2 2', '2 1', '2 0', '1 0', '0 0', '0 1', '0 2'];

  test.each([
    ['eight', AROUND],
    ['without-e-w', ['2 2', '2 1', '2 0', '0 0', '0 1', '0 2']],
    ['without-n-ne', AROUND.slice(0, 6)],
  ])('the draw goes round the directions of %s', (value, ends) => {
    [...ends, ...ends].forEach((end, draw) => {
      expect(onMap('sight', ROOM, `1 1, ${draw}`, { 'sight-directions': value })).toBe(lines('2, 1 1', end));
    });
  });

  test.each([
    ['at most 4 steps, over routes', ['023400'], '0 0, 0', '5, 0 0, 0 1, 0 2, 0 3, 0 4'],
    ['up to a wall', ['00010'], '0 0, 0', '3, 0 0, 0 1, 0 2'],
    ['blocked at once', ['01'], '0 0, 0', '1, 0 0'],
    ['between two corners', ['01', '10'], '0 0, 1', '2, 0 0, 1 1'],
  ])('%s', (_name, rows, rest, line) => {
    expect(onMap('sight', rows, rest)).toBe(lines(line));
  });
});

describe('backtrack', () => {
  test.each([
    ['over another route, to the first cell of its own', ['0322'], '1, 2 0 0', '3, 0 0, 0 1, 0 2'],
    ['already there', ['44'], '1, 4 0 1', '1, 0 1'],
    ['out of a dead end', ['20000'], '1, 2 0 2', '3, 0 2, 0 1, 0 0'],
    ['walled off, or no such route', ['012'], '2, 2 0 0, 3 0 0', '0, 0'],
    ['no marks remain', ['002'], '2, 2 0 1, 2 0 0', '2, 0 1, 0 2, 3, 0 0, 0 1, 0 2'],
    ['between two corners', ['01', '12'], '1, 2 0 0', '2, 0 0, 1 1'],
  ])('%s', (_name, rows, rest, paths) => {
    expect(onMap('backtrack', rows, rest)).toBe(lines(paths));
  });

  test('neighbours=four', () => {
    expect(onMap('backtrack', ['01', '12'], '1, 2 0 0', FOUR)).toBe('0\n');
    expect(onMap('backtrack', ['01', '02'], '1, 2 0 0', FOUR)).toBe(lines('3, 0 0, 1 0, 1 1'));
  });
});

describe('astar', () => {
  const DESCRIBED = { astar: 'as-described' };

  test.each([
    ['round a wall', ['010', '000'], '0 0, 0 2', {}, '3, 0 0, 1 1, 0 2', '3, 0 0, 1 1, 0 2'],
    ['stopping a move early', ['010', '000'], '0 0, 0 2', DESCRIBED, '3, 0 0, 1 1, 0 2', '2, 0 0, 1 1'],
    ['four neighbours', ['01', '00'], '0 0, 1 1', FOUR, '3, 0 0, 1 0, 1 1', '3, 0 0, 1 0, 1 1'],
    ['together', ['00'], '0 1, 0 1', DESCRIBED, '1, 0 1', '1, 0 1'],
    ['no way', ['00010'], '0 1, 0 4', {}, '0', '3, 0 1, 0 2, 0 0'],
  ])('%s', (_name, rows, rest, readings, path, closed) => {
    expect(onMap('astar', rows, rest, readings)).toBe(lines(path, closed));
  });

  test('the described search keeps the dear way to 2 2 that it found first', () => {
    const path = (readings) =>
      onMap('astar', ['0010', '0010', '0001'], '2 0, 0 3', readings).split('\n').slice(0, 6).join(', ');
    expect(path({})).toBe('5, 2 0, 2 1, 2 2, 1 3, 0 3');
    expect(path(DESCRIBED)).toBe('5, 2 0, 1 1, 2 2, 1 3, 0 3');
  });
});

describe('breadcrumbs', () => {
  test.each([
    ['the latest visit', '0 1, -1', '3, 1 1'],
    ['the first entry', '0 0, -1', '0, 0 1'],
    ['the entry already reached', '0 2, 2', '2, 0 1'],
    ['the end of the trail', '1 1, 3', '4, 1 1'],
    ['an entry behind the index', '0 0, 1', '1, 0 0'],
    ['off the trail', '1 0, -1', '-1, 1 0'],
  ])('%s', (_name, spectre, answer) => {
    expect(onMap('breadcrumbs', ['000', '000'], `${spectre}, 5, 0 0, 0 1, 0 2, 0 1, 1 1`)).toBe(
      lines(answer),
    );
  });
});

describe('genetic', () => {
  const TRIES = 1000;
  const breed = (mutation, population, readings, seed = 1) =>
    oracle(lines('genetic', `${mutation} ${TRIES} ${seed}`, '1 1 2 0, 3 3 3 2', population), readings).match(
      /(.+\n){3}/g,
    );
  const UNLIKE = '3 3 3 2, 1 1 2 0, 2 2 2 1';

  test('each cut is as likely, and the child takes the line of the least fit', () => {
    const children = ['2 2 2 1 7', '3 2 2 1 8', '3 3 2 1 9', '3 3 3 1 10', '3 3 3 2 11'];
    const counts = tally(breed(0, UNLIKE));
    expect(Object.keys(counts).sort()).toEqual(
      children.map((child) => lines('3 3 3 2 11', child, '2 2 2 1 7')),
    );
    for (const count of Object.values(counts)) expect(deviations(count, TRIES, 1 / 5)).toBeLessThan(4);
  });

  test('crossover=any-genes gives all 16 mixtures', () => {
    const children = new Set(breed(0, UNLIKE, { crossover: 'any-genes' }).map((text) => text.split('\n')[1]));
    expect(children.size).toBe(16);
    for (const child of children) expect(child).toMatch(/^[23] [23] [23] [12] \d+$/);
  });

  test('a mutation redraws one gene within its range, with the given chance', () => {
    const children = breed(40, '3 3 3 2, 3 3 3 2, 3 3 3 2').map((text) => text.slice(0, 7));
    const counts = tally(children);
    expect(Object.keys(counts).sort().join(', ')).toBe(
      '1 3 3 2, 2 3 3 2, 3 1 3 2, 3 2 3 2, 3 3 2 2, 3 3 3 0, 3 3 3 1, 3 3 3 2',
    );
    // A redraw shows two times in three, but only every second time for the third gene.
    expect(deviations(TRIES - counts['3 3 3 2'], TRIES, 0.4 * (5 / 8))).toBeLessThan(4);
  });

  test('the seed decides the tries', () => {
    expect(breed(50, UNLIKE, {}, 7)).toEqual(breed(50, UNLIKE, {}, 7));
    expect(breed(50, UNLIKE, {}, 7)).not.toEqual(breed(50, UNLIKE, {}, 8));
  });
});

test('refuses an unknown task or reading', () => {
  expect(() => onMap('fly', ['0'], '0 0')).toThrow('unknown task "fly"');
  expect(() => onMap('sight', ['0'], '0 0, 0', { neighbours: 'six' })).toThrow(
    'unknown reading neighbours=six',
  );
});
