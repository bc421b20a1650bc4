import type { SearchCase } from '../../../engine/maze/vocabulary.ts';
import { type Review, weakBeside } from '../../shared/breach.ts';
import type { Answer } from '../common/answer.ts';
import type { Method } from '../common/method.ts';
import type { RuleId } from '../rules.ts';
import { keepsOrder, ORDER_RULES, reviewOrder } from './order.ts';
import { reviewPath } from './path.ts';

export function reviewSearch(instance: SearchCase, answer: Answer, method: Method): Review<RuleId> {
  const path = reviewPath(instance.maze, answer.path, method);
  const order = reviewOrder(instance, answer, method);
  const rule = ORDER_RULES[instance.task];
  // A path is only as short as the order of the search lets it be.
  const isAstray = order.breaches.some((each) => each.rule === rule);
  const ofPath = path.breaches.map((each) =>
    each.rule === 'shortest' && isAstray ? weakBeside(each, rule, 'no-route', 'path', 'expansion') : each,
  );
  return {
    breaches: [...ofPath, ...order.breaches],
    // "No route" is worth nothing without a search behind it.
    kept: () =>
      answer.path.length + answer.expanded.length > 1
        ? [path, order].flatMap(({ kept }) => kept?.() ?? [])
        : [],
  };
}

export function isRightSearch(instance: SearchCase, answer: Answer, method: Method): boolean {
  return (
    reviewPath(instance.maze, answer.path, method).breaches.length === 0 &&
    keepsOrder(instance, answer, method)
  );
}
