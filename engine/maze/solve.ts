import { Random } from '../random.ts';
import { columnOf, rowOf } from '../search/grid.ts';
import type { Readings } from '../vocabulary.ts';
import { printGrid } from './format.ts';
import { searchMaze } from './search.ts';
import type { Case, Maze } from './vocabulary.ts';
import { wilson } from './wilson.ts';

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

export function solve(instance: Case, readings: Readings = {}): string {
  if (instance.task === 'wilson') {
    const random = new Random(instance.seed);
    return Array.from({ length: instance.count }, () => printGrid(wilson(instance, random))).join('');
  }
  const { path, expanded } = searchMaze(instance, readings);
  return printTiles(instance.maze, path) + printTiles(instance.maze, expanded);
}
