import { fitnessOf, leastFit } from '../../../engine/dungeon/genetic.ts';
import { printSpectre } from '../../../engine/dungeon/solve.ts';
import { type Breeding, GENES, type Genes } from '../../../engine/dungeon/vocabulary.ts';
import { Random } from '../../../engine/random.ts';
import type { Bounds } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/game.ts';
import { range } from '../../shared/lists.ts';
import { type Rated, readPopulations } from '../common/answer.ts';
import { chanceBreach } from '../judge/chance.ts';
import { type Parents, parentsWithout, populationBreach, sameGenes } from '../judge/genetic.ts';
import { type Catalogue, catalogueOf, type Slip } from './slip.ts';

interface Model {
  /** The places that it may empty. */
  doomed(population: readonly Genes[]): number[];
  parents(population: readonly Genes[], removed: number): Parents;
  /** Those that it may make of two parents in this order. */
  children(head: Genes, tail: Genes): Genes[];
  /** The chance of a mutation in percent, from the one that it is given. */
  rate(mutation: number): number;
  /** Each gene has that chance by itself. */
  readonly geneByGene: boolean;
  redrawsIn(bounds: Bounds): Bounds;
  arrange(population: readonly Genes[], removed: number, child: Genes): Genes[];
  /** What is printed as the fitness of the spectre at a place. */
  rating(genes: Genes, before: Genes): number;
}

function crossed(head: Genes, tail: Genes, cut: number): Genes {
  return [...head.slice(0, cut), ...tail.slice(cut)];
}

const CUTS = range(0, GENES);

const right: Model = {
  doomed: leastFit,
  parents: parentsWithout,
  children: (head, tail) => CUTS.map((cut) => crossed(head, tail, cut)),
  rate: (mutation) => mutation,
  geneByGene: false,
  redrawsIn: (bounds) => bounds,
  arrange: (population, removed, child) => population.with(removed, child),
  rating: (genes) => fitnessOf(genes),
};

function answer(model: Model, { population, ranges, mutation, tries, seed }: Breeding): string {
  const random = new Random(seed);
  const strikes = (): boolean => random.chance(model.rate(mutation) / 100);
  const once = (): string[] => {
    const removed = model.doomed(population)[0] as number;
    const unlucky = strikes() ? random.below(GENES) : undefined;
    const child = random.pick(model.children(...model.parents(population, removed))).map((value, gene) => {
      const { least, most } = model.redrawsIn(ranges[gene] as Bounds);
      return (model.geneByGene ? strikes() : gene === unlucky) ? random.between(least, most) : value;
    });
    return model
      .arrange(population, removed, child)
      .map((genes, place) => printSpectre(genes, model.rating(genes, population[place] as Genes)));
  };
  return range(1, tries).flatMap(once).join('');
}

function couldBreed(
  model: Model,
  { population, ranges, mutation }: Breeding,
  given: readonly Rated[],
): boolean {
  const mostMutated = model.rate(mutation) === 0 ? 0 : model.geneByGene ? GENES : 1;
  const couldBecome = (child: Genes, genes: Genes): boolean => {
    const mutated = [...genes.entries()].filter(([gene, value]) => value !== child[gene]);
    const isDrawn = ([gene, value]: [number, number]): boolean => {
      const { least, most } = model.redrawsIn(ranges[gene] as Bounds);
      return value >= least && value <= most;
    };
    return mutated.length <= mostMutated && mutated.every(isDrawn);
  };
  const fits = (removed: number, child: Genes): boolean =>
    model.arrange(population, removed, child).every((planned, place) => {
      const { genes, fitness } = given[place] as Rated;
      const isRated = fitness === model.rating(genes, population[place] as Genes);
      return isRated && (planned === child ? couldBecome : sameGenes)(planned, genes);
    });
  return model.doomed(population).some((removed) => {
    const [one, other] = model.parents(population, removed);
    return [...model.children(one, other), ...model.children(other, one)].some((child) =>
      fits(removed, child),
    );
  });
}

function couldPrint(model: Model, breeding: Breeding, output: string, choice: Choice): boolean {
  const answers = readPopulations(output, breeding);
  if (typeof answers === 'string' || !answers.every((given) => couldBreed(model, breeding, given)))
    return false;
  // A slip that leaves room for chance does not explain a lack of it.
  const believed = { ...breeding, mutation: model.rate(breeding.mutation) };
  if (answers.some((given) => populationBreach(believed, given, choice))) return true;
  const lacking = chanceBreach(believed, answers)?.rule;
  return lacking === undefined || (lacking === 'crossover' && model.children !== right.children);
}

