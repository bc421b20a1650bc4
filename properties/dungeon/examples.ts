/** The assignment prints no case, so the examples are played on our own five levels. */

import { print } from '../../engine/dungeon/format.ts';
import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../engine/vocabulary.ts';
import { GAME_RANGES, LEVELS } from './common/levels.ts';

const [hall, crypt, spiral, cave, throneRoom] = LEVELS;

function at(row: number, column: number): Position {
  return { row, column };
}

const CASES: readonly Case[] = [
  { task: 'sight', map: hall, chuchu: at(4, 6), draw: 7 },
  {
    task: 'breadcrumbs',
    map: crypt,
    spectre: at(2, 6),
    index: 1,
    trail: [at(2, 4), at(2, 5), at(2, 6), at(1, 7), at(2, 7), at(2, 6), at(3, 7), at(4, 7), at(5, 7)],
  },
  { task: 'astar', map: spiral, spectre: at(1, 3), player: at(5, 8) },
  {
    task: 'backtrack',
    map: cave,
    spectres: [
      { route: 2, ...at(5, 7) },
      { route: 3, ...at(3, 8) },
      { route: 4, ...at(7, 11) },
    ],
  },
  { task: 'astar', map: throneRoom, spectre: at(2, 7), player: at(8, 8) },
  {
    task: 'genetic',
    mutation: 50,
    tries: 2,
    seed: 7,
    ranges: GAME_RANGES,
    population: [
      [3, 3, 3, 2],
      [1, 1, 2, 0],
      [2, 1, 2, 1],
    ],
  },
];

export const examples: readonly string[] = CASES.map(print);
