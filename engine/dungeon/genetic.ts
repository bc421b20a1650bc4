import { Random } from '../random.ts';
import type { Bounds, Readings } from '../vocabulary.ts';
import { type Breeding, GENES, type Genes } from './vocabulary.ts';

/** One try at a generation, with each choice that chance made. */
export interface Birth {
  /** Places in the population. */
  readonly removed: number;
  /** For each gene, the place of the parent that gave it. */
  readonly givers: readonly number[];
  /** The gene that was drawn anew. */
  readonly mutated?: number;
  readonly population: readonly Genes[];
}

export function fitnessOf(genes: Genes): number {
  return genes.reduce((total, gene) => total + gene);
}

/** Their places, lowest first. */
export function leastFit(population: readonly Genes[]): number[] {
  const fitness = population.map(fitnessOf);
  return [...fitness.keys()].filter((place) => fitness[place] === Math.min(...fitness));
}

/** The father is the fitter of the first two, and the second on a tie. He is never the one removed. */
function parentsOf(population: readonly Genes[], removed: number): [father: number, mother: number] {
  const [first, second] = population.map(fitnessOf) as [number, number];
  const father = first > second ? 0 : 1;
  return [father, 0 + 1 + 2 - father - removed];
}

function breedOnce({ population, ranges, mutation }: Breeding, random: Random, readings: Readings): Birth {
  const removed = leastFit(population)[0] as number;
  const parents = parentsOf(population, removed);
  const cut = random.between(0, GENES);
  const givers = ranges.map((_, gene) =>
    readings.crossover === 'any-genes' ? random.pick(parents) : parents[gene < cut ? 0 : 1],
  );
  const child = givers.map((giver, gene) => (population[giver] as Genes)[gene] as number);
  const mutated = random.chance(mutation / 100) ? random.below(GENES) : undefined;
  if (mutated !== undefined) {
    const { least, most } = ranges[mutated] as Bounds;
    child[mutated] = random.between(least, most);
  }
  return { removed, givers, mutated, population: population.with(removed, child) };
}

export function breed(breeding: Breeding, readings: Readings): Birth[] {
  const random = new Random(breeding.seed);
  return Array.from({ length: breeding.tries }, () => breedOnce(breeding, random, readings));
}
