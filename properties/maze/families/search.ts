import type fc from 'fast-check';
import { searchMaze } from '../../../engine/maze/search.ts';
import { type Case, type Maze, SEARCHES, type Search } from '../../../engine/maze/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { builtForEach, type Dice, preferring } from '../../shared/dice.ts';
import { product, range } from '../../shared/lists.ts';
import { depthsFrom, neighbours } from '../common/method.ts';
import { isOuter, openTiles, SYMMETRIES, turned, withTiles } from '../common/reshape.ts';
import { MAX_CELLS_ACROSS } from '../common/sizes.ts';
import {
  anyWayUp,
  braided,
  fewestSteps,
  framed,
  mazeOf,
  perfectMaze,
  rubble,
  serpentine,
  strewn,
  TRIES,
} from './sketch.ts';

type Build = (dice: Dice) => Maze;

/** Each kind of maze for each task. */
function posed(tasks: readonly Search[], ...builds: Build[]): fc.Arbitrary<Case>[] {
  return builtForEach(product(builds, tasks), (dice, [build, task]): Case => ({ task, maze: build(dice) }));
}

const room: Build = (dice) => strewn(dice, dice.between(3, 7), dice.between(3, 7), dice.pick([0, 0.1]));
const loops: Build = (dice) => braided(dice, perfectMaze(dice, 3, 5), 0.4);
const smallRubble: Build = (dice) => rubble(dice, 4, 8);

/** Walls up every tile at one distance from the start, short of the goal. */
function cutOff(dice: Dice, build: Build): Maze {
  const maze = preferring(
    () => build(dice),
    (each) => fewestSteps(each) > 1,
    TRIES,
  );
  const depths = depthsFrom(maze, maze.start);
  const cut = dice.between(1, Math.max(1, (depths[maze.goal] as number) - 1));
  const ring = openTiles(maze).filter((tile) => depths[tile] === cut && tile !== maze.goal);
  return withTiles(maze, ring, 'wall');
}

function walledGoal(dice: Dice): Maze {
  const maze = smallRubble(dice);
  const ring = neighbours(maze, maze.goal).filter((tile) => tile !== maze.start);
  return withTiles(maze, ring, 'wall');
}

/** The start and the goal on the outermost tiles. */
function onTheEdge(dice: Dice): Maze {
  return preferring(
    () => strewn(dice, dice.between(2, 4), dice.between(4, 9), 0.2),
    (maze) => isOuter(maze, maze.start) && isOuter(maze, maze.goal) && fewestSteps(maze) > 0,
    TRIES,
  );
}

function greedyTrap(dice: Dice): Maze {
  return preferring(
    () => strewn(dice, dice.between(5, 8), dice.between(6, 9), 0.3),
    (maze) => searchMaze({ task: 'gbfs', maze }).path.length - 1 > fewestSteps(maze),
    TRIES,
  );
}

/**
 * In each, a tile of the only shortest route is first offered by a longer one, on a tie. A search that never
 * revises it is caught whether it prefers the oldest tile, the newest or the nearest to the goal; turning the
 * grids covers ties that go by position.
 */
const REVISION_TRAPS = [
  ['G...', '##..', '....', '.#.#', '.S..'],
  ['.......', 'S#.#.##', '...#.G.'],
  ['.....#', '.#.#.S', 'G#....'],
  ['.....', '.#..S', 'G#...'],
  ['...#G', '.....', 'S#.#.'],
].map(mazeOf);

const revisionTraps = product(REVISION_TRAPS, range(0, SYMMETRIES - 1)).map(
  ([trap, symmetry]): Build =>
    (dice) =>
      framed(dice, turned(trap, symmetry), 2),
);

