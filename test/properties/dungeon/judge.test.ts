import { expect, test } from 'vitest';
import { dungeon } from '../../../properties/dungeon/game.ts';
import { range } from '../../../properties/shared/lists.ts';
import { fromBars } from '../../support/bars.ts';
import { shorthandsFor } from '../../support/games.ts';

const { caseOf } = shorthandsFor(dungeon);

const verdict = (input, output, choice = {}) =>
  dungeon.judge(caseOf(input), fromBars(output), choice).rule ?? 'right';
const ROOM = 'backtrack|2 3|000|022|1|2 0 0';
const CORNER = 'astar|2 3|000|000|0 0|1 2';

test.each([
  [ROOM, '2|0 0|1 1', 'right'],
  [ROOM, ' 5 \r||0 0|1 0|0 1|0 2|1  2|', 'right'],
  [ROOM, '3|0 0|1 1|1 2', 'return-arrival'],
  [ROOM, '4|0 0|0 1|0 0|1 1', 'return-moves'],
  [ROOM, '3|0 0|-1 0|1 1', 'return-moves'],
  [ROOM, '0', 'return-search'],
  [ROOM, '2|0 0|1 1|done', 'output-format'],
  [ROOM, '9999999999|0 0', 'output-format'],
  [CORNER, '3|0 0|0 1|1 2|2|0 0|0 1', 'right'],
  [CORNER, '3|0 0|1 1|1 2|5|0 0|1 0|0 1|1 1|1 2', 'right'],
  [CORNER, '3|0 0|1 1|1 2|2|0 0|0 1', 'pursuit-closed'],
  [CORNER, '3|0 0|1 1|1 2|3|0 0|0 2|1 1', 'pursuit-closed'],
  [CORNER, '3|0 0|1 1|1 2|3|0 0|1 1|2 1', 'pursuit-closed'],
  [CORNER, '4|0 0|1 0|1 1|1 2|3|0 0|1 0|1 1', 'pursuit-cost'],
  ['astar|1 1|0|0 0|0 0', '1|0 0|0', 'right'],
])('%s answered by %j is %s', (input, output, rule) => {
  for (const astar of ['shortest', 'as-described']) expect(verdict(input, output, { astar })).toBe(rule);
});

test('a dearer path is right only as described, and only with its own closed list', () => {
  const input = 'astar|3 4|0010|0010|0000|2 0|0 3';
  const dearer = dungeon.solve(caseOf(input), { astar: 'as-described' }).trim().split('\n');
  const path = dearer.slice(0, Number(dearer[0]) + 1);
  expect(verdict(input, dearer.join('|'), { astar: 'as-described' })).toBe('right');
  expect(verdict(input, dearer.join('|'), { astar: 'shortest' })).toBe('pursuit-cost');
  expect(verdict(input, [...path, ...path].join('|'), { astar: 'as-described' })).toBe('pursuit-cost');
});

const breeding = (head, most = 3) =>
  `genetic|${head}|0 0 0 0|${Array(4).fill(most).join(' ')}|1 1 1 1|0 0 0 0|2 2 2 2`;
const withChild = (genes) =>
  `1 1 1 1 4|${genes.join(' ')} ${genes.reduce((sum, gene) => sum + gene)}|2 2 2 2 8`;

// Of the 256 children in range. Counted by hand: 8 cuts and 16 mixes; a mutant has one 0 or 3 beside three
// genes of a mix (4 * 2 * 8), or of a cut (4 * 2 * 6); and every mix is within one gene of a cut.
test.each([
  [0, 'one-point', 8],
  [0, 'any-genes', 16],
  [50, 'one-point', 16 + 48],
  [50, 'any-genes', 16 + 64],
])('with mutation at %i and %s, %i children are accepted', (mutation, crossover, count) => {
  const children = range(0, 255).map((code) => [0, 2, 4, 6].map((shift) => (code >> shift) & 3));
  const isRight = (child) =>
    verdict(breeding(`${mutation} 1 0`), withChild(child), { crossover }) === 'right';
  expect(children.filter(isRight)).toHaveLength(count);
});

test('any of the least fit may go', () => {
  const tied = 'genetic|0 1 0|0 0 0 0|3 3 3 3|1 0 0 0|0 0 0 1|3 3 3 3';
  expect(verdict(tied, '3 3 0 1 7|0 0 0 1 1|3 3 3 3 12')).toBe('right');
  expect(verdict(tied, '1 0 0 0 1|3 3 0 0 6|3 3 3 3 12')).toBe('right');
  expect(verdict(tied, '3 3 0 1 7|3 3 0 0 6|3 3 3 3 12')).toBe('selection');
});

// A redraw from 4 values shows half of the time, and 2^-40 is the first power of 2 below 10^-12.
test.each([
  ['100 39 0', [1, 1, 2, 2], 'right'],
  ['100 40 0', [1, 1, 2, 2], 'mutation'],
  ['50 39 0', [1, 3, 2, 2], 'right'],
  ['50 40 0', [1, 3, 2, 2], 'mutation'],
  // An end of a range comes once in 16 tries, and (15/16)^461 is the first power below 10^-12 / 8.
  ['100 460 0', [1, 3, 2, 2], 'right'],
  ['100 461 0', [1, 3, 2, 2], 'mutation'],
  ['0 40 0', [1, 1, 2, 2], 'right'],
  ['0 41 0', [1, 1, 2, 2], 'crossover'],
])('for %s, the child %j every time is %s', (head, child, rule) => {
  const output = Array(Number(head.split(' ')[1])).fill(withChild(child));
  expect(verdict(breeding(head), output.join('|'))).toBe(rule);
});
