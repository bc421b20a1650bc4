import { fitnessOf } from '../../../engine/dungeon/genetic.ts';
import type { Breeding, Case, Genes } from '../../../engine/dungeon/vocabulary.ts';
import type { Invariant } from '../../../harness/game.ts';
import { sameGenes } from '../judge/genetic.ts';
import { type Asker, lawsOf } from './observe.ts';

const law = lawsOf('genetic');

/** The population is made for level 1, and breeds on entering these. */
const BREEDING_LEVELS = [2, 3, 4];

function rankedFitness(population: readonly Genes[]): number[] {
  return population.map(fitnessOf).sort((one, other) => other - one);
}

/** The population of level 1, and of each level after it. */
async function dynasty(ask: Asker, breeding: Breeding): Promise<(readonly Genes[])[]> {
  const levels = [breeding.population];
  for (const level of BREEDING_LEVELS) {
    const population = levels.at(-1) as Genes[];
    const [next] = await ask.populations({ ...breeding, population, tries: 1, seed: breeding.seed ^ level });
    levels.push(next as Genes[]);
  }
  return levels;
}

export const geneticInvariants: readonly Invariant<Case>[] = [
  law(
    'levels-keep-the-fittest',
    'selection',
    'From level to level at most one spectre changes, and neither of the two best fitnesses falls.',
    async (breeding, ask) => {
      const levels = await dynasty(ask, breeding);
      for (const level of BREEDING_LEVELS) {
        const [before, after] = levels.slice(level - 2) as [Genes[], Genes[]];
        if (after.filter((genes, place) => !sameGenes(genes, before[place] as Genes)).length > 1)
          return `On entering level ${level}, more than one spectre changes.`;
        const now = rankedFitness(after);
        if (rankedFitness(before).some((fitness, rank) => rank < 2 && (now[rank] as number) < fitness))
          return `On entering level ${level}, one of the two best fitnesses falls.`;
      }
      return true;
    },
  ),
  law(
    'levels-invent-no-gene',
    'crossover',
    'Without mutation, each gene of every level stood at the same position in level 1.',
    async (breeding, ask) => {
      const known = (value: number, gene: number): boolean =>
        breeding.population.some((old) => old[gene] === value);
      const stranger = (await dynasty(ask, { ...breeding, mutation: 0 }))
        .flat()
        .find((genes) => !genes.every(known));
      return !stranger || `${stranger.join(' ')} has a gene that no spectre of level 1 had.`;
    },
  ),
  law(
    'levels-stay-in-range',
    'mutation',
    'Even if every child mutates, the genes of every level are within their ranges.',
    async (breeding, ask) => {
      const strays = (genes: Genes): boolean =>
        breeding.ranges.some(
          ({ least, most }, gene) => (genes[gene] as number) < least || (genes[gene] as number) > most,
        );
      const stray = (await dynasty(ask, { ...breeding, mutation: 100 })).flat().find(strays);
      return !stray || `${stray.join(' ')} is out of range.`;
    },
  ),
];
