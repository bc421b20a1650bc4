import { settingsOf } from './readings.ts';
import { isMethod, search, type Tile } from './search.ts';
import { wilson } from './wilson.ts';

/** The Maze tasks, tile by tile: the text of a case in, one right answer out. */
export function oracle(input: string, readings: Readonly<Record<string, string>> = {}): string {
  const { bfsStop } = settingsOf(readings);
  const [task, ...words] = input.trim().split(/\s+/) as [string, ...string[]];

  if (task === 'wilson') {
    const [width, height, count, seed] = words.map(Number) as [number, number, number, number];
    return wilson(width, height, count, seed);
  }
  if (!isMethod(task)) throw new Error(`unknown task "${task}"`);
  // The rows show their own size, so the two numbers before them are not needed.
  const { path, expanded } = search(words.slice(2), task, task === 'bfs' && bfsStop === 'added');
  return list(path) + list(expanded);
}

function list(tiles: readonly Tile[]): string {
  return `${tiles.length}\n${tiles.map(({ row, column }) => `${row} ${column}\n`).join('')}`;
}
