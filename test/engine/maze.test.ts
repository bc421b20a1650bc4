import { describe, expect, test } from 'vitest';
import { parse, print, printGrid } from '../../engine/maze/format.ts';
import { move, startPlay, TIME_LIMIT_MS, wait } from '../../engine/maze/play.ts';
import { solve } from '../../engine/maze/solve.ts';
import { randomMaze, wilson } from '../../engine/maze/wilson.ts';
import { Random } from '../../engine/random.ts';

const lines = (text) => `${text.replaceAll('|', '\n')}\n`;
const answer = (text, readings) => solve(parse(lines(text)), readings);

describe('the text format', () => {
  test('reads a grid and a request, and prints them back', () => {
    const maze = { rows: 2, columns: 3, blocked: Uint8Array.of(0, 0, 1, 0, 0, 0), start: 1, goal: 5 };
    expect(parse(lines('gbfs|2 3|.S#|..G'))).toEqual({ task: 'gbfs', maze });
    expect(parse(lines('wilson|3 2 5 7'))).toEqual({
      task: 'wilson',
      width: 3,
      height: 2,
      count: 5,
      seed: 7,
    });
    for (const text of ['astar|3 2|#.|G#|.S', 'wilson|1 1 1 0', 'wilson|2000 2000 1 2147483647'])
      expect(print(parse(lines(text)))).toBe(lines(text));
  });

  test('minds no byte order mark, CRLF, blank line or space round a word', () => {
    expect(print(parse('\uFEFFdfs \r\n\r\n 1\t2\r\n  SG \r\n\r\n'))).toBe(lines('dfs|1 2|SG'));
  });

  test.each([
    ['', 2, 'the file ends where the name of a task should be'],
    ['BFS', 1, 'unknown task "BFS"; choose from dfs, bfs, gbfs, astar, wilson'],
    ['bfs|2', 2, 'expected the size (ROWS COLUMNS), found "2"'],
    ['bfs|0 2', 2, 'ROWS must be from 1 to 4001, not 0'],
    ['bfs|1 4002', 2, 'COLUMNS must be from 1 to 4001, not 4002'],
    ['bfs|1 x', 2, 'COLUMNS must be a whole number, not "x"'],
    ['bfs|2 3|S..|.G', 4, "the row's length is 2, but COLUMNS is 3"],
    ['bfs|2 3|S...|.G.', 3, "the row's length is 4, but COLUMNS is 3"],
    ['bfs|2 3|S.G', 4, 'the file ends where a row of 3 tiles should be'],
    ['bfs|1 3|S G', 3, 'expected a row of 3 tiles, found "S G"'],
    ['bfs|1 2|SG|..', 4, 'more rows than ROWS, which is 1: ".."'],
    ['bfs|2 3|S.G|.x.', 4, 'unknown symbol "x" in column 1; use #, ., S or G'],
    ['bfs|1 3|SG🧱', 3, 'unknown symbol "🧱" in column 2; use #, ., S or G'],
    ['bfs||1 2|.G', 3, 'the grid has no start (S)'],
    ['bfs|1 2|S.', 2, 'the grid has no goal (G)'],
    ['bfs|2 2|SG|.S', 4, 'a second start; the first is on line 3'],
    ['bfs|1 3|GSG', 3, 'a second goal; the first is on line 3'],
    ['wilson|1 1 1', 2, 'expected the request (W H COUNT SEED), found "1 1 1"'],
    ['wilson|0 1 1 1', 2, 'W must be from 1 to 2000, not 0'],
    ['wilson|1 2001 1 1', 2, 'H must be from 1 to 2000, not 2001'],
    ['wilson|1000 3 1334 1', 2, 'COUNT must be from 1 to 1333, not 1334'],
    ['wilson|1 1 1 -1', 2, 'SEED must be from 0 to 2147483647, not -1'],
    ['wilson|1 1 1 1|x', 3, 'a line after the request: "x"'],
  ])('refuses %j', (text, line, message) => {
    expect(() => parse(lines(text))).toThrow(expect.objectContaining({ name: 'InputError', line, message }));
  });
});

describe('the searches', () => {
  test.each([
    ['dfs', '3|1 1|1 0|2 0|6|1 1|1 2|2 2|0 2|1 0|2 0'],
    ['bfs', '3|1 1|2 1|2 0|8|1 1|0 1|2 1|1 0|1 2|0 0|0 2|2 0'],
    ['gbfs', '3|1 1|2 1|2 0|3|1 1|2 1|2 0'],
    ['astar', '3|1 1|2 1|2 0|4|1 1|2 1|1 0|2 0'],
  ])('%s in an open room', (task, expected) => {
    expect(answer(`${task}|3 3|...|.S.|G..`)).toBe(lines(expected));
    expect(answer(`${task}|1 4|S.#G`, { 'bfs-stop': 'added' })).toBe(lines('0|2|0 0|0 1'));
  });

  test('A* revises a tile', () => {
    expect(answer('astar|3 5|...#G|S#.#.|.....')).toMatch(/^8\n/);
  });

  test('bfs-stop=added ends BFS as it sees the goal, and no other search', () => {
    const room = '3 3|...|.S.|G..';
    expect(answer(`bfs|${room}`, { 'bfs-stop': 'added' })).toBe(lines('3|1 1|2 1|2 0|4|1 1|0 1|2 1|2 0'));
    expect(answer(`astar|${room}`, { 'bfs-stop': 'added' })).toBe(answer(`astar|${room}`));
  });

  test('a long answer lists every tile once', () => {
    const subject = parse(lines(`dfs|3 4001|S${'.'.repeat(4000)}|${'#'.repeat(4000)}.|G${'.'.repeat(4000)}`));
    const listed = solve(subject).split('\n');
    expect([listed.length, listed[0], listed[4097], listed[8003]]).toEqual([16_009, '8003', '2 3906', '2 0']);
  });
});

describe("Wilson's algorithm", () => {
  test('a line of cells has one maze', () => {
    expect(answer('wilson|1 1 2 0')).toBe(lines('###|#.#|###|###|#.#|###'));
    expect(answer('wilson|3 1 1 0')).toBe(lines('#######|#.....#|#######'));
    expect(answer('wilson|1 2 1 0')).toBe(lines('###|#.#|#.#|#.#|###'));
  });

  test('a seed gives its own mazes', () => {
    expect(answer('wilson|4 3 1 7')).toBe(
      lines('#########|#.......#|#####.###|#.......#|#.###.#.#|#.#...#.#|#########'),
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
