/** Decides whether an answer is right and, if not, which rule it breaks. */

import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Choice, Judgement } from '../../harness/model/game.ts';
import { breach, judgementOf } from '../shared/breach.ts';
import { type Answer, cellsOf, readAnswer, recruitsOf } from './common/answer.ts';
import { reviewBattle } from './judge/battle.ts';
import { breachOfFault, FORM_RULES } from './judge/faults.ts';
import { reviewPath } from './judge/path.ts';
import { presetBreaches } from './judge/preset.ts';
import type { Review } from './judge/review.ts';
import { reviewTargets } from './judge/targets.ts';

function unreadable({ task }: Case, form: string): Review {
  const reason = `The answer must be a count, and then that many lines "${form}".`;
  return { breaches: [breach(FORM_RULES[task], reason, 'unreadable')] };
}

function review(instance: Case, answer: Answer, choice: Choice): Review {
  if (answer.faults.length > 0)
    return { breaches: answer.faults.map((fault) => breachOfFault(instance.task, fault)) };
  if (instance.task === 'battle') return reviewBattle(instance, answer.lines, choice);
  if (instance.task === 'preset') {
    const recruits = recruitsOf(answer);
    return recruits ? { breaches: presetBreaches(instance, recruits) } : unreadable(instance, 'Type x y');
  }
  const cells = cellsOf(answer);
  if (!cells) return unreadable(instance, 'x y');
  return instance.task === 'path'
    ? reviewPath(instance, cells, choice)
    : reviewTargets(instance, cells, choice);
}

export function judge(instance: Case, output: string, choice: Choice): Judgement {
  const answer = readAnswer(output);
  const { breaches, notes = [] } = review(instance, answer, choice);
  return judgementOf(breaches[0], [...answer.notes, ...notes]);
}

/** Even targets may be listed in any order, and any answer may carry notes. */
export function hasSeveralAnswers(): boolean {
  return true;
}
