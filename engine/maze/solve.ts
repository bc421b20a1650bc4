import { Random } from '../random.ts';
import { columnOf, distanceTo, manhattan, rowOf } from '../search/grid.ts';
import { aStar, breadthFirst, depthFirst, type Found, greedy } from '../search/search.ts';
import { printGrid } from './format.ts';
import { type Maze, type MazeCase, type Readings, type SearchCase, STEPS } from './vocabulary.ts';
import { wilson } from './wilson.ts';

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

/** Joined a stretch at a time, so that millions of short strings never live at once. */
const STRETCH = 4096;

function printTiles(maze: Maze, tiles: readonly number[] | Int32Array): string {
  let text = `${tiles.length}\n`;
  for (let first = 0; first < tiles.length; first += STRETCH) {
    const lines: string[] = [];
    for (const tile of tiles.slice(first, first + STRETCH))
      lines.push(`${rowOf(maze, tile)} ${columnOf(maze, tile)}\n`);
    text += lines.join('');
  }
  return text;
}

export function solve(subject: MazeCase, readings: Readings = {}): string {
  if (subject.task === 'wilson') {
    const random = new Random(subject.seed);
    return Array.from({ length: subject.count }, () => printGrid(wilson(subject, random))).join('');
  }
  const { path, expanded } = searchMaze(subject, readings);
  return printTiles(subject.maze, path) + printTiles(subject.maze, expanded);
}
