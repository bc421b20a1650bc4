import { describe, expect, test } from 'vitest';
import { wayBack } from '../../../engine/dungeon/backtrack.ts';
import { parse } from '../../../engine/dungeon/format.ts';
import { breed } from '../../../engine/dungeon/genetic.ts';
import { solve } from '../../../engine/dungeon/solve.ts';
import { fromBars } from '../../support/bars.ts';

const answers = (input, output, readings) =>
  expect(solve(parse(fromBars(input)), readings)).toBe(fromBars(output));
const genetic = (head, population, ranges = '0 0 0 0|9 9 9 9') => `genetic|${head}|${ranges}|${population}`;

describe('sight', () => {
  const room = (draw) => `sight|3 3|000|000|000|1 1|${draw}`;
  const looks = (ends, readings) => {
    for (const [draw, end] of [...ends, ...ends].entries()) answers(room(draw), `2|1 1|${end}`, readings);
  };

  test('a draw counts clockwise from East', () =>
    looks(['1 2', '2 2', '2 1', '2 0', '1 0', '0 0', '0 1', '0 2']));

  test('a set of six closes up the order', () => {
    looks(['1 2', '2 2', '2 0', '1 0', '0 0', '0 2'], { 'sight-directions': 'without-s-n' });
    looks(['1 2', '2 1', '2 0', '1 0', '0 1', '0 2'], { 'sight-directions': 'without-se-nw' });
  });

  test.each([
    ['four steps at most', 'sight|1 7|0000000|0 0|0', '5|0 0|0 1|0 2|0 3|0 4'],
    ['down a column', 'sight|3 1|0|0|0|0 0|2', '3|0 0|1 0|2 0'],
    ['over routes, up to a wall', 'sight|1 6|023410|0 0|0', '4|0 0|0 1|0 2|0 3'],
    ['blocked at once', 'sight|1 3|010|0 0|0', '1|0 0'],
    ['between two walls', 'sight|2 2|01|10|0 0|2147483641', '2|0 0|1 1'],
  ])('%s', (_, input, output) => answers(input, output));
});

describe('genetic', () => {
  const births = (head, population, readings = {}, ranges = undefined) =>
    breed(parse(fromBars(genetic(head, population, ranges))), readings);
  const children = (...given) =>
    births(...given).map(({ population, removed }) => population[removed].join(''));
  const kinds = (...given) => [...new Set(children(...given))].sort();
  const TRIO = '2 2 2 2|1 1 1 1|0 0 0 0';

  test('each try prints the whole population with its fitness', () =>
    answers(genetic('0 2 1', '1 2 3 4|0 0 0 1|1 2 3 4'), Array(6).fill('1 2 3 4 10').join('|')));

  test.each([
    ['0 0 0 0|1 1 1 1|2 2 2 2', 0, ['1111', '1112', '1122', '1222', '2222']],
    ['2 2 2 2|0 0 0 0|1 1 1 1', 1, ['1111', '2111', '2211', '2221', '2222']],
    ['1 1 1 1|2 2 2 2|0 0 0 0', 2, ['1111', '2111', '2211', '2221', '2222']],
    ['2 2 1 1|1 1 2 2|0 0 0 0', 2, ['1111', '1121', '1122', '1211', '2211']],
    ['1 0 0 0|0 0 0 1|0 1 0 0', 0, ['0000', '0001', '0100']],
  ])('from %s, place %i gets a child of one cut', (population, removed, expected) => {
    expect(kinds('0 100 1', population)).toEqual(expected);
    expect(births('0 1 1', population)[0]).toMatchObject({ removed, mutated: undefined });
  });

  test('with any genes, all sixteen children occur', () =>
    expect(kinds('0 300 1', TRIO, { crossover: 'any-genes' })).toHaveLength(16));

  test('a mutation redraws one gene, anywhere in its own range', () => {
    const twins = '1 3 5 7|1 3 5 7|1 3 5 7';
    expect(kinds('100 300 1', twins, {}, '0 3 5 6|1 4 5 8')).toEqual([
      '0357',
      '1356',
      '1357',
      '1358',
      '1457',
    ]);
  });

  test('children mutate as often as they should', () => {
    const mutants = births('30 1000 5', TRIO).filter(({ mutated }) => mutated !== undefined);
    expect(Math.abs(mutants.length - 300)).toBeLessThan(50);
  });

  test('the seed decides', () => {
    expect(children('50 20 1', TRIO)).toEqual(children('50 20 1', TRIO));
    expect(children('50 20 1', TRIO)).not.toEqual(children('50 20 2', TRIO));
  });
});

