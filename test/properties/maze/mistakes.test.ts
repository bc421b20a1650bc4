import { expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { maze } from '../../../properties/maze/game.ts';
import { toBars } from '../../support/bars.ts';
import { bothDiagnosed, diagnosed, shorthandsFor } from '../../support/games.ts';

const { known } = shorthandsFor(maze);

const suite = await buildSuite(maze, { seed: 1, count: 300 });

const only = (task) => ({ suite: suite.filter((each) => each.task === task), tasks: [task] });

/** Each mistake in one of its tasks, so that all the tasks come up. */
const TRIALS = maze.mistakes.map((mistake, index) => [
  mistake.id,
  mistake.tasks[index % mistake.tasks.length],
]);

test.each(TRIALS)('%s is caught in %s, named, and shown on a small grid', async (id, task) => {
  const { failures } = await diagnosed(maze, known(id), only(task));
  const { maze: grid, width, height } = maze.parse(failures[0].input);
  expect(grid ? grid.blocked.length : width * height).toBeLessThanOrEqual(grid ? 30 : 12);
});

test.each([
  ['dfs-with-a-queue', 'dfs|2 2|..|GS'],
  ['diagonal-steps', 'bfs|2 2|#G|S.'],
  ['count-ignored', 'wilson|1 1 2 0'],
])('%s shrinks to %s', async (id, smallest) => {
  const { failures } = await diagnosed(maze, known(id), only(smallest.split('|')[0]));
  expect(toBars(failures[0].input)).toBe(smallest);
});

test('two mistakes in one program are both named', () =>
  bothDiagnosed(maze, ['astar-without-heuristic', 'path-backwards'], only('astar')));
