import { searchMaze } from '../../engine/maze/search.ts';
import {
  type Case,
  type Search,
  type SearchCase,
  STEPS,
  type WilsonCase,
} from '../../engine/maze/vocabulary.ts';
import { columnOf, distanceTo, manhattan } from '../../engine/search/grid.ts';
import { aStar } from '../../engine/search/search.ts';
import { type Facts, holding } from '../shared/situations.ts';
import { depthsFrom, neighbours } from './common/method.ts';
import { isOuter, openTiles } from './common/reshape.ts';
import { SAMPLE_SIZES } from './common/sizes.ts';
import { censusOf } from './judge/census.ts';
import { tileOnLoop } from './judge/shape.ts';

function searchFacts(instance: SearchCase): Facts {
  const { maze } = instance;
  const { rows, columns, start, goal } = maze;
  const { path, expanded } = searchMaze(instance);
  const depths = depthsFrom(maze, start);
  const fewest = depths[goal] as number;
  const toGoal = distanceTo(maze, goal, manhattan);
  const open = openTiles(maze);
  const looped = tileOnLoop(maze, depths) >= 0;
  const isRoomCorner = (tile: number): boolean =>
    columnOf(maze, tile) > 0 && [1, columns, columns + 1].every((back) => maze.blocked[tile - back] === 0);
  const goesLonger = (task: Search): boolean => searchMaze({ task, maze }).path.length - 1 > fewest;
  const quest = { grid: maze, start, steps: STEPS, isGoal: (tile: number) => tile === goal };
  return {
    'no route': fewest < 0,
    'no route, and a loop to circle in': fewest < 0 && looped,
    'the start is walled in': neighbours(maze, start).length === 0,
    'the goal is beside the start': fewest === 1,
    'the route is longer than the distance': fewest > toGoal(start),
    'a loop': looped,
    'no loop': !looped,
    'an open room': open.some(isRoomCorner),
    'no wall': open.length === rows * columns,
    'a wall all round': !open.some((tile) => isOuter(maze, tile)),
    'the path touches the edge': path.some((tile) => isOuter(maze, tile)),
    'a path of over 1000 tiles': path.length > 1000,
    'a single row or column': Math.min(rows, columns) === 1,
    'more rows than columns': rows > columns,
    'more columns than rows': columns > rows,
    'over 40 rows or columns': Math.max(rows, columns) > 40,
    'a dead end is explored': fewest > 0 && expanded.length > path.length,
    'tiles are left waiting': expanded.length < depths.filter((depth) => depth >= 0).length,
    'the search jumps back': expanded.some(
      (tile, turn) => turn > 0 && !neighbours(maze, tile).includes(expanded[turn - 1] as number),
    ),
    'depth-first search goes a longer way': goesLonger('dfs'),
    'greedy search goes a longer way': goesLonger('gbfs'),
    'A* that never revises goes a longer way':
      aStar(quest, toGoal, { revises: false }).path.length - 1 > fewest,
  };
}

function wilsonFacts(request: WilsonCase): Facts {
  const { width, height, count } = request;
  const isSample = count >= SAMPLE_SIZES.small && (censusOf(request)?.mazes.length ?? 0) > 1;
  return {
    'a wide maze': width > height,
    'a tall maze': height > width,
    'a single cell': width * height === 1,
    'over 255 cells': width * height > 255,
    'several mazes': count > 1,
    'a sample that can show a bias': isSample,
    'a sample that can show a slight bias': isSample && count >= SAMPLE_SIZES.large,
  };
}

export function situations(instance: Case): string[] {
  return holding(instance.task === 'wilson' ? wilsonFacts(instance) : searchFacts(instance));
}
