import { InputError, quoted } from '../input-error.ts';
import { WordReader } from '../word-reader.ts';
import { digitAt, widthOf } from './map.ts';
import {
  type Bounds,
  type Breeding,
  type Case,
  type Chase,
  GENES,
  type LevelMap,
  LIMITS,
  type Patroller,
  POPULATION,
  type Position,
  ROUTES,
  TASKS,
  type Task,
  WALL,
} from './vocabulary.ts';

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function bounded(reader: WordReader, index: number, what: string, { least, most }: Bounds): number {
  const value = reader.integer(index, what);
  if (value < least || value > most)
    reader.fail(`${what} must be from ${least} to ${most}, not ${quoted(reader.word(index))}`);
  return value;
}

function readNumber(reader: WordReader, what: string, bounds: Bounds): number {
  reader.expect(1, what);
  return bounded(reader, 0, what, bounds);
}

function readRow(reader: WordReader, row: number, columns: number): string {
  if (!reader.advance()) reader.fail(`the file ends where row ${row} of the map should be`);
  const digits = reader.words().join('');
  const stranger = /[^0-4]/u.exec(digits);
  if (stranger) reader.fail(`unknown symbol ${quoted(stranger[0])} in the map; a cell is 0, 1, 2, 3 or 4`);
  if (digits.length !== columns)
    reader.fail(`row ${row} of the map is ${digits.length} wide, and should be ${columns}`);
  return digits;
}

function readMap(reader: WordReader): LevelMap {
  reader.expect(2, 'the size of the map (ROWS COLUMNS)');
  const rows = bounded(reader, 0, 'ROWS', LIMITS.side);
  const columns = bounded(reader, 1, 'COLUMNS', LIMITS.side);
  return times(rows, (row) => readRow(reader, row, columns));
}

/** From the last two words of the line. */
function placed(reader: WordReader, map: LevelMap, what: string): Position {
  const row = reader.integer(reader.count - 2, 'ROW');
  const column = reader.integer(reader.count - 1, 'COLUMN');
  const digit = digitAt(map, { row, column });
  if (digit === undefined) reader.fail(`${what}, ${row} ${column}, is off the map`);
  if (digit === WALL) reader.fail(`${what}, ${row} ${column}, is on a wall`);
  return { row, column };
}

function readPosition(reader: WordReader, map: LevelMap, what: string): Position {
  reader.expect(2, `${what} (ROW COLUMN)`);
  return placed(reader, map, what);
}

function readPatroller(reader: WordReader, map: LevelMap): Patroller {
  reader.expect(3, 'a spectre (ROUTE ROW COLUMN)');
  return { route: bounded(reader, 0, 'ROUTE', ROUTES), ...placed(reader, map, "the spectre's position") };
}

function readGenes(reader: WordReader, what: string, ranges: readonly Bounds[]): number[] {
  reader.expect(GENES, `the four ${what}`);
  return ranges.map((bounds, gene) => bounded(reader, gene, `number ${gene + 1} of the ${what}`, bounds));
}

function readBreeding(reader: WordReader): Breeding {
  reader.expect(3, 'MUTATION COUNT SEED');
  const mutation = bounded(reader, 0, 'MUTATION', LIMITS.mutation);
  const tries = bounded(reader, 1, 'COUNT', LIMITS.tries);
  const seed = bounded(reader, 2, 'SEED', LIMITS.random);
  const lows = readGenes(reader, 'least values', Array(GENES).fill(LIMITS.gene));
  const open = lows.map((least) => ({ least, most: LIMITS.gene.most }));
  const highs = readGenes(reader, 'greatest values', open);
  const ranges = lows.map((least, gene) => ({ least, most: highs[gene] as number }));
  const population = times(POPULATION, (place) => readGenes(reader, `genes of spectre ${place + 1}`, ranges));
  return { task: 'genetic', mutation, tries, seed, ranges, population };
}

function readChase(reader: WordReader, map: LevelMap): Chase {
  const spectre = readPosition(reader, map, "the spectre's position");
  const index = readNumber(reader, 'INDEX', { least: -1, most: LIMITS.trail.most });
  const { line } = reader;
  const length = readNumber(reader, 'the length of the trail', LIMITS.trail);
  if (index >= length) throw new InputError(line, `INDEX is ${index}, but the last entry is ${length - 1}`);
  const trail = times(length, (entry) => readPosition(reader, map, `entry ${entry} of the trail`));
  return { task: 'breadcrumbs', map, spectre, index, trail };
}

function readCase(reader: WordReader, task: Task): Case {
  if (task === 'genetic') return readBreeding(reader);
  const map = readMap(reader);
  switch (task) {
    case 'sight': {
      const chuchu = readPosition(reader, map, "the chuchu's position");
      return { task, map, chuchu, draw: readNumber(reader, 'DRAW', LIMITS.random) };
    }
    case 'backtrack': {
      const count = readNumber(reader, 'the number of spectres', LIMITS.spectres);
      return { task, map, spectres: times(count, () => readPatroller(reader, map)) };
    }
    case 'astar': {
      const spectre = readPosition(reader, map, "the spectre's position");
      return { task, map, spectre, player: readPosition(reader, map, "the player's position") };
    }
    case 'breadcrumbs':
      return readChase(reader, map);
  }
}

/** Throws `InputError` for text outside the rules. */
export function parse(text: string): Case {
  const reader: WordReader = new WordReader(text);
  reader.expect(1, 'the name of a task');
  const task = TASKS.find((name) => name === reader.word(0));
  if (!task) reader.fail(`unknown task ${quoted(reader.word(0))}; choose from ${TASKS.join(', ')}`);
  const subject = readCase(reader, task);
  reader.expectEnd('the case is complete, but more follows');
  return subject;
}

export function printPosition({ row, column }: Position): string {
  return `${row} ${column}\n`;
}

export function printList(positions: readonly Position[]): string {
  return `${positions.length}\n${positions.map(printPosition).join('')}`;
}

function printBreeding({ mutation, tries, seed, ranges, population }: Breeding): string {
  const bounds = [ranges.map(({ least }) => least), ranges.map(({ most }) => most)];
  return [[mutation, tries, seed], ...bounds, ...population].map((line) => `${line.join(' ')}\n`).join('');
}

function printActors(subject: Exclude<Case, Breeding>): string {
  switch (subject.task) {
    case 'sight':
      return `${printPosition(subject.chuchu)}${subject.draw}\n`;
    case 'backtrack': {
      const lines = subject.spectres.map((each) => `${each.route} ${printPosition(each)}`);
      return `${lines.length}\n${lines.join('')}`;
    }
    case 'astar':
      return printPosition(subject.spectre) + printPosition(subject.player);
    case 'breadcrumbs':
      return `${printPosition(subject.spectre)}${subject.index}\n${printList(subject.trail)}`;
  }
}

export function print(subject: Case): string {
  if (subject.task === 'genetic') return `genetic\n${printBreeding(subject)}`;
  const { task, map } = subject;
  return `${task}\n${map.length} ${widthOf(map)}\n${map.join('\n')}\n${printActors(subject)}`;
}
