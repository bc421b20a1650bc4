import { expect, test } from 'vitest';
import { parse, print } from '../../../engine/maze/format.ts';
import { fromBars } from '../../support/bars.ts';

test('reads a grid and a request, and prints them back', () => {
  const maze = { rows: 2, columns: 3, blocked: Uint8Array.of(0, 0, 1, 0, 0, 0), start: 1, goal: 5 };
  expect(parse(fromBars('gbfs|2 3|.S#|..G'))).toEqual({ task: 'gbfs', maze });
  expect(parse(fromBars('wilson|3 2 5 7'))).toEqual({
    task: 'wilson',
    width: 3,
    height: 2,
    count: 5,
    seed: 7,
  });
  for (const text of ['astar|3 2|#.|G#|.S', 'wilson|1 1 1 0', 'wilson|2000 2000 1 2147483647'])
    expect(print(parse(fromBars(text)))).toBe(fromBars(text));
});

test('minds no byte order mark, CRLF, blank line or space round a word', () => {
  expect(print(parse('\uFEFFdfs \r\n\r\n 1\t2\r\n  SG \r\n\r\n'))).toBe(fromBars('dfs|1 2|SG'));
});

test.each([
  ['', 2, 'the file ends where the task should be'],
  ['BFS', 1, 'the task must be one of dfs, bfs, gbfs, astar, wilson, not "BFS"'],
  ['bfs|2', 2, 'expected the size (ROWS COLUMNS), found "2"'],
  ['bfs|0 2', 2, 'ROWS must be from 1 to 4001, not "0"'],
  ['bfs|1 4002', 2, 'COLUMNS must be from 1 to 4001, not "4002"'],
  ['bfs|1 x', 2, 'COLUMNS must be a whole number, not "x"'],
  ['bfs|2 3|S..|.G', 4, "the row's length is 2, but COLUMNS is 3"],
  ['bfs|2 3|S...|.G.', 3, "the row's length is 4, but COLUMNS is 3"],
  ['bfs|2 3|S.G', 4, 'the file ends where a row of 3 tiles should be'],
  ['bfs|1 3|S G', 3, 'expected a row of 3 tiles, found "S G"'],
  ['bfs|1 2|SG|..', 4, 'more rows than ROWS, which is 1: ".."'],
  ['bfs|2 3|S.G|.x.', 4, 'unknown symbol "x" in column 1; use one of # . S G'],
  ['bfs|1 3|SG🧱', 3, 'unknown symbol "🧱" in column 2; use one of # . S G'],
  ['bfs||1 2|.G', 3, 'the grid has no start (S)'],
  ['bfs|1 2|S.', 2, 'the grid has no goal (G)'],
  ['bfs|2 2|SG|.S', 4, 'a second start; the first is on line 3'],
  ['bfs|1 3|GSG', 3, 'a second goal; the first is on line 3'],
  ['wilson|1 1 1', 2, 'expected the request (W H COUNT SEED), found "1 1 1"'],
  ['wilson|0 1 1 1', 2, 'W must be from 1 to 2000, not "0"'],
  ['wilson|1 2001 1 1', 2, 'H must be from 1 to 2000, not "2001"'],
  ['wilson|1000 3 1334 1', 2, 'COUNT must be from 1 to 1333, not "1334"'],
  ['wilson|1 1 1 -1', 2, 'SEED must be from 0 to 2147483647, not "-1"'],
  ['wilson|1 1 1 1|x', 3, 'the case is complete, but more follows: "x"'],
])('refuses %j', (text, line, message) => {
  expect(() => parse(fromBars(text))).toThrow(expect.objectContaining({ name: 'InputError', line, message }));
});
