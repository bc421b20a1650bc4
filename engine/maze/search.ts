import { distanceTo, manhattan } from '../search/grid.ts';
import type { Found } from '../search/search.ts';
import { aStar, breadthFirst, depthFirst, greedy } from '../search/search.ts';
import type { Readings } from '../vocabulary.ts';
import type { SearchCase } from './vocabulary.ts';
import { STEPS } from './vocabulary.ts';

const ALGORITHMS = { dfs: depthFirst, bfs: breadthFirst, gbfs: greedy, astar: aStar };

/** The path and the order of expansion. */
export function searchMaze({ task, maze }: SearchCase, readings: Readings = {}): Found {
  const toGoal = distanceTo(maze, maze.goal, manhattan);
  const stopsBeside = task === 'bfs' && readings['bfs-stop'] === 'added';
  const isGoal = (tile: number): boolean => (stopsBeside ? toGoal(tile) === 1 : tile === maze.goal);
  const found = ALGORITHMS[task]({ grid: maze, start: maze.start, isGoal, steps: STEPS }, toGoal);
  if (!stopsBeside || found.path.length === 0) return found;
  return { path: [...found.path, maze.goal], expanded: Int32Array.from([...found.expanded, maze.goal]) };
}
