import { describe, expect, test } from 'vitest';
import { oracle } from '../../oracle/maze/oracle.ts';
import { deviations, lines, tally } from '../support/lines.ts';

const grid = (task, rows) => lines(task, `${rows.length} ${rows[0].length}`, ...rows);

/** Tiles are written as two digits, the row and then the column. */
function list(tiles) {
  const positions = tiles.match(/\d\d/g) ?? [];
  return lines(positions.length, ...positions.map(([row, column]) => `${row} ${column}`));
}

const ROOM = ['S..', '..G'];
const CORRIDOR = ['G.S..'];
const FORK = ['G#...', '.#.#S', '.....'];

describe('searches, worked out from the rules', () => {
  test.each([
    ['dfs', ROOM, '00 01 02 12', '00 01 02 12'],
    ['bfs', ROOM, '00 10 11 12', '00 10 01 11 02 12'],
    ['gbfs', ROOM, '00 10 11 12', '00 10 11 12'],
    ['astar', ROOM, '00 10 11 12', '00 10 01 11 02 12'],
    ['dfs', CORRIDOR, '02 01 00', '02 03 04 01 00'],
    ['bfs', CORRIDOR, '02 01 00', '02 01 03 00'],
    ['gbfs', ['..S.G'], '02 03 04', '02 03 04'],
    ['astar', ['..S.G'], '02 03 04', '02 03 04'],
    ['bfs', ['#.#', '.S.', '#.#', '##G'], '', '11 01 21 10 12'],
    // Greed takes the long way round. A* gets to 2 2 that way too, and then revises it.
    ['gbfs', FORK, '14 04 03 02 12 22 21 20 10 00', '14 04 03 02 12 22 21 20 10 00'],
    ['astar', FORK, '14 24 23 22 21 20 10 00', '14 04 03 02 24 12 23 22 21 20 10 00'],
  ])('%s on %j', (task, rows, path, expanded) => {
    expect(oracle(grid(task, rows))).toBe(list(path) + list(expanded));
  });

  test.each(['dfs', 'bfs', 'gbfs', 'astar'])('%s takes no diagonal, and does not wrap round', (task) => {
    expect(oracle(grid(task, ['#S', 'G#']))).toBe(list('') + list('01'));
  });

  test('bfs-stop=added lists the goal straight after its first neighbour, in bfs only', () => {
    const added = { 'bfs-stop': 'added' };
    expect(oracle(grid('bfs', ROOM), added)).toBe(list('00 10 11 12') + list('00 10 01 11 12'));
    expect(oracle(grid('dfs', ['GS.']), added)).toBe(list('01 00') + list('01 02 00'));
  });
});

describe('wilson', () => {
  const mazes = (width, height, count, seed) =>
    oracle(lines('wilson', `${width} ${height} ${count} ${seed}`)).match(
      new RegExp(`(.+\n){${2 * height + 1}}`, 'g'),
    );

  test('a single row or column has one maze', () => {
    expect(mazes(1, 1, 2, 0)).toEqual([lines('###, #.#, ###'), lines('###, #.#, ###')]);
    expect(mazes(3, 1, 1, 0)).toEqual([lines('#######, #.....#, #######')]);
    expect(mazes(1, 2, 1, 0)).toEqual([lines('###, #.#, #.#, #.#, ###')]);
  });

  test('a ring of four cells keeps one of its four walls', () => {
    const insides = [
      '#.#.#, #.#.#, #...#',
      '#...#, #.#.#, #.#.#',
      '#...#, ###.#, #...#',
      '#...#, #.###, #...#',
    ];
    expect(new Set(mazes(2, 2, 100, 0))).toEqual(
      new Set(insides.map((rows) => lines('#####', rows, '#####'))),
    );
  });

  test.each([
    [3, 2, 15],
    [3, 3, 192],
  ])('%i by %i gives each of its %i spanning trees equally often', (width, height, trees) => {
    const count = trees * 80;
    const counts = Object.values(tally(mazes(width, height, count, 1)));
    expect(counts).toHaveLength(trees);
    for (const seen of counts) expect(deviations(seen, count, 1 / trees)).toBeLessThan(4.5);
  });

  test('the seed decides the maze', () => {
    expect(mazes(6, 5, 1, 7)).toEqual(mazes(6, 5, 1, 7));
    expect(mazes(6, 5, 1, 7)).not.toEqual(mazes(6, 5, 1, 8));
  });
});

test('refuses an unknown task or reading', () => {
  expect(() => oracle(grid('prim', ROOM))).toThrow('unknown task "prim"');
  expect(() => oracle(grid('bfs', ROOM), { 'bfs-stop': 'never' })).toThrow('unknown reading bfs-stop=never');
});
