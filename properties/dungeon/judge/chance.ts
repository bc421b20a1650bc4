/**
 * Looks for chance that is missing from many tries. Only the tries of one case are compared: a right program
 * that seeds its generator from the clock repeats itself from case to case.
 */

import { leastFit } from '../../../engine/dungeon/genetic.ts';
import { type Breeding, GENES, type Genes } from '../../../engine/dungeon/vocabulary.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { range, sum } from '../../shared/lists.ts';
import type { Rated } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';
import { newGenes, type Parents, parentsWithout } from './genetic.ts';

/** The most that each of the four tests may wrong a right program, in one case. */
const BAD_LUCK = 1e-12;
/** The fewest tries with 2^-(tries - 1) below `BAD_LUCK`. */
export const TRIES_TO_VARY = 41;

/** Enough for each end of a range of two values to come, where mutation is certain. */
export const TRIES_TO_REACH_ENDS = 230;
export const NEVER_COMES = 'a value never comes';

/** The chance of at most `most` successes. Terms are built as logarithms, which do not underflow. */
function binomialTail(most: number, tries: number, chance: number): number {
  if (chance >= 1) return most >= tries ? 1 : 0;
  let term = tries * Math.log1p(-chance);
  let tail = Math.exp(term);
  for (const successes of range(1, most)) {
    term += Math.log(((tries - successes + 1) / successes) * (chance / (1 - chance)));
    tail += Math.exp(term);
  }
  return tail;
}

function mutantsBreach(
  { ranges, mutation, tries }: Breeding,
  children: Genes[],
  parents: Parents,
): Breach<RuleId> | undefined {
  const showing = ranges.map(
    ({ least, most }, gene) => 1 - new Set(parents.map((parent) => parent[gene])).size / (most - least + 1),
  );
  const chance = mutation / 100;
  const mutants = children.filter((child) => newGenes(child, parents).length > 0).length;
  const tooFew = binomialTail(mutants, tries, (chance * sum(showing)) / GENES) < BAD_LUCK;
  const tooMany = binomialTail(tries - mutants, tries, 1 - chance) < BAD_LUCK;
  if (!tooFew && !tooMany) return undefined;
  return breach(
    'mutation',
    `Far too ${tooFew ? 'few' : 'many'} children mutate.`,
    `${mutants} of ${tries} children have a gene from neither parent: far too ${tooFew ? 'few' : 'many'} for a ${mutation}% chance of mutation.`,
  );
}

function sharesBreach(
  { mutation, tries }: Breeding,
  children: Genes[],
  [one, other]: Parents,
): Breach<RuleId> | undefined {
  if (mutation > 0 || tries < TRIES_TO_VARY || one.some((value, gene) => value === other[gene]))
    return undefined;
  const shares = new Set(children.map((child) => child.filter((value, gene) => value === one[gene]).length));
  if (shares.size > 1) return undefined;
  return breach(
    'crossover',
    'The genes are always shared out in the same way.',
    `All ${tries} children take ${[...shares][0]} of their genes from ${one.join(' ')}, but that number must be random.`,
  );
}

/** An end of a range that neither parent has can come only by mutation, and an off-by-one draw never brings it. */
function endsBreach(
  { ranges, mutation, tries }: Breeding,
  children: Genes[],
  parents: Parents,
): Breach<RuleId> | undefined {
  for (const [gene, { least, most }] of ranges.entries()) {
    const staysAway = (1 - mutation / 100 / GENES / (most - least + 1)) ** tries;
    if (staysAway >= BAD_LUCK / (2 * GENES)) continue;
    const end = [least, most].find((value) =>
      [...parents, ...children].every((genes) => genes[gene] !== value),
    );
    if (end !== undefined)
      return breach(
        'mutation',
        'A mutation never gives some value of a range.',
        `Gene ${gene + 1} is never ${end} in ${tries} children, although its range is ${least} to ${most}.`,
        NEVER_COMES,
      );
  }
  return undefined;
}

/** For tries that are each right by themselves. On a tie for least fit, the parents may differ from try to try. */
export function chanceBreach(
  breeding: Breeding,
  answers: readonly (readonly Rated[])[],
): Breach<RuleId> | undefined {
  const [removed, ...tied] = leastFit(breeding.population) as [number, ...number[]];
  if (tied.length > 0) return undefined;
  const parents = parentsWithout(breeding.population, removed);
  const children = answers.map((answer) => (answer[removed] as Rated).genes);
  return (
    mutantsBreach(breeding, children, parents) ??
    sharesBreach(breeding, children, parents) ??
    endsBreach(breeding, children, parents)
  );
}
