/** Holds an answer to its task's promise. It never looks at the engine's answer. */

import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Choice, Judgement } from '../../harness/model/game.ts';
import { onceRead } from '../shared/answer.ts';
import { type Breach, judgementOf } from '../shared/breach.ts';
import { readAnswer, readMazes } from './common/answer.ts';
import { methodOf } from './common/method.ts';
import { sampleBreach } from './judge/sample.ts';
import { searchBreach } from './judge/search.ts';
import type { RuleId } from './rules.ts';

function breachOf(instance: Case, output: string, choice: Choice): Breach<RuleId> | undefined {
  if (instance.task === 'wilson')
    return onceRead(readMazes(instance, output), (mazes) => sampleBreach(instance, mazes));
  return onceRead(readAnswer(output), (answer) =>
    searchBreach(instance, answer, methodOf(instance.task, choice)),
  );
}

export function judge(instance: Case, output: string, choice: Choice): Judgement {
  return judgementOf(breachOf(instance, output, choice));
}

/** Every search has its tie-breaks, and every generator its own luck. */
export function hasSeveralAnswers(): boolean {
  return true;
}