const slips: readonly Slip<Model>[] = [
  {
    id: 'fittest-removed',
    rule: 'selection',
    sentence: 'The fittest spectre is removed, not the least fit.',
    change: { doomed: (population) => leastFit(population.map((genes) => [-fitnessOf(genes)])) },
  },
  {
    id: 'third-always-removed',
    rule: 'selection',
    sentence: 'The third spectre of the list is removed, whatever its fitness.',
    change: { doomed: () => [2] },
  },
  {
    id: 'fitness-of-three-genes',
    rule: 'selection',
    sentence: 'The fitness leaves out the fourth gene.',
    change: {
      doomed: (population) => leastFit(population.map((genes) => genes.slice(0, -1))),
      rating: (genes) => fitnessOf(genes.slice(0, -1)),
    },
  },
  {
    id: 'child-keeps-old-fitness',
    rule: 'selection',
    sentence: 'The child is printed with the fitness of the spectre that it replaced.',
    change: { rating: (_, before) => fitnessOf(before) },
  },
  {
    id: 'child-goes-last',
    rule: 'selection',
    sentence: 'The child is added at the end. It should take the line of the removed spectre.',
    change: { arrange: (population, removed, child) => [...population.toSpliced(removed, 1), child] },
  },
  {
    id: 'everyone-gets-first-genes',
    rule: 'selection',
    sentence: 'All three spectres end up with the genes of the first.',
    change: {
      arrange: (population, removed, child) =>
        population.map(() => population.with(removed, child)[0] as Genes),
    },
  },
  {
    id: 'first-two-are-parents',
    rule: 'crossover',
    sentence: 'The first two spectres are the parents, even if one of them is removed.',
    change: { parents: (population) => parentsWithout(population, 2) },
  },
  {
    id: 'cut-always-in-the-middle',
    rule: 'crossover',
    sentence: 'The child always takes two genes from each parent. The number should be random.',
    change: { children: (head, tail) => [crossed(head, tail, GENES / 2)] },
  },
  {
    id: 'child-copies-a-parent',
    rule: 'crossover',
    sentence: 'The child is always a copy of the same parent.',
    change: { children: (head) => [[...head]] },
  },
  {
    id: 'second-parent-read-from-start',
    rule: 'crossover',
    sentence:
      "After the cut, the child gets the other parent's first genes, not those at the same positions.",
    change: { children: (head, tail) => CUTS.map((cut) => [...head.slice(0, cut), ...tail].slice(0, GENES)) },
  },
  {
    id: 'genes-averaged',
    rule: 'crossover',
    sentence: "The child's genes are the averages of its parents'.",
    change: { children: (head, tail) => [head.map((value, gene) => (value + (tail[gene] as number)) >> 1)] },
  },
  { id: 'never-mutates', rule: 'mutation', sentence: 'No child ever mutates.', change: { rate: () => 0 } },
  {
    id: 'always-mutates',
    rule: 'mutation',
    sentence: 'Every child mutates, whatever the chance.',
    change: { rate: () => 100 },
  },
  {
    id: 'percent-read-as-probability',
    rule: 'mutation',
    sentence:
      'A random number below 1 is compared with the percentage, so any chance above 0 is a certainty.',
    change: { rate: (mutation) => Math.min(100, mutation * 100) },
  },
  {
    id: 'each-gene-may-mutate',
    rule: 'mutation',
    sentence: 'Each gene mutates with the given chance. At most one gene of a child should.',
    change: { geneByGene: true },
  },
  {
    id: 'mutation-overshoots',
    rule: 'mutation',
    sentence: 'A mutated gene can be one above its greatest value.',
    change: { redrawsIn: ({ least, most }) => ({ least, most: most + 1 }) },
  },
  {
    id: 'mutation-from-zero',
    rule: 'mutation',
    sentence: 'A mutated gene is drawn from 0 up, not from its least value.',
    change: { redrawsIn: ({ most }) => ({ least: 0, most }) },
  },
];

export const geneticMistakes: Catalogue = catalogueOf<Breeding, Model>(
  { task: 'genetic', right, answer, couldPrint },
  slips,
);
