/** Decides of each rule whether an answer keeps it, breaks it, or does not show it. */

import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Choice } from '../../harness/model/game.ts';
import { breach, type Judge, judgeBy, type Review } from '../shared/breach.ts';
import { type Answer, cellsOf, readAnswer, recruitsOf } from './common/answer.ts';
import { reviewBattle } from './judge/battle.ts';
import { breachOfFault, FORM_RULES } from './judge/faults.ts';
import { mendedEvents, mendedList } from './judge/mend.ts';
import { reviewPath } from './judge/path.ts';
import { reviewPreset } from './judge/preset.ts';
import { reviewTargets } from './judge/targets.ts';
import type { RuleId } from './rules.ts';

/** Undefined for a list that is not in its form. */
function reviewLines(instance: Case, answer: Answer, choice: Choice): Review<RuleId> | undefined {
  if (instance.task === 'battle') return reviewBattle(instance, answer.lines, choice);
  if (instance.task === 'preset') {
    const recruits = recruitsOf(answer);
    return recruits && reviewPreset(instance, recruits);
  }
  const cells = cellsOf(answer);
  return (
    cells &&
    (instance.task === 'path' ? reviewPath(instance, cells, choice) : reviewTargets(instance, cells, choice))
  );
}

function reviewInForm(instance: Case, answer: Answer, choice: Choice): Review<RuleId> {
  const { task } = instance;
  const plain = reviewLines(instance, answer, choice);
  const isRead = plain && !plain.breaches.some(({ symptom }) => symptom === 'unreadable');
  if (isRead) return plain;
  const lines = task === 'battle' ? mendedEvents(answer.lines) : mendedList(answer.lines, task === 'preset');
  const found =
    answer.lines.length > 0 && lines ? reviewLines(instance, { ...answer, lines }, choice) : undefined;
  const reason = `The answer must be a count, and then that many lines "${task === 'preset' ? 'Type x y' : 'x y'}".`;
  const title =
    answer.lines.length > 0 ? 'The answer is not laid out as its task asks.' : 'The program prints nothing.';
  const form =
    plain?.breaches.find(({ symptom }) => symptom === 'unreadable') ??
    breach(FORM_RULES[task], title, reason, 'unreadable');
  return {
    breaches: [form, ...(found?.breaches ?? [])],
    kept: found?.kept,
    readAs: found && `${lines?.join('\n')}\n`,
  };
}

function review(instance: Case, output: string, choice: Choice): Review<RuleId> {
  const answer = readAnswer(output);
  const faults = answer.faults.map((fault) => breachOfFault(instance.task, fault));
  if (faults.length > 0 && answer.lines.length === 0) return { breaches: faults };
  const found = reviewInForm(instance, answer, choice);
  // An object that is in a list twice stands on one cell twice, and the like.
  const suspects = faults.map(({ rule }) => rule);
  const others = found.breaches.map((each) =>
    faults.length > 0 && each.symptom === 'shared-cell' ? { ...each, weak: true, suspects } : each,
  );
  return { ...found, breaches: [...faults, ...others], notes: [...answer.notes, ...(found.notes ?? [])] };
}

export const { judge, kept }: Judge<Case> = judgeBy(review);

/** Even targets may be listed in any order, and any answer may carry notes. */
export function hasSeveralAnswers(): boolean {
  return true;
}
