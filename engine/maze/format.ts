import { InputError, quoted } from '../input-error.ts';
import { cellAt, type Grid } from '../search/grid.ts';
import { WordReader } from '../word-reader.ts';
import { LIMITS, type Maze, type MazeCase, TASKS, type WilsonCase } from './vocabulary.ts';

const WALL = '#'.charCodeAt(0);
const OPEN = '.'.charCodeAt(0);
const ENDS = { S: 'start', G: 'goal' } as const;

function readNumber(reader: WordReader, index: number, what: string, least: number, most: number): number {
  const value = reader.integer(index, what);
  if (value < least || value > most) reader.fail(`${what} must be from ${least} to ${most}, not ${value}`);
  return value;
}

function readWilson(reader: WordReader): WilsonCase {
  reader.expect(4, 'the request (W H COUNT SEED)');
  const width = readNumber(reader, 0, 'W', 1, LIMITS.cellsAcross);
  const height = readNumber(reader, 1, 'H', 1, LIMITS.cellsAcross);
  const count = readNumber(reader, 2, 'COUNT', 1, Math.floor(LIMITS.cells / (width * height)));
  const seed = readNumber(reader, 3, 'SEED', 0, LIMITS.seed);
  reader.expectEnd('a line after the request');
  return { task: 'wilson', width, height, count, seed };
}

function readMaze(reader: WordReader): Maze {
  reader.expect(2, 'the size (ROWS COLUMNS)');
  const sizeLine = reader.line;
  const rows = readNumber(reader, 0, 'ROWS', 1, LIMITS.tilesAcross);
  const columns = readNumber(reader, 1, 'COLUMNS', 1, LIMITS.tilesAcross);
  const grid = { rows, columns, blocked: new Uint8Array(rows * columns) };
  const ends = new Map<string, { tile: number; line: number }>();
  for (let row = 0; row < rows; row++) {
    reader.expect(1, `a row of ${columns} tiles`);
    const tiles = reader.word(0);
    const stranger = /[^#.SG]/u.exec(tiles);
    if (stranger)
      reader.fail(`unknown symbol ${quoted(stranger[0])} in column ${stranger.index}; use #, ., S or G`);
    if (tiles.length !== columns)
      reader.fail(`the row's length is ${tiles.length}, but COLUMNS is ${columns}`);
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
export function parse(text: string): MazeCase {
  const reader: WordReader = new WordReader(text);
  reader.expect(1, 'the name of a task');
  const task = TASKS.find((each) => each === reader.word(0));
  if (!task) reader.fail(`unknown task ${quoted(reader.word(0))}; choose from ${TASKS.join(', ')}`);
  return task === 'wilson' ? readWilson(reader) : { task, maze: readMaze(reader) };
}

const ASCII = new TextDecoder();

/** A line for each row, with the start and the goal where there are any. */
export function printGrid(grid: Grid | Maze): string {
  const { columns, blocked } = grid;
  const placeOf = (tile: number): number => tile + Math.floor(tile / columns);
  const text = new Uint8Array(blocked.length + grid.rows).fill('\n'.charCodeAt(0));
  blocked.forEach((wall, tile) => {
    text[placeOf(tile)] = wall ? WALL : OPEN;
  });
  if ('start' in grid) {
    text[placeOf(grid.start)] = 'S'.charCodeAt(0);
    text[placeOf(grid.goal)] = 'G'.charCodeAt(0);
  }
  return ASCII.decode(text);
}

export function print(subject: MazeCase): string {
  if (subject.task === 'wilson')
    return `wilson\n${subject.width} ${subject.height} ${subject.count} ${subject.seed}\n`;
  const { task, maze } = subject;
  return `${task}\n${maze.rows} ${maze.columns}\n${printGrid(maze)}`;
}
