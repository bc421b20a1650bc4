import { fitnessOf } from '../../../engine/dungeon/genetic.ts';
import { type Breeding, type Case, GENES, type Genes } from '../../../engine/dungeon/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { product, range } from '../../shared/lists.ts';
import { TRIES_TO_VARY } from '../judge/chance.ts';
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

/** Each value below comes at least once in 12 tries, so a right engine misses one in fewer than 1 of 10^14 cases. */
const ENOUGH_TRIES = 400;

/** From spectres whose genes are all alike, of which the first is least fit. Only the case's seed is used. */
async function childrenOf(
  ask: Asker,
  { seed }: Breeding,
  genes: readonly number[],
  mutation: number,
): Promise<Genes[]> {
  const population = genes.map((value) => Array<number>(GENES).fill(value));
  const ranges = range(1, GENES).map(() => ({ least: 0, most: 2 }));
  const tries = await ask.populations({
    task: 'genetic',
    mutation,
    tries: ENOUGH_TRIES,
    seed,
    ranges,
    population,
  });
  return tries.map(([child]) => child as Genes);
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
  // The judge accepts every child that can be, so these two look for children that never come.
  law(
    'every-cut-occurs',
    'crossover',
    'Over many tries, the child takes each number of genes, from 0 to 4, from a parent.',
    async (breeding, ask) => {
      if (breeding.tries < TRIES_TO_VARY) return true;
      const children = await childrenOf(ask, breeding, [0, 1, 2], 0);
      const shares = new Set(children.map((child) => child.filter((value) => value === 1).length));
      const missing = range(0, GENES).find((share) => !shares.has(share));
      return missing === undefined || `No child takes ${plural(missing, 'gene')} from the second spectre.`;
    },
  ),
  law(
    'every-mutation-occurs',
    'mutation',
    'Over many tries, each gene mutates to each end of its range.',
    async (breeding, ask) => {
      if (breeding.tries < TRIES_TO_VARY) return true;
      const children = await childrenOf(ask, breeding, [1, 1, 1], 100);
      const missing = product(range(0, GENES - 1), [0, 2]).find(([gene, end]) =>
        children.every((child) => child[gene] !== end),
      );
      return !missing || `In a range of 0 to 2, gene ${missing[0] + 1} never becomes ${missing[1]}.`;
    },
  ),
];
