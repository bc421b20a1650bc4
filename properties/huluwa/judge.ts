/**
 * Decides whether an output is right and, if not, which rule the case turns on. The rule is read from what happens
 * in the log, so it is sharpest on a shrunk case, where nothing is left that the failure does not need.
 */

import type { Case } from '../../engine/huluwa/vocabulary.ts';
import type { Judgement } from '../../harness/model/game.ts';
import { judgementOf } from '../shared/breach.ts';
import { judgeBattle } from './judge/battle.ts';
import { replayBreach } from './judge/replay.ts';

export function judge(instance: Case, output: string): Judgement {
  return instance.task === 'battle'
    ? judgeBattle(instance.log, output)
    : judgementOf(replayBreach(instance.log, output));
}

export function hasSeveralAnswers({ task }: Case): boolean {
  return task === 'battle';
}
