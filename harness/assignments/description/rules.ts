/** The rules of a described assignment: one for ordinary inputs, one for each special kind, and one for the wording. */
import { sum } from '../../base/lists.ts';
import { TRAITS, type Trait } from '../../formats/traits.ts';
import type { Rule } from '../../model/game.ts';
import type { Comparison } from '../comparison/compare.ts';

export const ORDINARY = 'ordinary';
export const WORDING = 'wording';

/** Weights are shares of 100. */
const SPECIAL = { each: 10, together: 40 };
/** At least so many of the inputs have to stay ordinary, or no program could show that it knows the task. */
const LEAST_ORDINARY = 0.15;

/** The traits that set some of these inputs apart. One that most samples have, or nearly all inputs, is part of the task itself. */
export function specialTraits(
  inputs: readonly (readonly Trait[])[],
  samples: readonly (readonly Trait[])[],
): Trait[] {
  const times = (trait: Trait): number => inputs.filter((traits) => traits.includes(trait)).length;
  const isUsual = (trait: Trait): boolean =>
    samples.filter((traits) => traits.includes(trait)).length > Math.max(1, samples.length / 2);
  const all = Object.keys(TRAITS) as Trait[];
  const rarestFirst = all
    .filter((trait) => times(trait) > 0 && (trait === 'invalid' || !isUsual(trait)))
    .sort((first, second) => times(first) - times(second));
  const ordinary = (): number =>
    inputs.filter((traits) => !traits.some((each) => rarestFirst.includes(each))).length;
  while (ordinary() < LEAST_ORDINARY * inputs.length) rarestFirst.pop();
  return all.filter((trait) => rarestFirst.includes(trait));
}

export function rulesOf(traits: readonly Trait[], { compare, wording }: Comparison): Rule[] {
  const hasWording = compare !== 'values' && wording < 1;
  const worded = hasWording ? Math.round(100 * wording) : 0;
  const each = Math.floor(
    Math.min(SPECIAL.each, Math.min(SPECIAL.together, (100 - worded) / 2) / traits.length),
  );
  const others = [
    ...traits.map((id) => ({ id, sentence: TRAITS[id], weight: each })),
    ...(hasWording
      ? [{ id: WORDING, sentence: 'The output is worded and laid out as in the examples.', weight: worded }]
      : []),
  ];
  const weight = 100 - sum(others.map((rule) => rule.weight));
  return [
    { id: ORDINARY, sentence: 'Ordinary inputs get the right answer.', weight, credit: 'share' },
    ...others,
  ];
}
