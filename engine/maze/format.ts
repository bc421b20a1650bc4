import { InputError } from '../input-error.ts';
import { cellAt, type Grid } from '../search/grid.ts';
import { SEEDS } from '../vocabulary.ts';
import { WordReader } from '../word-reader.ts';
import { type Case, LIMITS, type Maze, TASKS, type WilsonCase } from './vocabulary.ts';

const WALL = '#'.charCodeAt(0);
const OPEN = '.'.charCodeAt(0);
const ENDS = { S: 'start', G: 'goal' } as const;

function readWilson(reader: WordReader): WilsonCase {
  reader.expect(4, 'the request (W H COUNT SEED)');
  const width = reader.within(0, 'W', LIMITS.cellsAcross);
  const height = reader.within(1, 'H', LIMITS.cellsAcross);
  const count = reader.within(2, 'COUNT', {
    least: 1,
    most: Math.floor(LIMITS.cells.most / (width * height)),
  });
  const seed = reader.within(3, 'SEED', SEEDS);
  reader.expectEnd();
  return { task: 'wilson', width, height, count, seed };
}

function readMaze(reader: WordReader): Maze {
  reader.expect(2, 'the size (ROWS COLUMNS)');
  const sizeLine = reader.line;
  const rows = reader.within(0, 'ROWS', LIMITS.tilesAcross);
  const columns = reader.within(1, 'COLUMNS', LIMITS.tilesAcross);
  const grid = { rows, columns, blocked: new Uint8Array(rows * columns) };
  const ends = new Map<string, { tile: number; line: number }>();
  for (let row = 0; row < rows; row++) {
    reader.expect(1, `a row of ${columns} tiles`);
    const tiles = reader.word(0);
    reader.checkRow(tiles, columns, '#.SG');
    for (let column = 0; column < columns; column++)
      grid.blocked[cellAt(grid, row, column)] = Number(tiles.charCodeAt(column) === WALL);
    for (const { 0: symbol, index } of tiles.matchAll(/[SG]/g)) {
      const first = ends.get(symbol);
      if (first) reader.fail(`a second ${ENDS[symbol as 'S' | 'G']}; the first is on line ${first.line}`);
      ends.set(symbol, { tile: cellAt(grid, row, index), line: reader.line });
    }
  }
  reader.expectEnd(`more rows than ROWS, which is ${rows}`);
  const tileOf = (symbol: 'S' | 'G'): number => {
    const end = ends.get(symbol);
    if (!end) throw new InputError(sizeLine, `the grid has no ${ENDS[symbol]} (${symbol})`);
    return end.tile;
  };
  return { ...grid, start: tileOf('S'), goal: tileOf('G') };
}

/** Throws `InputError` for text outside the rules. */
export function parse(text: string): Case {
  const reader = new WordReader(text);
  const task = reader.nextWord('the task', TASKS);
  return task === 'wilson' ? readWilson(reader) : { task, maze: readMaze(reader) };
}

const ASCII = new TextDecoder();

/** A line for each row, with the start and the goal where there are any. */
export function printGrid(grid: Grid | Maze): string {
  const { columns, blocked } = grid;
  const offsetOf = (tile: number): number => tile + Math.floor(tile / columns);
  const text = new Uint8Array(blocked.length + grid.rows).fill('\n'.charCodeAt(0));
  blocked.forEach((wall, tile) => {
    text[offsetOf(tile)] = wall ? WALL : OPEN;
  });
  if ('start' in grid) {
    text[offsetOf(grid.start)] = 'S'.charCodeAt(0);
    text[offsetOf(grid.goal)] = 'G'.charCodeAt(0);
  }
  return ASCII.decode(text);
}

export function print(instance: Case): string {
  if (instance.task === 'wilson')
    return `wilson\n${instance.width} ${instance.height} ${instance.count} ${instance.seed}\n`;
  const { task, maze } = instance;
  return `${task}\n${maze.rows} ${maze.columns}\n${printGrid(maze)}`;
}
