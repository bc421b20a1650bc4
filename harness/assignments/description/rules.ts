/** The rules of a described assignment: one for ordinary inputs, one for each special kind, and one for the wording. */
import { sum } from '../../base/lists.ts';
import { TRAITS, type Trait } from '../../formats/traits.ts';
import type { Rule } from '../../model/game.ts';
import type { Comparison } from '../comparison/compare.ts';

export const ORDINARY = 'ordinary';
export const WORDING = 'wording';
export const LAYOUT = 'layout';

/** Weights are shares of 100. */
const SPECIAL = { each: 10, together: 40 };
/** Where lines are compared, their spacing is part of the task. */
const LAYOUT_WEIGHT = 30;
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

function formRules({ compare, wording }: Comparison): Rule[] {
  if (compare === 'values' || wording === 1) return [];
  const weight = Math.round(100 * wording);
  const sentence = `The output is worded ${compare === 'lines' ? '' : 'and spaced '}as in the examples.`;
  const layout = {
    id: LAYOUT,
    sentence: 'Spaces and line breaks are as in the examples.',
    weight: Math.min(LAYOUT_WEIGHT, Math.floor((100 - weight) / 3)),
  };
  return [{ id: WORDING, sentence, weight }, ...(compare === 'lines' ? [layout] : [])];
}

export function rulesOf(traits: readonly Trait[], comparison: Comparison): Rule[] {
  const forms = formRules(comparison);
  const left = 100 - sum(forms.map(({ weight }) => weight));
  const each = Math.floor(Math.min(SPECIAL.each, Math.min(SPECIAL.together, left / 2) / traits.length));
  const others = [...traits.map((id) => ({ id, sentence: TRAITS[id], weight: each })), ...forms];
  const weight = 100 - sum(others.map((rule) => rule.weight));
  return [
    { id: ORDINARY, sentence: 'Ordinary inputs get the right answer.', weight, credit: 'share' },
    ...others,
  ];
}