describe('backtrack', () => {
  test.each([
    ['over another route, to the first cell of its own', 'backtrack|1 4|0322|1|2 0 0', '3|0 0|0 1|0 2'],
    ['out of a dead end', 'backtrack|1 4|4000|1|4 0 1', '2|0 1|0 0'],
    ['home already, walled off, and without a route', 'backtrack|1 3|213|3|2 0 0|3 0 0|4 0 2', '1|0 0|0|0'],
    ['twice along one way', 'backtrack|3 1|0|2|3|2|3 0 0|2 0 0', '3|0 0|1 0|2 0|2|0 0|1 0'],
    ['between two walls', 'backtrack|2 2|01|12|1|2 0 0', '2|0 0|1 1'],
  ])('%s', (_, input, output) => answers(input, output));

  test('four neighbours do not pass between two walls', () =>
    answers('backtrack|2 2|01|12|1|2 0 0', '0', { neighbours: 'four' }));

  test('a long way does not overflow the stack', () => {
    const map = Array.from({ length: 200 }, (_, row) => '0'.repeat(199) + (row === 199 ? '1' : '0'));
    expect(wayBack(map, { route: 2, row: 0, column: 0 }, {}).closed).toHaveLength(200 * 200 - 1);
  });
});

describe('astar', () => {
  test.each([
    ['round a wall', 'astar|2 3|010|000|0 0|0 2', '3|0 0|1 1|0 2|2|0 0|1 1'],
    ['straight rather than zigzag', 'astar|2 4|0230|0000|0 3|0 0', '4|0 3|0 2|0 1|0 0|3|0 3|0 2|0 1'],
    ['together', 'astar|1 2|00|0 1|0 1', '1|0 1|1|0 1'],
    ['side by side', 'astar|2 1|0|0|1 0|0 0', '2|1 0|0 0|1|1 0'],
    ['no way', 'astar|1 4|0010|0 0|0 3', '0|2|0 0|0 1'],
  ])('%s', (_, input, output) => answers(input, output));

  test('with four neighbours', () =>
    answers('astar|2 2|01|00|0 0|1 1', '3|0 0|1 0|1 1|2|0 0|1 0', { neighbours: 'four' }));

  test('as described, it keeps a dearer route', () => {
    const pathOf = (readings) =>
      solve(parse(fromBars('astar|3 4|0010|0010|0000|2 0|0 3')), readings).replaceAll('\n', '|');
    expect(pathOf()).toBe('5|2 0|2 1|2 2|1 3|0 3|7|2 0|1 1|2 1|1 0|2 2|0 1|1 3|');
    expect(pathOf({ astar: 'as-described' })).toBe('5|2 0|1 1|2 2|1 3|0 3|7|2 0|1 1|2 1|1 0|0 1|2 2|1 3|');
  });
});

test.each([
  ['skips a loop', '0 0|-1', '2|0 1'],
  ['stays on the last entry', '0 1|2', '3|0 1'],
  ['counts the entry at its index', '0 0|2', '2|0 1'],
  ['is off the trail', '1 0|-1', '-1|1 0'],
  ['is off the trail in mid-chase', '1 0|1', '1|1 0'],
  ['is only on an entry that it has passed', '0 0|3', '3|0 0'],
])('breadcrumbs: a spectre that %s', (_, spectre, output) =>
  answers(`breadcrumbs|2 2|00|00|${spectre}|4|0 0|1 1|0 0|0 1`, output),
);

test('breadcrumbs: a chase begins on entry 0', () => answers('breadcrumbs|1 2|00|0 0|-1|2|0 0|0 1', '0|0 1'));
