import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Mistake } from '../../harness/game.ts';
import { biasSlips } from './mistakes/biases.ts';
import { generatingSlips, generatorMistake } from './mistakes/generating.ts';
import { mistakeOf, together } from './mistakes/models/search.ts';
import { movingSlips } from './mistakes/moving.ts';
import { orderingSlips } from './mistakes/ordering.ts';
import { reportingSlips } from './mistakes/reporting.ts';

const SEARCH_SLIPS = [...movingSlips, ...orderingSlips, ...reportingSlips];

export const mistakes: readonly Mistake<Case>[] = [
  ...SEARCH_SLIPS.map(mistakeOf),
  ...[...generatingSlips, ...biasSlips].map(generatorMistake),
];

export function combine(first: Mistake<Case>, second: Mistake<Case>): Mistake<Case> | undefined {
  const [one, other] = SEARCH_SLIPS.filter(({ id }) => id === first.id || id === second.id);
  const both = one && other && together(one, other);
  return both && mistakeOf(both);
}