export const searchFamilies: readonly Family<Case>[] = [
  {
    id: 'perfect-mazes',
    rule: 'path',
    sentence: 'Mazes as the assignment makes them, with one route and many dead ends.',
    cases: posed(SEARCHES, (dice) => perfectMaze(dice, 3, 6)),
    reaches: { 'no loop': 1, 'a wall all round': 1, 'a dead end is explored': 0.5 },
  },
  {
    id: 'edges',
    rule: 'path',
    sentence: 'Long, low or narrow grids with no wall round them.',
    cases: posed(SEARCHES, (dice) => anyWayUp(dice, onTheEdge(dice))),
    reaches: {
      'the path touches the edge': 0.9,
      'more rows than columns': 0.4,
      'more columns than rows': 0.4,
    },
  },
  {
    id: 'full-size',
    rule: 'path',
    sentence: 'The largest mazes of the assignment, and the longest path that one can have.',
    cases: posed(
      SEARCHES,
      (dice) => braided(dice, perfectMaze(dice, 20, MAX_CELLS_ACROSS), dice.pick([0, 0.1])),
      (dice) => anyWayUp(dice, serpentine(MAX_CELLS_ACROSS)),
    ),
    weight: 0.15,
    reaches: { 'over 40 rows or columns': 1, 'a path of over 1000 tiles': 0.5 },
  },
  {
    id: 'no-route',
    rule: 'no-route',
    sentence: 'The goal is walled in, or cut off by walls that may touch only at their corners.',
    cases: posed(
      SEARCHES,
      walledGoal,
      (dice) => cutOff(dice, room),
      (dice) => cutOff(dice, loops),
    ),
    weight: 1.5,
    reaches: { 'no route': 0.9, 'the start is walled in': 0.1, 'no route, and a loop to circle in': 0.2 },
  },
  {
    id: 'loops',
    rule: 'shortest',
    sentence: 'Mazes with walls knocked through, so that routes differ in length.',
    cases: posed(['bfs', 'astar'], loops),
    reaches: { 'a loop': 0.8, 'depth-first search goes a longer way': 0.1 },
  },
  {
    id: 'greedy-traps',
    rule: 'shortest',
    sentence: 'Heading straight for the goal leads the long way round.',
    cases: posed(['bfs', 'astar'], greedyTrap),
    reaches: { 'greedy search goes a longer way': 0.6 },
  },
  {
    id: 'revision-traps',
    rule: 'shortest',
    sentence: 'A tile of the shortest route is first reached by a longer one.',
    cases: posed(['astar'], ...revisionTraps),
    weight: 1.5,
    reaches: { 'A* that never revises goes a longer way': 0.5 },
  },
  {
    id: 'open-rooms',
    rule: 'expansion',
    sentence: 'Rooms with few walls or none, where a tile is offered many times.',
    cases: posed(SEARCHES, room),
    reaches: { 'an open room': 0.9, 'no wall': 0.4, 'tiles are left waiting': 0.5 },
  },
  {
    id: 'forks',
    rule: 'depth-first',
    sentence: 'Branches that end, or meet again, so that the search has to go back.',
    cases: posed(['dfs'], loops, smallRubble, (dice) => cutOff(dice, smallRubble)),
    reaches: { 'the search jumps back': 0.5, 'a loop': 0.6 },
  },
  {
    id: 'ripples',
    rule: 'breadth-first',
    sentence: 'Many tiles lie at each distance from the start.',
    cases: posed(['bfs'], loops, smallRubble),
    reaches: { 'the search jumps back': 0.7, 'a loop': 0.8 },
  },
  {
    id: 'lures',
    rule: 'greedy',
    sentence: 'The tiles nearest the goal lead into pockets, and an older tile becomes the best.',
    cases: posed(['gbfs'], greedyTrap, loops, walledGoal),
    reaches: { 'the search jumps back': 0.5, 'greedy search goes a longer way': 0.2 },
  },
  {
    id: 'detours',
    rule: 'a-star',
    sentence: 'Walls force steps away from the goal, so that the sums differ.',
    cases: posed(['astar'], smallRubble, greedyTrap, walledGoal),
    reaches: { 'the route is longer than the distance': 0.3, 'the search jumps back': 0.7 },
  },
  {
    id: 'tiny-grids',
    rule: 'output-format',
    sentence: 'A single row or column, or a few tiles.',
    cases: posed(
      SEARCHES,
      (dice) => anyWayUp(dice, strewn(dice, 1, dice.between(2, 7), 0.15)),
      (dice) => strewn(dice, dice.between(2, 3), dice.between(2, 3), 0.3),
    ),
    weight: 0.7,
    reaches: { 'a single row or column': 0.5, 'the goal is beside the start': 0.3 },
  },
];
