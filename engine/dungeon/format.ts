import { InputError } from '../input-error.ts';
import { printPosition, printPositions } from '../print.ts';
import type { Bounds, Position } from '../vocabulary.ts';
import { SEEDS } from '../vocabulary.ts';
import { WordReader } from '../word-reader.ts';
import { digitAt, widthOf } from './map.ts';
import {
  type Breeding,
  type Case,
  type Chase,
  GENES,
  type LevelMap,
  LIMITS,
  type Patroller,
  POPULATION,
  TASKS,
  WALL,
} from './vocabulary.ts';

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function readRow(reader: WordReader, row: number, columns: number): string {
  if (!reader.advance()) reader.fail(`the file ends where row ${row} of the map should be`);
  const digits = reader.words().join('');
  reader.checkRow(digits, columns, '01234');
  return digits;
}

function readMap(reader: WordReader): LevelMap {
  reader.expect(2, 'the size (ROWS COLUMNS)');
  const rows = reader.within(0, 'ROWS', LIMITS.side);
  const columns = reader.within(1, 'COLUMNS', LIMITS.side);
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
  return { route: reader.within(0, 'ROUTE', LIMITS.route), ...placed(reader, map, "the spectre's position") };
}

function readGenes(reader: WordReader, what: string, ranges: readonly Bounds[]): number[] {
  reader.expect(GENES, `the four ${what}`);
  return ranges.map((bounds, gene) => reader.within(gene, `number ${gene + 1} of the ${what}`, bounds));
}

function readBreeding(reader: WordReader): Breeding {
  reader.expect(3, 'MUTATION COUNT SEED');
  const mutation = reader.within(0, 'MUTATION', LIMITS.mutation);
  const tries = reader.within(1, 'COUNT', LIMITS.tries);
  const seed = reader.within(2, 'SEED', SEEDS);
  const lows = readGenes(reader, 'least values', Array(GENES).fill(LIMITS.gene));
  const open = lows.map((least) => ({ least, most: LIMITS.gene.most }));
  const highs = readGenes(reader, 'greatest values', open);
  const ranges = lows.map((least, gene) => ({ least, most: highs[gene] as number }));
  const population = times(POPULATION, (place) => readGenes(reader, `genes of spectre ${place + 1}`, ranges));
  return { task: 'genetic', mutation, tries, seed, ranges, population };
}

function readChase(reader: WordReader, map: LevelMap): Chase {
  const spectre = readPosition(reader, map, "the spectre's position");
  const index = reader.nextNumber('INDEX', { least: -1, most: LIMITS.trail.most });
  const { line } = reader;
  const length = reader.nextNumber('the length of the trail', LIMITS.trail);
  if (index >= length) throw new InputError(line, `INDEX is ${index}, but the last entry is ${length - 1}`);
  const trail = times(length, (entry) => readPosition(reader, map, `entry ${entry} of the trail`));
  return { task: 'breadcrumbs', map, spectre, index, trail };
}

function readCase(reader: WordReader, task: Case['task']): Case {
  if (task === 'genetic') return readBreeding(reader);
  const map = readMap(reader);
  switch (task) {
    case 'sight': {
      const chuchu = readPosition(reader, map, "the chuchu's position");
      return { task, map, chuchu, draw: reader.nextNumber('DRAW', LIMITS.draw) };
    }
    case 'backtrack': {
      const count = reader.nextNumber('the number of spectres', LIMITS.spectres);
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
  const reader = new WordReader(text);
  const instance = readCase(reader, reader.nextWord('the task', TASKS));
  reader.expectEnd();
  return instance;
}

function printBreeding({ mutation, tries, seed, ranges, population }: Breeding): string {
  const bounds = [ranges.map(({ least }) => least), ranges.map(({ most }) => most)];
  return [[mutation, tries, seed], ...bounds, ...population].map((line) => `${line.join(' ')}\n`).join('');
}

function printActors(instance: Exclude<Case, Breeding>): string {
  switch (instance.task) {
    case 'sight':
      return `${printPosition(instance.chuchu)}${instance.draw}\n`;
    case 'backtrack': {
      const lines = instance.spectres.map((each) => `${each.route} ${printPosition(each)}`);
      return `${lines.length}\n${lines.join('')}`;
    }
    case 'astar':
      return printPosition(instance.spectre) + printPosition(instance.player);
    case 'breadcrumbs':
      return `${printPosition(instance.spectre)}${instance.index}\n${printPositions(instance.trail)}`;
  }
}

export function print(instance: Case): string {
  if (instance.task === 'genetic') return `genetic\n${printBreeding(instance)}`;
  const { task, map } = instance;
  return `${task}\n${map.length} ${widthOf(map)}\n${map.join('\n')}\n${printActors(instance)}`;
}
