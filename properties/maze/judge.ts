/** Holds an answer to its task's promise, rule by rule. It never looks at the engine's answer. */

import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Choice } from '../../harness/model/game.ts';
import { type Judge, judgeBy, type Review } from '../shared/breach.ts';
import { mendedLists, reviewInForm, reviewPlaced } from '../shared/mend.ts';
import { positionOf, readAnswer } from './common/answer.ts';
import { methodOf } from './common/method.ts';
import { reviewMazes } from './judge/mazes.ts';
import { reviewSearch } from './judge/search.ts';
import type { RuleId } from './rules.ts';

function review(instance: Case, output: string, choice: Choice): Review<RuleId> {
  if (instance.task === 'wilson') return reviewMazes(instance, output);
  const { maze, task } = instance;
  return reviewInForm(output, { read: readAnswer, mend: mendedLists }, (answer) =>
    reviewPlaced([answer.path, answer.expanded], positionOf(maze, maze.start), ([path = [], expanded = []]) =>
      reviewSearch(instance, { path, expanded }, methodOf(task, choice)),
    ),
  );
}

export const { judge, kept }: Judge<Case> = judgeBy(review);

/** Every search has its tie-breaks, and every generator its own luck. */
export function hasSeveralAnswers(): boolean {
  return true;
}
