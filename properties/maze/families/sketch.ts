/** The grids that families are made of. */

import { parse } from '../../../engine/maze/format.ts';
import type { Maze, SearchCase } from '../../../engine/maze/vocabulary.ts';
import { randomMaze } from '../../../engine/maze/wilson.ts';
import { Random } from '../../../engine/random.ts';
import { columnOf, rowOf } from '../../../engine/search/grid.ts';
import { type Dice, preferring } from '../../shared/dice.ts';
import { range } from '../../shared/lists.ts';
import { depthsFrom } from '../common/method.ts';
import { isOuter, SYMMETRIES, selected, turned, wallTiles, withTiles } from '../common/reshape.ts';

export function mazeOf(rows: readonly string[]): Maze {
  return (parse(`bfs\n${rows.length} ${rows[0]?.length}\n${rows.join('\n')}`) as SearchCase).maze;
}

export function anyWayUp(dice: Dice, maze: Maze): Maze {
  return turned(maze, dice.between(0, SYMMETRIES - 1));
}

/** As the assignment makes them. The bounds are in cells. */
export function perfectMaze(dice: Dice, least: number, most: number): Maze {
  const size = { width: dice.between(least, most), height: dice.between(least, most) };
  return randomMaze(size, new Random(dice.seed()));
}

/** Opens a share of the walls between cells. */
export function braided(dice: Dice, maze: Maze, share: number): Maze {
  const gaps = wallTiles(maze).filter((tile) => {
    const isBetweenCells = (rowOf(maze, tile) + columnOf(maze, tile)) % 2 === 1;
    return isBetweenCells && !isOuter(maze, tile) && dice.chance(share);
  });
  return withTiles(maze, gaps, 'open');
}

/** Walls strewn over a grid of at least two tiles, with no border. */
export function strewn(dice: Dice, rows: number, columns: number, share: number): Maze {
  const size = rows * columns;
  const start = dice.between(0, size - 1);
  const goal = (start + dice.between(1, size - 1)) % size;
  const blocked = new Uint8Array(size).map((_, tile) =>
    Number(tile !== start && tile !== goal && dice.chance(share)),
  );
  return { rows, columns, blocked, start, goal };
}

/** -1 when there is no route. */
export function fewestSteps(maze: Maze): number {
  return depthsFrom(maze, maze.start)[maze.goal] as number;
}

/** At a maze with a wanted trait. */
export const TRIES = 60;

/** Strewn walls, with a route of some length through them. */
export function rubble(dice: Dice, least: number, most: number): Maze {
  return preferring(
    () => strewn(dice, dice.between(least, most), dice.between(least, most), 0.25),
    (maze) => fewestSteps(maze) > least,
    TRIES,
  );
}

/** Up to `most` rows or columns of wall on each side. */
export function framed(dice: Dice, maze: Maze, most: number): Maze {
  const widened = (count: number): number[] =>
    range(-dice.between(0, most), count - 1 + dice.between(0, most));
  return selected(maze, widened(maze.rows), widened(maze.columns));
}

/** One corridor that winds through every cell, with the start and the goal at its ends. */
export function serpentine(cells: number): Maze {
  const across = 2 * cells - 1;
  const rows = range(0, across - 1).map((row) => {
    if (row % 2 === 0) return '.'.repeat(across);
    return row % 4 === 1 ? '.'.padStart(across, '#') : '.'.padEnd(across, '#');
  });
  const inner = mazeOf([`S${rows[0]?.slice(1)}`, ...rows.slice(1, -1), `${rows[0]?.slice(1)}G`]);
  return selected(inner, range(-1, across), range(-1, across));
}
