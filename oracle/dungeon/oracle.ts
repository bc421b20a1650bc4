import { astar } from './astar.ts';
import { backtrack } from './backtrack.ts';
import { breadcrumbs } from './breadcrumbs.ts';
import { genetic } from './genetic.ts';
import type { Cell, Level } from './map.ts';
import { type Settings, settingsOf } from './readings.ts';
import { sight } from './sight.ts';

/** The Dungeon tasks, cell by cell: the text of a case in, a right answer out. */
export function oracle(input: string, readings: Readonly<Record<string, string>> = {}): string {
  return `${answer(input.trim().split(/\s+/).values(), settingsOf(readings)).join('\n')}\n`;
}

function answer(words: Iterator<string>, settings: Settings): string[] {
  const word = (): string => words.next().value;
  const number = (): number => Number(word());
  const task = word();

  if (task === 'genetic') {
    const genes = (): number[] => times(4, number);
    const [mutation, count, seed] = [number(), number(), number()];
    const [least, greatest, population] = [genes(), genes(), times(3, genes)];
    return genetic({ mutation, count, seed, least, greatest, population }, settings.onePointCrossover);
  }

  // The rows show their own length, so the number of columns is not needed.
  const [rows] = [number(), number()];
  const level: Level = times(rows, word).map((digits, row) =>
    [...digits].map((digit, column) => ({ row, column, digit: Number(digit) })),
  );
  const cell = (): Cell => level[number()]?.[number()] as Cell;

  switch (task) {
    case 'sight':
      return list(sight(level, cell(), number(), settings.sightDirections));
    case 'backtrack':
      return times(number(), () => backtrack(level, number(), cell(), settings.moves)).flatMap(list);
    case 'astar': {
      const { path, closed } = astar(level, cell(), cell(), settings);
      return [...list(path), ...list(closed)];
    }
    case 'breadcrumbs': {
      const { index, spectre } = breadcrumbs(cell(), number(), times(number(), cell));
      return [`${index}`, position(spectre)];
    }
    default:
      throw new Error(`unknown task "${task}"`);
  }
}

function times<Item>(count: number, read: () => Item): Item[] {
  return Array.from({ length: count }, read);
}

function list(cells: readonly Cell[]): string[] {
  return [`${cells.length}`, ...cells.map(position)];
}

function position({ row, column }: Cell): string {
  return `${row} ${column}`;
}
