import { expect, test } from 'vitest';
import { maze } from '../../../properties/maze/game.ts';
import { fromBars } from '../../support/bars.ts';
import { testGameLaws } from '../../support/game-laws.ts';
import { shorthandsFor } from '../../support/games.ts';
import { answerOf } from '../../support/maze.ts';

const { caseOf } = shorthandsFor(maze);

testGameLaws(maze, { cases: 500 });

test('the exhaustive run begins with every grid of two tiles', () => {
  const [first, , , , fifth] = maze.exhaustive();
  expect([first, fifth].map(maze.print)).toEqual([fromBars('dfs|1 2|SG'), fromBars('dfs|1 2|GS')]);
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
