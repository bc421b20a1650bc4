import { describe, expect, test } from 'vitest';
import { parse, printGrid } from '../../../engine/maze/format.ts';
import { move, startPlay, TIME_LIMIT_MS, wait } from '../../../engine/maze/play.ts';
import { solve } from '../../../engine/maze/solve.ts';
import { randomMaze, wilson } from '../../../engine/maze/wilson.ts';
import { Random } from '../../../engine/random.ts';
import { fromBars } from '../../support/bars.ts';

const answer = (text, readings) => solve(parse(fromBars(text)), readings);

describe('the searches', () => {
  test.each([
    ['dfs', '3|1 1|1 0|2 0|6|1 1|1 2|2 2|0 2|1 0|2 0'],
    ['bfs', '3|1 1|2 1|2 0|8|1 1|0 1|2 1|1 0|1 2|0 0|0 2|2 0'],
    ['gbfs', '3|1 1|2 1|2 0|3|1 1|2 1|2 0'],
    ['astar', '3|1 1|2 1|2 0|4|1 1|2 1|1 0|2 0'],
  ])('%s in an open room', (task, expected) => {
    expect(answer(`${task}|3 3|...|.S.|G..`)).toBe(fromBars(expected));
    expect(answer(`${task}|1 4|S.#G`, { 'bfs-stop': 'added' })).toBe(fromBars('0|2|0 0|0 1'));
  });

  test('A* revises a tile', () => {
    expect(answer('astar|3 5|...#G|S#.#.|.....')).toMatch(/^8\n/);
  });

  test('bfs-stop=added ends BFS as it sees the goal, and no other search', () => {
    const room = '3 3|...|.S.|G..';
    expect(answer(`bfs|${room}`, { 'bfs-stop': 'added' })).toBe(fromBars('3|1 1|2 1|2 0|4|1 1|0 1|2 1|2 0'));
    expect(answer(`astar|${room}`, { 'bfs-stop': 'added' })).toBe(answer(`astar|${room}`));
  });

  test('a long answer lists every tile once', () => {
    const instance = parse(
      fromBars(`dfs|3 4001|S${'.'.repeat(4000)}|${'#'.repeat(4000)}.|G${'.'.repeat(4000)}`),
    );
    const listed = solve(instance).split('\n');
    expect([listed.length, listed[0], listed[4097], listed[8003]]).toEqual([16_009, '8003', '2 3906', '2 0']);
  });
});

describe("Wilson's algorithm", () => {
  test('a line of cells has one maze', () => {
    expect(answer('wilson|1 1 2 0')).toBe(fromBars('###|#.#|###|###|#.#|###'));
    expect(answer('wilson|3 1 1 0')).toBe(fromBars('#######|#.....#|#######'));
    expect(answer('wilson|1 2 1 0')).toBe(fromBars('###|#.#|#.#|#.#|###'));
  });

  test('a seed gives its own mazes', () => {
    expect(answer('wilson|4 3 1 7')).toBe(
      fromBars('#########|#.......#|#####.###|#.......#|#.###.#.#|#.#...#.#|#########'),
    );
    expect(answer('wilson|4 3 1 8')).not.toBe(answer('wilson|4 3 1 7'));
  });

  test('all 15 mazes of 3x2 cells come about equally often', () => {
    const random = new Random(1);
    const counts = new Map();
    for (let left = 15_000; left > 0; left--) {
      const text = printGrid(wilson({ width: 3, height: 2 }, random));
      counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    expect(counts.size).toBe(15);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });

  test('the start and the goal are any two different open tiles', () => {
    const random = new Random(1);
    const middles = Array.from(
      { length: 100 },
      () => printGrid(randomMaze({ width: 2, height: 1 }, random)).split('\n')[1],
    );
    expect([...new Set(middles)].sort()).toEqual(['#.GS#', '#.SG#', '#G.S#', '#GS.#', '#S.G#', '#SG.#']);
    expect(randomMaze({ width: 1, height: 2 }, random)).toMatchObject({ rows: 5, columns: 3 });
    expect(() => randomMaze({ width: 1, height: 1 }, random)).toThrow(
      'a start and a goal need at least two cells',
    );
  });
});

describe('human play', () => {
  const maze = { rows: 2, columns: 3, blocked: Uint8Array.of(0, 0, 1, 0, 0, 0), start: 0, goal: 5 };
  const keys = (play, ...directions) => directions.reduce(move, play);
  const timed = { maze, timed: true, position: 0, moves: 0, elapsedMs: 0, status: 'playing' };

  test('a key moves one tile, also back, and the goal wins', () => {
    expect(startPlay(maze, true)).toEqual(timed);
    expect(keys(timed, 'right', 'down', 'left', 'up')).toEqual({ ...timed, moves: 4 });
    expect(keys(timed, 'down', 'right', 'right')).toEqual({ ...timed, position: 5, moves: 3, status: 'won' });
  });

  test('a wall or the edge changes nothing', () => {
    expect(keys(timed, 'up', 'left', 'right', 'right')).toEqual({ ...timed, position: 1, moves: 1 });
  });

  test('a goal reached at exactly five minutes wins, and a moment later is too late', () => {
    const onTheLimit = wait(wait(wait(keys(timed, 'down', 'right'), 100_000), 0), 200_000);
    expect(move(onTheLimit, 'right')).toMatchObject({ status: 'won', elapsedMs: TIME_LIMIT_MS });
    expect(move(wait(onTheLimit, 1), 'right')).toEqual({ ...onTheLimit, status: 'out-of-time' });
  });

  test('an untimed game never runs out, and a won one stands', () => {
    expect(wait(startPlay(maze, false), 1e9)).toMatchObject({ status: 'playing', elapsedMs: 1e9 });
    const won = keys(timed, 'down', 'right', 'right');
    expect(move(wait(won, 1e9), 'left')).toEqual(won);
  });

  test.each([-1, Number.NaN])('the clock does not move by %d', (ms) => {
    expect(() => wait(timed, ms)).toThrow(`the clock cannot move by ${ms} ms`);
  });
});
