/** A program's output as data. What cannot be read comes back as the reason why. */

import { type Breeding, GENES, type Genes, POPULATION } from '../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { WordReader } from '../../../engine/word-reader.ts';
import { readOutput, readPosition, readPositions } from '../../shared/answer.ts';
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

export function readLists(output: string, count: number): Path[] | string {
  return readOutput(output, (reader) => range(1, count).map(() => readPositions(reader, 'cells in a list')));
}

export function readTurn(output: string): Turn | string {
  return readOutput(output, (reader) => {
    reader.expect(1, 'the index');
    return { index: reader.integer(0, 'the index'), spectre: readPosition(reader, "the spectre's position") };
  });
}

function readRated(reader: WordReader): Rated {
  reader.expect(GENES + 1, 'four genes and a fitness');
  const genes = range(0, GENES - 1).map((gene) => reader.integer(gene, 'a gene'));
  return { genes, fitness: reader.integer(GENES, 'the fitness') };
}

/** A population for each try. */
export function readPopulations(output: string, { tries }: Breeding): Rated[][] | string {
  return readOutput(output, (reader) =>
    range(1, tries).map(() => range(1, POPULATION).map(() => readRated(reader))),
  );
}
