/**
 * Decides whether an output is right and, if not, which rule the case turns on. The rule is read from what happens
 * in the log, so it is sharpest on a shrunk case, where nothing is left that the failure does not need.
 */

import type { Case } from '../../engine/huluwa/vocabulary.ts';
import type { Judgement } from '../../harness/game.ts';
import { judgeBattle } from './judge/battle.ts';
import { judgeReplay } from './judge/replay.ts';

export function judge(subject: Case, output: string): Judgement {
  return subject.task === 'battle' ? judgeBattle(subject.log, output) : judgeReplay(subject.log, output);
}
