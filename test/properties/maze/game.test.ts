import { expect, test } from 'vitest';
import * as play from '../../../engine/maze/play.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { maze } from '../../../properties/maze/game.ts';
import { playInvariants } from '../../../properties/maze/invariants/play.ts';
import { testGameLaws } from '../../support/game-laws.ts';
import { answerOf, caseOf, lines, mistakeNamed } from './support.ts';

testGameLaws(maze, { cases: 500 });

const right = (subject) => maze.solve(subject, {});
const by = (id) => (subject) =>
  subject.task === 'wilson' ? right(subject) : mistakeNamed(id).answer(subject, {});
const as = (task, other) => (subject) => right(subject.task === task ? { ...subject, task: other } : subject);
let calls = 0;

/** For each invariant, a faulty engine that it has to notice. */
const FAULTY_SOLVERS = {
  'path-is-a-walk': by('path-backwards'),
  'length-and-parity': by('path-without-goal'),
  'one-route-one-path': (subject) => (subject.task === 'gbfs' ? by('path-backwards') : right)(subject),
  'path-when-reachable': by('only-down-and-right'),
  'same-length-any-way-up': as('bfs', 'dfs'),
  'opening-never-lengthens': as('astar', 'dfs'),
  'expansion-spreads': by('tiles-listed-again'),
  'depths-never-fall': as('bfs', 'astar'),
  'sums-never-fall': as('astar', 'bfs'),
  'maze-is-left-alone': (subject) => {
    const answer = right(subject);
    subject.maze?.blocked.fill(1);
    return answer;
  },
  'open-tile-count': (subject) => (subject.maze ? '' : mistakeNamed('loops-not-erased').answer(subject, {})),
  'parse-and-print': (subject) => right({ ...subject, seed: calls++ }),
};

const FAULTY_PLAY = {
  'play-stays-on-open-tiles': { move: (state, key) => play.move(play.move(state, key), key) },
  'play-goes-back': {
    move: (state, key) =>
      play.move(state, key).position === state.maze.start ? state : play.move(state, key),
  },
  'play-ends-once': { move: (state, key) => play.move({ ...state, status: 'playing' }, key) },
  'play-time-limit': {
    wait: (state, ms) =>
      state.timed && state.elapsedMs + ms === 300_000 ? play.wait(state, ms + 1) : play.wait(state, ms),
  },
};

test.each(maze.invariants.map(({ id }) => id))('the invariant %s notices a planted fault', async (id) => {
  const laws = id in FAULTY_PLAY ? playInvariants({ ...play, ...FAULTY_PLAY[id] }) : maze.invariants;
  const law = laws.find((each) => each.id === id);
  let complaint: unknown;
  for (const { input } of await buildSuite(maze, { seed: 1, count: 100 }))
    complaint ??= await law.check(maze.parse(input), async (subject) => FAULTY_SOLVERS[id](subject));
  expect(complaint).toEqual(expect.any(String));
});

test('the exhaustive run begins with every grid of two tiles', () => {
  const [first, , , , fifth] = maze.exhaustive();
  expect([first, fifth].map(maze.print)).toEqual([lines('dfs|1 2|SG'), lines('dfs|1 2|GS')]);
});

test.each([
  [`bfs|1 51|S${'.'.repeat(49)}G`, undefined],
  [`bfs|1 52|S${'.'.repeat(50)}G`, 'the grid has more than 51 rows or columns'],
  ['wilson|25 25 160 0', undefined],
  ['wilson|25 25 161 0', 'W × H × COUNT is above 100000'],
  ['wilson|1 26 1 0', 'W or H is above 25'],
])('whether a program may be given %s', (text, why) => {
  expect(maze.whyNotAllowed(caseOf(text))).toBe(why);
});

test("a drawing tells each expansion, and shows the program's path beside the right one", () => {
  const { overview, steps } = maze.draw(caseOf('astar|2 2|S.|#G'), {}, answerOf('00 11', '00 11 77'));
  expect(steps.map(({ title }) => title)).toEqual([
    '1. Expand (0, 0)',
    '2. Expand (0, 1)',
    '3. Expand (1, 1)',
    'A path of 2 steps',
  ]);
  expect(steps[1].reasons).toEqual([
    'It joined the frontier from (0, 0), and no waiting tile beats it (steps plus distance: 2).',
  ]);
  expect(overview.trails.map(({ role, title }) => `${role} ${title}`)).toEqual([
    'expected 2 steps',
    'actual 1 step',
  ]);
  expect(overview.pieces.filter(({ shape }) => shape === 'shade')).toHaveLength(2);
});

test('a long search is told in a few steps, and a huge grid has no picture', () => {
  const corridor = `S${'.'.repeat(3999)}G`;
  const { overview, steps } = maze.draw(
    caseOf(`dfs|3 4001|${corridor}${`|${'#'.repeat(4001)}`.repeat(2)}`),
    {},
  );
  expect([overview, steps.length, steps[0].title]).toEqual([
    undefined,
    80,
    '51. Expand (0, 50), after 50 more tiles',
  ]);
});
