/** Accepts every population that one generation can give. */

import { fitnessOf, leastFit } from '../../../engine/dungeon/genetic.ts';
import { type Breeding, GENES, type Genes } from '../../../engine/dungeon/vocabulary.ts';
import type { Bounds } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { range } from '../../shared/lists.ts';
import type { Rated } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';

export type Parents = readonly [Genes, Genes];

export function parentsWithout(population: readonly Genes[], removed: number): Parents {
  return population.toSpliced(removed, 1) as [Genes, Genes];
}

export function sameGenes(one: Genes, other: Genes): boolean {
  return one.every((value, gene) => value === other[gene]);
}

/** The positions at which the child has a value that neither parent has. */
export function newGenes(child: Genes, parents: Parents): number[] {
  return [...child.keys()].filter((gene) => parents.every((parent) => parent[gene] !== child[gene]));
}

/** How few genes must have mutated, if the child came from one cut. */
function strayFromOneCut(child: Genes, [one, other]: Parents): number {
  const strays = (head: Genes, tail: Genes, cut: number): number =>
    child.filter((value, gene) => value !== (gene < cut ? head : tail)[gene]).length;
  return Math.min(...range(1, GENES).flatMap((cut) => [strays(one, other, cut), strays(other, one, cut)]));
}

function childBreach(
  { ranges, mutation }: Breeding,
  child: Genes,
  parents: Parents,
  choice: Choice,
): Breach<RuleId> | undefined {
  const shown = `The child ${child.join(' ')}`;
  for (const [gene, value] of child.entries()) {
    const { least, most } = ranges[gene] as Bounds;
    if (value < least || value > most)
      return breach('mutation', `${shown} has gene ${gene + 1} outside its range, ${least} to ${most}.`);
  }
  const allowed = mutation > 0 ? 1 : 0;
  const strangers = newGenes(child, parents).map((gene) => gene + 1);
  if (strangers.length > allowed) {
    const unlike = `${shown} matches neither parent in gene ${strangers.join(' and ')}`;
    return allowed > 0
      ? breach('mutation', `${unlike}, but only one gene can mutate.`)
      : breach('crossover', `${unlike}, and the chance of a mutation is 0.`);
  }
  if (choice.crossover === 'any-genes' || strayFromOneCut(child, parents) <= allowed) return undefined;
  return breach('crossover', `${shown} is not the first genes of one parent with the rest of the other.`);
}

export function populationBreach(
  breeding: Breeding,
  answer: readonly Rated[],
  choice: Choice,
): Breach<RuleId> | undefined {
  const { population } = breeding;
  const misrated = answer.find(({ genes, fitness }) => fitness !== fitnessOf(genes));
  if (misrated) {
    const { genes, fitness } = misrated;
    return breach('selection', `The fitness of ${genes.join(' ')} is ${fitnessOf(genes)}, not ${fitness}.`);
  }
  const genesAt = (place: number): Genes => (answer[place] as Rated).genes;
  const changed = [...population.keys()].filter((at) => !sameGenes(genesAt(at), population[at] as Genes));
  const weakest = leastFit(population);
  const candidates = weakest.filter((removed) => changed.every((place) => place === removed));
  if (candidates.length === 0) {
    const numbers = (places: number[], word: string): string => places.map((at) => at + 1).join(` ${word} `);
    return breach(
      'selection',
      `The genes change on line ${numbers(changed, 'and')}, but only one least fit spectre, on line ${numbers(weakest, 'or')}, makes way for the child.`,
    );
  }
  const breaches = candidates.map((removed) =>
    childBreach(breeding, genesAt(removed), parentsWithout(population, removed), choice),
  );
  return breaches.includes(undefined) ? undefined : breaches[0];
}
