import { expect, test } from 'vitest';
import { Random } from '../../engine/random.ts';
import { heap, queue, stack } from '../../engine/search/frontier.ts';
import {
  chebyshev,
  distanceTo,
  euclidean,
  freeCellAt,
  manhattan,
  NO_CELL,
  stepFrom,
} from '../../engine/search/grid.ts';
import { aStar, backtrack, breadthFirst, depthFirst, greedy } from '../../engine/search/search.ts';

const FOUR = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
].map(([down, right]) => ({ down, right }));
const EIGHT = [
  ...FOUR,
  ...[-1, 1].flatMap((down) => [-1, 1].map((right) => ({ down, right, cost: Math.SQRT2 }))),
];

function questOf(picture, steps = FOUR) {
  const rows = picture.split(' ');
  const cells = rows.join('');
  const grid = {
    rows: rows.length,
    columns: rows[0].length,
    blocked: Uint8Array.from(cells, (cell) => cell === '#'),
  };
  const isGoal = (cell) => cells[cell] === 'G';
  return { grid, start: cells.indexOf('S'), goal: cells.indexOf('G'), isGoal, steps };
}

function run(search, picture, { steps = FOUR, metric = manhattan, ...options } = {}) {
  const quest = questOf(picture, steps);
  const { path, expanded } = search(quest, distanceTo(quest.grid, quest.goal, metric), options);
  return { path, expanded: [...expanded] };
}

test('cells off the grid and blocked cells are no cells', () => {
  const { grid } = questOf('..# ...');
  const places = [
    [0, 0],
    [1, 2],
    [0, 2],
    [-1, 0],
    [2, 0],
    [1, -1],
    [0, 3],
  ];
  const blank = questOf('... ...').grid;
  expect(places.map((place) => freeCellAt(grid, ...place))).toEqual([0, 5, -1, -1, -1, -1, -1]);
  expect(freeCellAt(blank, 1, -1)).toBe(NO_CELL);
  expect(FOUR.map((step) => stepFrom(grid, 4, step))).toEqual([1, NO_CELL, 3, 5]);
});

test('the three metrics', () => {
  const distances = (cell) =>
    [manhattan, chebyshev, euclidean].map((metric) => distanceTo({ columns: 9 }, 40, metric)(cell));
  for (const cell of [1, 9, 79]) expect(distances(cell)).toEqual([7, 4, 5]);
});

test('a stack gives the newest, and a queue the oldest', () => {
  const drained = (frontier) => {
    for (const cell of [4, 0, 7]) frontier.add(cell, 0);
    return [1, 2, 3, 4].map(() => frontier.take());
  };
  expect(drained(stack())).toEqual([7, 0, 4, undefined]);
  expect(drained(queue(5))).toEqual([4, 0, 7, undefined]);
});

test('a heap gives the lowest priority, and the oldest among equals', () => {
  const [random, frontier, waiting] = [new Random(1), heap(), []];
  for (let cell = 0; cell < 2000; cell++) {
    if (random.chance(cell < 1000 ? 0.7 : 0.2)) {
      waiting.push({ cell, priority: random.below(8) });
      frontier.add(cell, waiting.at(-1).priority);
    } else
      expect(frontier.take()).toBe(waiting.sort((one, other) => one.priority - other.priority).shift()?.cell);
  }
});

test.each([
  [depthFirst, [4, 3, 6], [4, 5, 8, 2, 3, 6]],
  [backtrack, [4, 1, 0, 3, 6], [4, 1, 0, 3, 6]],
  [breadthFirst, [4, 7, 6], [4, 1, 7, 3, 5, 0, 2, 6]],
  [greedy, [4, 7, 6], [4, 7, 6]],
  [aStar, [4, 7, 6], [4, 7, 3, 6]],
])('%o in an open room', (search, path, expanded) => {
  expect(run(search, '... .S. G..')).toEqual({ path, expanded });
});

test('without a route the path is empty, and each reachable cell is expanded once', () => {
  for (const search of [depthFirst, backtrack, breadthFirst, greedy, aStar]) {
    const { path, expanded } = run(search, 'S.#G ..#.');
    expect([path, expanded.sort()]).toEqual([[], [0, 1, 4, 5]]);
  }
});

test('a search ends on the first of several goals, which may be the start', () => {
  expect(run(breadthFirst, 'G..S.G').path).toEqual([3, 4, 5]);
  expect(backtrack({ ...questOf('.S.'), isGoal: () => true }).path).toEqual([1]);
});

test('A* revises a waiting cell unless told not to', () => {
  const trap = '...#G S#.#. .....';
  const quest = questOf(trap);
  expect(aStar(quest, distanceTo(quest.grid, quest.goal, manhattan)).path).toEqual([
    5, 10, 11, 12, 13, 14, 9, 4,
  ]);
  expect(run(aStar, trap, { revises: false }).path).toEqual([5, 0, 1, 2, 7, 12, 13, 14, 9, 4]);
});

test('steps have their costs, and a diagonal one may cut a corner', () => {
  expect(run(aStar, 'S# #G', { steps: EIGHT, metric: euclidean }).path).toEqual([0, 3]);
  const dear = EIGHT.map((step) => ({ ...step, cost: step.cost && 3 }));
  expect(run(aStar, 'S. .G', { steps: dear, metric: euclidean }).path).toEqual([0, 2, 3]);
});

test('a saving that is only rounding revises nothing', () => {
  const steps = [
    { down: 0, right: 1, cost: 0.1 },
    { down: 1, right: 0, cost: 0.15 },
  ];
  const quest = questOf('S.. .G.', [...steps, { down: 1, right: 1, cost: 0.25 + 1e-12 }]);
  expect(aStar(quest, () => 0).path).toEqual([0, 4]);
});

test('no corridor is too long', () => {
  expect(run(backtrack, `S${'.'.repeat(100_000)}G`).path).toHaveLength(100_002);
});
