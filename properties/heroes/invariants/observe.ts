import type { Case } from '../../../engine/heroes/vocabulary.ts';
import { type Law, lawsOver } from '../../shared/laws.ts';
import { type Answer, readAnswer } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';

type CaseOf<Task> = Extract<Case, { task: Task }>;

/** The case, what the engine's answer shows, and a way to ask the same of a related case. */
type Observed<TaskCase, Seen> = [instance: TaskCase, seen: Seen, ask: (other: TaskCase) => Promise<Seen>];

/** `read` turns an answer into what the laws of the task look at. */
export function lawsOf<Task extends Case['task'], Seen>(
  task: Task,
  read: (answer: Answer, instance: CaseOf<Task>) => Seen | undefined,
): Law<Case, RuleId, Observed<CaseOf<Task>, Seen>> {
  return lawsOver(async (instance: Case, solve): Promise<Observed<CaseOf<Task>, Seen> | undefined> => {
    if (instance.task !== task) return undefined;
    const ask = async (other: CaseOf<Task>): Promise<Seen> => {
      const seen = read(readAnswer(await solve(other)), other);
      if (seen === undefined) throw new Error('the answer is not in the text form of its task');
      return seen;
    };
    const own = instance as CaseOf<Task>;
    return [own, await ask(own), ask];
  });
}
