import { SEARCHES } from '../../engine/maze/vocabulary.ts';
import type { Reading, Rule, Task } from '../../harness/model/game.ts';
import { rulesFrom } from '../shared/rules.ts';

export const tasks: readonly Task[] = [
  { id: 'dfs', sentence: 'Search a grid depth-first.' },
  { id: 'bfs', sentence: 'Search a grid breadth-first.' },
  { id: 'gbfs', sentence: 'Search a grid greedily, best first.' },
  { id: 'astar', sentence: 'Search a grid with A*.' },
  { id: 'wilson', sentence: "Generate perfect mazes with Wilson's algorithm." },
];

const RULES = {
  path: {
    tasks: SEARCHES,
    sentence:
      'The path runs from the start to the goal, both included, by single steps over open tiles, and repeats no tile.',
  },
  'no-route': { tasks: SEARCHES, sentence: 'A path is given exactly when the goal can be reached.' },
  shortest: { tasks: ['bfs', 'astar'], sentence: 'BFS and A* give a path with the fewest steps.' },
  expansion: {
    tasks: SEARCHES,
    sentence:
      'The expanded tiles begin at the start, each comes once and from the frontier, and they end at the goal or when the frontier is empty; the path uses no others.',
  },
  'depth-first': {
    tasks: ['dfs'],
    sentence: 'DFS goes on from the latest tile that has a neighbour waiting.',
  },
  'breadth-first': {
    tasks: ['bfs'],
    sentence: 'BFS expands a tile of the frontier that is fewest steps from the start.',
  },
  greedy: {
    tasks: ['gbfs'],
    sentence:
      'Greedy search expands a tile of the frontier with the smallest Manhattan distance to the goal.',
  },
  'a-star': {
    tasks: ['astar'],
    sentence:
      'A* expands a tile of the frontier with the smallest sum of steps so far and Manhattan distance.',
  },
  lattice: {
    tasks: ['wilson'],
    sentence:
      'In a generated maze every cell is open, and the border and the corners between cells are walls.',
  },
  perfect: { tasks: ['wilson'], sentence: 'Exactly one route joins any two cells of a generated maze.' },
  uniform: {
    tasks: ['wilson'],
    sentence: 'Each maze is drawn afresh, and every perfect maze of its size is equally likely.',
  },
  'output-format': {
    sentence:
      'A search prints K, the path, V and the expanded tiles, as "row column" from 0; a generator prints COUNT mazes of 2H+1 rows of 2W+1 tiles.',
  },
};

export type RuleId = keyof typeof RULES;

export const rules: readonly Rule[] = rulesFrom(RULES);

export const readings: readonly Reading[] = [
  {
    id: 'bfs-stop',
    question: 'When does a breadth-first search notice the goal?',
    values: [
      { id: 'either', sentence: 'Either when it joins the queue or when it leaves.' },
      { id: 'removed', sentence: 'When its turn comes to leave the queue.' },
      { id: 'added', sentence: 'When it joins the queue; it is then listed at once.' },
    ],
    tasks: ['bfs'],
  },
];
