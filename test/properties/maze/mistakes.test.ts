import { expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { maze } from '../../../properties/maze/game.ts';
import { checked, programWith } from '../../support/programs.ts';
import { mistakeNamed, oneLine } from './support.ts';

const suite = await buildSuite(maze, { seed: 1, count: 300 });

async function failuresOf(mistake, task) {
  const own = suite.filter((each) => each.task === task);
  return (await checked(maze, programWith(maze, mistake), { suite: own, tasks: [task] })).failures;
}

/** Each mistake in one of its tasks, so that all the tasks come up. */
const TRIALS = maze.mistakes.map((mistake, index) => [
  mistake.id,
  mistake.tasks[index % mistake.tasks.length],
]);

test.each(TRIALS)('%s is caught in %s, named, and shown on a small grid', async (id, task) => {
  const failures = await failuresOf(mistakeNamed(id), task);
  expect(failures).toMatchObject([{ mistake: id, rule: mistakeNamed(id).rule }]);
  const { maze: grid, width, height } = maze.parse(failures[0].input);
  expect(grid ? grid.blocked.length : width * height).toBeLessThanOrEqual(grid ? 30 : 12);
});

test.each([
  ['dfs-with-a-queue', 'dfs|2 2|..|GS'],
  ['diagonal-steps', 'bfs|2 2|#G|S#'],
  ['count-ignored', 'wilson|1 1 2 0'],
])('%s shrinks to %s', async (id, smallest) => {
  const [{ input }] = await failuresOf(mistakeNamed(id), smallest.split('|')[0]);
  expect(oneLine(input)).toBe(smallest);
});

test('two mistakes in one program are both named', async () => {
  const ids = ['astar-without-heuristic', 'path-backwards'];
  const failures = await failuresOf(maze.combine(...ids.map(mistakeNamed)), 'astar');
  expect(failures.map(({ mistake }) => mistake)).toEqual(ids);
});
