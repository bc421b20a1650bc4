/** Laws of the four searches, stated without the judge's replay. */

import { print } from '../../../engine/maze/format.ts';
import { type Case, type Maze, SEARCHES, type SearchCase } from '../../../engine/maze/vocabulary.ts';
import { distanceTo, manhattan } from '../../../engine/search/grid.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { depthsFrom, neighbours } from '../common/method.ts';
import { mirrored, transposed, wallTiles, withTiles } from '../common/reshape.ts';
import { tileOnLoop } from '../judge/shape.ts';
import { searchLaw } from './observe.ts';

function neverFalls(values: readonly number[]): boolean {
  return values.every((value, index) => value >= (values[index - 1] ?? value));
}

function areBeside(maze: Maze, one: number | undefined, other: number): boolean {
  return neighbours(maze, other).includes(one as number);
}

const promisesShortest = ({ task }: SearchCase): boolean => task === 'bfs' || task === 'astar';

export const searchInvariants: readonly Invariant<Case>[] = [
  searchLaw(
    'path-is-a-walk',
    'path',
    'A path joins the start to the goal by single steps, and repeats no tile.',
    async (instance, observe) => {
      const { maze } = instance;
      const { path } = await observe(instance);
      const joins = path.length === 0 || (path[0] === maze.start && path.at(-1) === maze.goal);
      return (
        joins &&
        new Set(path).size === path.length &&
        path.slice(1).every((tile, at) => areBeside(maze, tile, path[at] as number))
      );
    },
  ),
  searchLaw(
    'length-and-parity',
    'path',
    'A path has as many steps as the Manhattan distance, or an even number more.',
    async (instance, observe) => {
      const { maze } = instance;
      const { path } = await observe(instance);
      const extra = path.length - 1 - distanceTo(maze, maze.goal, manhattan)(maze.start);
      return path.length === 0 || (extra >= 0 && extra % 2 === 0);
    },
  ),
  searchLaw(
    'one-route-one-path',
    'path',
    'Where there is no loop, all four searches give the same path.',
    async ({ maze }, observe) => {
      if (tileOnLoop(maze, depthsFrom(maze, maze.start)) >= 0) return true;
      const answers = await Promise.all(SEARCHES.map((task) => observe({ task, maze })));
      return new Set(answers.map(({ path }) => path.join())).size === 1;
    },
  ),
  searchLaw(
    'path-when-reachable',
    'no-route',
    'There is a path when a flood from the start reaches the goal; otherwise the whole flood is expanded.',
    async (instance, observe) => {
      const { maze } = instance;
      const { path, expanded } = await observe(instance);
      const depths = depthsFrom(maze, maze.start);
      if (depths[maze.goal] !== -1) return path.length > 0;
      return path.length === 0 && expanded.length === depths.filter((depth) => depth >= 0).length;
    },
  ),
  searchLaw(
    'same-length-any-way-up',
    'shortest',
    'The shortest length survives swapping the ends, mirroring and transposing.',
    async (instance, observe) => {
      if (!promisesShortest(instance)) return true;
      const { task, maze } = instance;
      const versions = [
        maze,
        { ...maze, start: maze.goal, goal: maze.start },
        mirrored(maze),
        transposed(maze),
      ];
      const answers = await Promise.all(versions.map((version) => observe({ task, maze: version })));
      return new Set(answers.map(({ path }) => path.length)).size === 1;
    },
  ),
  searchLaw(
    'opening-never-lengthens',
    'shortest',
    'Opening walls never makes the shortest path longer.',
    async (instance, observe) => {
      if (!promisesShortest(instance)) return true;
      const { task, maze } = instance;
      const opened = withTiles(
        maze,
        wallTiles(maze).filter((tile) => tile % 3 === maze.start % 3),
        'open',
      );
      const [before, after] = await Promise.all([observe(instance), observe({ task, maze: opened })]);
      return before.path.length === 0 || (after.path.length > 0 && after.path.length <= before.path.length);
    },
  ),
  searchLaw(
    'expansion-spreads',
    'expansion',
    'Each expanded tile is new and lies beside an earlier one; they hold the path, and end with it.',
    async (instance, observe) => {
      const { maze } = instance;
      const { path, expanded } = await observe(instance);
      const earlier = new Set<number>();
      for (const tile of expanded) {
        const follows =
          earlier.size === 0 ? tile === maze.start : neighbours(maze, tile).some((next) => earlier.has(next));
        if (!follows || earlier.has(tile)) return false;
        earlier.add(tile);
      }
      return path.length === 0 || (expanded.at(-1) === maze.goal && path.every((tile) => earlier.has(tile)));
    },
  ),
  searchLaw(
    'depths-never-fall',
    'breadth-first',
    'In BFS, the steps from the start never fall from one expanded tile to the next.',
    async (instance, observe) => {
      if (instance.task !== 'bfs') return true;
      const depths = depthsFrom(instance.maze, instance.maze.start);
      return neverFalls((await observe(instance)).expanded.map((tile) => depths[tile] as number));
    },
  ),
  searchLaw(
    'sums-never-fall',
    'a-star',
    'In A*, the fewest steps plus the distance never fall from one expanded tile to the next.',
    async (instance, observe) => {
      if (instance.task !== 'astar') return true;
      const { maze } = instance;
      const [depths, toGoal] = [depthsFrom(maze, maze.start), distanceTo(maze, maze.goal, manhattan)];
      return neverFalls(
        (await observe(instance)).expanded.map((tile) => (depths[tile] as number) + toGoal(tile)),
      );
    },
  ),
  searchLaw(
    'maze-is-left-alone',
    'path',
    'A search leaves its maze as it was.',
    async ({ task, maze }, observe) => {
      // On a copy with its marks wiped, since the other laws have already searched this one.
      const copy = { task, maze: { ...maze, blocked: maze.blocked.map((wall) => Number(wall === 1)) } };
      const before = print(copy);
      await observe(copy);
      return print(copy) === before;
    },
  ),
];
