import { fitnessOf, leastFit } from '../../../engine/dungeon/genetic.ts';
import { GENES, type Genes } from '../../../engine/dungeon/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { parentsWithout } from '../judge/genetic.ts';
import type { RuleId } from '../rules.ts';
import { CUTS, crossed, type GeneticModel } from './models/genetic.ts';

export const geneticMutants: readonly Mutant<RuleId, GeneticModel>[] = [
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
    sentence: 'With any chance above 0, every child mutates.',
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
  {
    id: 'mutation-stops-short',
    rule: 'mutation',
    sentence: 'A mutated gene never gets its greatest value.',
    change: { redrawsIn: ({ least, most }) => ({ least, most: Math.max(least, most - 1) }) },
  },
  {
    id: 'last-gene-never-mutates',
    rule: 'mutation',
    sentence: 'Only one of the first three genes is ever picked to mutate.',
    change: { mutable: GENES - 1 },
  },
];
