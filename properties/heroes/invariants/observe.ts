import type { Case } from '../../../engine/heroes/vocabulary.ts';
import type { Invariant, Solver } from '../../../harness/game.ts';
import { type Answer, readAnswer } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';

type Of<Task> = Extract<Case, { task: Task }>;

/** `ask` gives the engine's answer to a related case. The sentence is what a broken law reports. */
export type Law<Subject, Seen> = readonly [
  id: string,
  rule: RuleId,
  sentence: string,
  holds: (subject: Subject, seen: Seen, ask: (other: Subject) => Promise<Seen>) => boolean | Promise<boolean>,
];

/** The laws of one task. `read` turns an answer into what they look at. */
export function lawsOf<Task extends Case['task'], Seen>(
  task: Task,
  read: (answer: Answer, subject: Of<Task>) => Seen | undefined,
  laws: readonly Law<Of<Task>, Seen>[],
): Invariant<Case>[] {
  return laws.map(([id, rule, sentence, holds]) => ({
    id,
    rule,
    sentence,
    async check(subject: Case, solve: Solver<Case>): Promise<string | undefined> {
      if (subject.task !== task) return undefined;
      const ask = async (other: Of<Task>): Promise<Seen> => {
        const seen = read(readAnswer(await solve(other)), other);
        if (seen === undefined) throw new Error('the answer is not in the text form of its task');
        return seen;
      };
      const own = subject as Of<Task>;
      return (await holds(own, await ask(own), ask)) ? undefined : `This does not hold: ${sentence}`;
    },
  }));
}
