import { optimalArmy, total } from '../../../engine/heroes/preset.ts';
import type { Case } from '../../../engine/heroes/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Answered } from '../../../harness/model/game.ts';
import { sum } from '../../shared/lists.ts';
import { readAnswer, recruitsOf } from '../common/answer.ts';
import { purchasesOf } from './preset.ts';

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** How far the accepted armies fall short of the exact optimum. */
export function noteRun(answers: readonly Answered<Case>[]): string[] {
  const gaps = answers.flatMap(({ case: instance, output }) => {
    if (instance.task !== 'preset') return [];
    const best = total(optimalArmy(instance), 'attack');
    const own = total(purchasesOf(instance, recruitsOf(readAnswer(output)) ?? []), 'attack');
    return best > 0 ? [1 - own / best] : [];
  });
  if (gaps.length === 0) return [];
  const armies = plural(gaps.length, 'accepted army', 'accepted armies');
  const reached = `The highest possible total attack is reached by ${gaps.filter((gap) => gap === 0).length} of ${armies}`;
  const worst = gaps.reduce((most, gap) => Math.max(most, gap));
  if (worst === 0) return [`${reached}.`];
  return [
    `${reached}. The gap is ${percent(sum(gaps) / gaps.length)} on average and ${percent(worst)} at most, and costs no points.`,
  ];
}
