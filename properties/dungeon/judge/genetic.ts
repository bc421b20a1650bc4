/** Accepts every population that one generation can give. */

import { fitnessOf, leastFit } from '../../../engine/dungeon/genetic.ts';
import { type Breeding, GENES, type Genes } from '../../../engine/dungeon/vocabulary.ts';
import type { Bounds } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, breachBy, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { range } from '../../shared/lists.ts';
import type { Rated } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';

export const MISRATED = 'misrated';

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
  const allowed = mutation > 0 ? 1 : 0;
  const strangers = newGenes(child, parents).map((gene) => gene + 1);
  const unlike = `${shown} matches neither parent in gene ${strangers.join(' and ')}`;
  const unmutated = `${unlike}, and the chance of a mutation is 0.`;
  if (allowed === 0 && strangers.length > 1)
    return breach('crossover', 'A child has genes that neither parent has.', unmutated);
  // A gene that comes from nowhere is a mutation, unless the crossover is seen to make such genes.
  const mutated = (title: string, reason: string): Breach<RuleId> =>
    weakBeside(breach<RuleId>('mutation', title, reason), 'crossover', 'selection');
  for (const [gene, value] of child.entries()) {
    const { least, most } = ranges[gene] as Bounds;
    if (value < least || value > most)
      return mutated(
        'A gene is outside its range.',
        `${shown} has gene ${gene + 1} outside its range, ${least} to ${most}.`,
      );
  }
  if (strangers.length > allowed)
    return allowed > 0
      ? mutated('Several genes of a child mutate.', `${unlike}, but only one gene can mutate.`)
      : mutated('A child mutates although the chance is 0.', unmutated);
  if (choice.crossover === 'any-genes' || strayFromOneCut(child, parents) <= allowed) return undefined;
  const reason = `${shown} is not the first genes of one parent with the rest of the other.`;
  return weakBeside(
    breach<RuleId>('crossover', 'A child does not come from one cut.', reason),
    'mutation',
    'selection',
  );
}

/** Where the wrong spectre made way, or the lines were reordered, the child is still held against the two that stay. */
function bredAs(
  population: readonly Genes[],
  genes: readonly Genes[],
): { child: Genes; parents: Parents } | undefined {
  const [child, ...more] = genes.filter((each) => !population.some((old) => sameGenes(old, each)));
  const parents = population.filter((old) => genes.some((each) => sameGenes(old, each)));
  return child && more.length === 0 && parents.length === 2
    ? { child, parents: parents as unknown as Parents }
    : undefined;
}

export function reviewPopulation(
  breeding: Breeding,
  answer: readonly Rated[],
  choice: Choice,
): Review<RuleId> {
  const { population } = breeding;
  const genes = answer.map((each) => each.genes);
  const breaches = breachBy<Rated, RuleId>(
    answer.find(({ genes, fitness }) => fitness !== fitnessOf(genes)),
    'selection',
    'A fitness is not the sum of the genes.',
    ({ genes, fitness }) => `The fitness of ${genes.join(' ')} is ${fitnessOf(genes)}, not ${fitness}.`,
    MISRATED,
  );
  const changed = [...population.keys()].filter(
    (at) => !sameGenes(genes[at] as Genes, population[at] as Genes),
  );
  const weakest = leastFit(population);
  const candidates = weakest.filter((removed) => changed.every((place) => place === removed));
  if (candidates.length === 0) {
    const numbers = (places: number[], word: string): string => places.map((at) => at + 1).join(` ${word} `);
    const reason = `The genes change on line ${numbers(changed, 'and')}, but only one least fit spectre, on line ${numbers(weakest, 'or')}, makes way for the child.`;
    breaches.push(breach('selection', 'The child does not take the line of a least fit spectre.', reason));
  }
  const bred =
    candidates.length > 0
      ? candidates.map((removed) => ({
          child: genes[removed] as Genes,
          parents: parentsWithout(population, removed),
        }))
      : [bredAs(population, genes) ?? []].flat();
  const faults = bred.map(({ child, parents }) => childBreach(breeding, child, parents, choice));
  const sound = bred[faults.indexOf(undefined)];
  if (!sound && faults[0]) breaches.push(faults[0]);
  const kept = (): RuleId[] =>
    rulesWhere<RuleId>({
      selection: changed.length > 0,
      crossover: sound?.parents.every((parent, at, both) =>
        sound.child.some((value, gene) => value === parent[gene] && value !== both[1 - at]?.[gene]),
      ),
      mutation: sound && newGenes(sound.child, sound.parents).length > 0,
    });
  return { breaches, kept };
}

export function isRightPopulation(breeding: Breeding, answer: readonly Rated[], choice: Choice): boolean {
  return reviewPopulation(breeding, answer, choice).breaches.length === 0;
}
