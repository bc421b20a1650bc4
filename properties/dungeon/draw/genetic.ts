/** A population as a table: a row for each spectre, with its four genes and then its fitness. */
import { type Birth, breed, fitnessOf, leastFit } from '../../../engine/dungeon/genetic.ts';
import { type Breeding, GENES, type Genes } from '../../../engine/dungeon/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Drawing, Piece, Scene, Step, Tint } from '../../../harness/model/scene.ts';
import { readPopulations } from '../common/answer.ts';
import { isRightPopulation, sameGenes } from '../judge/genetic.ts';
import { SPECTRE_TINTS } from './scene.ts';

const MOST_TRIES = 5;
const WIDTH = GENES + 1;

type Look = Pick<Piece, 'tint' | 'title' | 'faded'>;

function lookOf(place: number): Look {
  return { tint: SPECTRE_TINTS[place] as Tint, title: `Gene of spectre ${place + 1}` };
}

function tableOf(population: readonly Genes[], look: (place: number, gene: number) => Look): Piece[] {
  return population.flatMap((genes, place): Piece[] => {
    const cell = (gene: number, value: number): Omit<Piece, keyof Look> => {
      return { row: place + 1, column: gene + 1, shape: 'block', label: String(value) };
    };
    return [
      ...genes.map((value, gene) => ({ ...cell(gene, value), ...look(place, gene) })),
      { ...cell(GENES, fitnessOf(genes)), shape: 'item', tint: 'food', title: 'Fitness' },
    ];
  });
}

/** Side by side, with an empty column between. */
function sideBySide(...tables: Piece[][]): Scene {
  const pieces = tables.flatMap((table, index) =>
    table.map((piece) => ({ ...piece, column: piece.column + index * (WIDTH + 1) })),
  );
  return { rows: 3, columns: tables.length * (WIDTH + 1) - 1, origin: 1, pieces, trails: [] };
}

function afterBirth({ population, removed, givers, mutated }: Birth): Piece[] {
  return tableOf(population, (place, gene) => {
    if (place !== removed) return lookOf(place);
    return gene === mutated ? { tint: 'yellow', title: 'Mutated gene' } : lookOf(givers[gene] as number);
  });
}

export function drawBreeding(breeding: Breeding, choice: Choice, actual: string): Drawing {
  const { population, mutation, tries } = breeding;
  const births = breed({ ...breeding, tries: Math.min(tries, MOST_TRIES) }, choice);
  const first = births[0] as Birth;
  const before = tableOf(population, (place) => ({ ...lookOf(place), faded: place === first.removed }));
  const selection: Step = {
    scene: sideBySide(before),
    title: `Spectre ${first.removed + 1} is removed`,
    reasons: [
      `The sums of the genes are ${population.map(fitnessOf).join(', ')}.`,
      leastFit(population).length > 1
        ? 'Several are least fit, and any of them may go.'
        : 'The least fit goes, and the other two are the parents.',
    ],
  };
  const steps = births.map(
    (birth, index): Step => ({
      scene: sideBySide(before, afterBirth(birth)),
      title: `Try ${index + 1} of ${tries}: the child is ${birth.population[birth.removed]?.join(' ')}`,
      reasons: [
        `By chance, its genes come from spectres ${birth.givers.map((place) => place + 1).join(', ')}.`,
        `With a ${mutation}% chance of mutation, ${birth.mutated === undefined ? 'no gene' : `gene ${birth.mutated + 1}`} is drawn anew.`,
      ],
    }),
  );
  const claim = readPopulations(actual, breeding);
  const wrong =
    typeof claim === 'string' ? undefined : claim.find((each) => !isRightPopulation(breeding, each, choice));
  const given = wrong?.map(({ genes }) => genes) ?? [];
  const beside = tableOf(given, (place) =>
    sameGenes(given[place] as Genes, population[place] as Genes)
      ? lookOf(place)
      : { tint: 'neutral', title: 'Changed by the program' },
  );
  return {
    overview: sideBySide(before, wrong ? beside : afterBirth(first)),
    steps: [selection, ...steps],
    ...(tries > MOST_TRIES && { note: `Only the first ${MOST_TRIES} tries are shown.` }),
  };
}
