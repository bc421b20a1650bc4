import type { SearchCase } from '../../../engine/maze/vocabulary.ts';
import type { Breach } from '../../shared/breach.ts';
import type { Answer } from '../common/answer.ts';
import type { Method } from '../common/method.ts';
import type { RuleId } from '../rules.ts';
import { orderBreach } from './order.ts';
import { pathBreach } from './path.ts';

export function searchBreach(
  instance: SearchCase,
  answer: Answer,
  method: Method,
): Breach<RuleId> | undefined {
  return pathBreach(instance.maze, answer.path, method) ?? orderBreach(instance, answer, method);
}
