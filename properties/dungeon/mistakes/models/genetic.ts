import { fitnessOf, leastFit } from '../../../../engine/dungeon/genetic.ts';
import { printSpectre } from '../../../../engine/dungeon/solve.ts';
import { type Breeding, GENES, type Genes } from '../../../../engine/dungeon/vocabulary.ts';
import { Random } from '../../../../engine/random.ts';
import type { Bounds } from '../../../../engine/vocabulary.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import { range } from '../../../shared/lists.ts';
import type { Program } from '../../../shared/mutants.ts';
import { type Rated, readPopulations } from '../../common/answer.ts';
import { chanceBreach, NEVER_COMES } from '../../judge/chance.ts';
import { isRightPopulation, type Parents, parentsWithout, sameGenes } from '../../judge/genetic.ts';
import { ownOr } from './fits.ts';

export interface GeneticModel {
  /** The places that it may empty. */
  doomed(population: readonly Genes[]): number[];
  parents(population: readonly Genes[], removed: number): Parents;
  /** Those that it may make of two parents in this order. */
  children(head: Genes, tail: Genes): Genes[];
  /** The chance of a mutation in percent, from the one that it is given. */
  rate(mutation: number): number;
  /** Each gene has that chance by itself. */
  readonly geneByGene: boolean;
  /** How many genes, from the first, can mutate. */
  readonly mutable: number;
  redrawsIn(bounds: Bounds): Bounds;
  arrange(population: readonly Genes[], removed: number, child: Genes): Genes[];
  /** What is printed as the fitness of the spectre at a place. */
  rating(genes: Genes, before: Genes): number;
}

export function crossed(head: Genes, tail: Genes, cut: number): Genes {
  return [...head.slice(0, cut), ...tail.slice(cut)];
}

export const CUTS = range(0, GENES);

const RIGHT: GeneticModel = {
  doomed: leastFit,
  parents: parentsWithout,
  children: (head, tail) => CUTS.map((cut) => crossed(head, tail, cut)),
  rate: (mutation) => mutation,
  geneByGene: false,
  mutable: GENES,
  redrawsIn: (bounds) => bounds,
  arrange: (population, removed, child) => population.with(removed, child),
  rating: (genes) => fitnessOf(genes),
};

function answer(model: GeneticModel, { population, ranges, mutation, tries, seed }: Breeding): string {
  const random = new Random(seed);
  const strikes = (): boolean => random.chance(model.rate(mutation) / 100);
  const once = (): string[] => {
    const removed = model.doomed(population)[0] as number;
    const unlucky = strikes() ? random.below(model.mutable) : undefined;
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
  model: GeneticModel,
  { population, ranges, mutation }: Breeding,
  given: readonly Rated[],
): boolean {
  const mostMutated = model.rate(mutation) === 0 ? 0 : model.geneByGene ? GENES : 1;
  const couldBecome = (child: Genes, genes: Genes): boolean => {
    const mutated = [...genes.entries()].filter(([gene, value]) => value !== child[gene]);
    const isDrawn = ([gene, value]: [number, number]): boolean => {
      const { least, most } = model.redrawsIn(ranges[gene] as Bounds);
      return gene < model.mutable && value >= least && value <= most;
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

function couldPrint(model: GeneticModel, breeding: Breeding, output: string, choice: Choice): boolean {
  const answers = readPopulations(output, breeding);
  if (typeof answers === 'string' || !answers.every((given) => couldBreed(model, breeding, given)))
    return false;
  // A mutant that leaves room for chance does not explain a lack of it.
  const believed = { ...breeding, mutation: model.rate(breeding.mutation) };
  if (answers.some((given) => !isRightPopulation(believed, given, choice))) return true;
  const lacking = chanceBreach(believed, answers);
  if (lacking?.symptom === NEVER_COMES)
    return model.mutable < GENES || model.redrawsIn({ least: 0, most: 1 }).most < 1;
  return lacking === undefined || (lacking.rule === 'crossover' && model.children !== RIGHT.children);
}

export const geneticProgram: Program<Breeding, GeneticModel> = {
  tasks: ['genetic'],
  right: RIGHT,
  answer,
  fits: ownOr(answer, couldPrint),
};
