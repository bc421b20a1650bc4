import type { SearchCase } from '../../../engine/maze/vocabulary.ts';
import type { Answer } from '../common/answer.ts';
import type { Method } from '../common/method.ts';
import type { Fault } from '../rules.ts';
import { orderFault } from './order.ts';
import { pathFault } from './path.ts';

export function searchFault(subject: SearchCase, answer: Answer, method: Method): Fault | undefined {
  return pathFault(subject.maze, answer.path, method) ?? orderFault(subject, answer, method);
}
