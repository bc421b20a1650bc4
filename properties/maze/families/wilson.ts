import type fc from 'fast-check';
import type { Case } from '../../../engine/maze/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { builtForEach, type Dice } from '../../shared/dice.ts';
import { MAX_CELLS_ACROSS, SAMPLE_SIZES } from '../common/sizes.ts';

type Request = (dice: Dice) => readonly [width: number, height: number, count: number];

function requested(...requests: Request[]): fc.Arbitrary<Case>[] {
  return builtForEach(requests, (dice, request): Case => {
    const [width, height, count] = request(dice);
    return { task: 'wilson', width, height, count, seed: dice.seed() };
  });
}

export const wilsonFamilies: readonly Family<Case>[] = [
  {
    id: 'shapes',
    rule: 'lattice',
    sentence: 'Small mazes that are wide, tall, a single line of cells, or a single cell.',
    cases: requested(
      (dice) => [dice.between(3, 6), dice.between(1, 2), dice.between(1, 3)],
      (dice) => [dice.between(1, 2), dice.between(3, 6), dice.between(1, 3)],
      (dice) => [dice.between(1, 2), dice.between(1, 2), dice.between(1, 3)],
    ),
    weight: 0.7,
    reaches: { 'a wide maze': 0.3, 'a tall maze': 0.3, 'a single cell': 0.08, 'several mazes': 0.6 },
  },
  {
    id: 'long-walks',
    rule: 'perfect',
    sentence: 'Mazes in which a walk crosses itself, up to the largest of the assignment.',
    cases: requested(
      (dice) => [dice.between(3, 7), dice.between(3, 7), dice.between(1, 3)],
      (dice) => [dice.between(3, 4), dice.between(3, 4), dice.between(4, 10)],
      (dice) => [dice.between(17, MAX_CELLS_ACROSS), dice.between(17, MAX_CELLS_ACROSS), 1],
    ),
    weight: 0.7,
    reaches: { 'over 255 cells': 0.3, 'several mazes': 0.5 },
  },
  {
    id: 'small-samples',
    rule: 'uniform',
    sentence: 'Enough mazes of a tiny size to show a gross bias.',
    cases: requested(
      () => [2, 2, SAMPLE_SIZES.small],
      (dice) => (dice.chance(0.5) ? [3, 2, SAMPLE_SIZES.small] : [2, 3, SAMPLE_SIZES.small]),
      () => [3, 2, SAMPLE_SIZES.medium],
      () => [2, 3, SAMPLE_SIZES.medium],
    ),
    weight: 0.15,
    reaches: { 'a sample that can show a bias': 1 },
  },
  {
    id: 'large-samples',
    rule: 'uniform',
    sentence: 'Enough mazes of 3x3 cells to show a slight bias.',
    cases: requested(() => [3, 3, SAMPLE_SIZES.large]),
    weight: 0.02,
    reaches: { 'a sample that can show a slight bias': 1 },
  },
];
