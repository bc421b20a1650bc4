/** A program's output as data. What cannot be read comes back as the reason why. */
import { type Breeding, GENES, type Genes, POPULATION } from '../../../engine/dungeon/vocabulary.ts';
import { quoted } from '../../../engine/input-error.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { range } from '../../shared/lists.ts';

export type Path = readonly Position[];

export interface Rated {
  readonly genes: Genes;
  readonly fitness: number;
}

export interface Turn {
  readonly index: number;
  readonly spectre: Position;
}

class Unreadable extends Error {}

type NextLine = (count: number, what: string) => number[];

function read<Answer>(output: string, take: (next: NextLine) => Answer): Answer | string {
  const lines = output
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  let at = 0;
  try {
    const answer = take((count, what) => {
      const line = lines[at++];
      if (line === undefined) throw new Unreadable(`The output ends where ${what} should be.`);
      const words = line.split(/\s+/);
      if (words.length === count && words.every((word) => /^-?\d{1,10}$/.test(word)))
        return words.map((word) => Number(word) + 0);
      throw new Unreadable(`Expected ${what}, and found ${quoted(line)}.`);
    });
    const extra = lines[at];
    return extra === undefined ? answer : `The answer is complete, but ${quoted(extra)} follows.`;
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

function position(next: NextLine): Position {
  const [row, column] = next(2, 'a position (ROW COLUMN)') as [number, number];
  return { row, column };
}

function list(next: NextLine): Path {
  const [count] = next(1, 'the length of a list') as [number];
  if (count < 0) throw new Unreadable(`A list cannot have the length ${count}; an empty one has 0.`);
  const positions: Position[] = [];
  while (positions.length < count) positions.push(position(next));
  return positions;
}

export function readLists(output: string, count: number): Path[] | string {
  return read(output, (next) => range(1, count).map(() => list(next)));
}

export function readTurn(output: string): Turn | string {
  return read(output, (next) => ({ index: next(1, 'the index')[0] as number, spectre: position(next) }));
}

/** A population for each try. */
export function readPopulations(output: string, { tries }: Breeding): Rated[][] | string {
  const rated = (next: NextLine): Rated => {
    const numbers = next(GENES + 1, 'four genes and a fitness');
    return { genes: numbers.slice(0, GENES), fitness: numbers[GENES] as number };
  };
  return read(output, (next) => range(1, tries).map(() => range(1, POPULATION).map(() => rated(next))));
}
