import {
  advantage,
  deploy,
  optimalArmy,
  type Purchase,
  type Recruit,
  total,
} from '../../../engine/heroes/preset.ts';
import { type Case, COLUMNS, MOST_OF_A_TYPE, type Preset } from '../../../engine/heroes/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { firstRepeat, product } from '../../shared/lists.ts';
import { type Answer, recruitsOf } from '../common/answer.ts';
import { isWithin, keyOf } from '../common/cells.ts';
import { presetBreaches, purchasesOf } from '../judge/preset.ts';
import { lawsOf } from './observe.ts';

interface Seen {
  readonly recruits: readonly Recruit[];
  readonly army: readonly Purchase[];
}

function read(answer: Answer, preset: Preset): Seen | undefined {
  const recruits = recruitsOf(answer);
  return recruits && { recruits, army: purchasesOf(preset, recruits) };
}

const law = lawsOf('preset', read);

export const presetInvariants: readonly Invariant<Case>[] = [
  law(
    'within-budget',
    'budget',
    'The army costs no more than the budget, so it is empty when nothing is affordable.',
    ({ budget }, { army }) => total(army, 'cost') <= budget,
  ),
  law('eleven-at-most', 'type-limit', 'No type has more than 11 units.', (_preset, { army }) =>
    army.every(({ count }) => count <= MOST_OF_A_TYPE),
  ),
  law(
    'own-cells-in-the-zone',
    'placement',
    "Each unit has a cell of its own in the computer's three columns.",
    (_preset, { recruits }) =>
      !firstRepeat(recruits, keyOf) && recruits.every((recruit) => isWithin(recruit, COLUMNS)),
  ),
  law(
    'nothing-more-affordable',
    'spending',
    'What is left buys no unit of a type that is below 11.',
    ({ budget }, { army }) =>
      army.every(({ offer, count }) => count >= MOST_OF_A_TYPE || total(army, 'cost') + offer.cost > budget),
  ),
  law(
    'better-types-first',
    'best-value',
    'No type is bought while one with better ratios, and no dearer, is below 11.',
    (_preset, { army }) =>
      product(army, army).every(([one, other]) => {
        const isBetter =
          (advantage(one.offer, other.offer, 'attack') || advantage(one.offer, other.offer, 'health')) > 0;
        return (
          !isBetter || one.offer.cost > other.offer.cost || other.count === 0 || one.count >= MOST_OF_A_TYPE
        );
      }),
  ),
  law(
    'optimum-is-a-bound',
    'best-value',
    'The exact optimum keeps every rule, and has at least the attack of the army.',
    (preset, { army }) => {
      const optimum = optimalArmy(preset);
      return (
        presetBreaches(preset, deploy(optimum)).length === 0 &&
        total(optimum, 'attack') >= total(army, 'attack')
      );
    },
  ),
];
