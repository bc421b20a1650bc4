/**
 * Decides of each rule whether an output keeps it, breaks it, or does not show it. A breach is read from what happens
 * in the log, so it is sharpest on a shrunk case, where nothing is left that the failure does not need.
 */

import type { Case } from '../../engine/huluwa/vocabulary.ts';
import { type Judge, judgeBy } from '../shared/breach.ts';
import { reviewBattle } from './judge/battle.ts';
import { reviewReplay } from './judge/replay.ts';

export const { judge, kept }: Judge<Case> = judgeBy((instance, output) =>
  instance.task === 'battle' ? reviewBattle(instance.log, output) : reviewReplay(instance.log, output),
);

export function hasSeveralAnswers({ task }: Case): boolean {
  return task === 'battle';
}
