/** Talks to assets/java/Launcher.java, and answers for the tasks that have no class to run. */
import { randomUUID } from 'node:crypto';
import { UsageError } from '../../../base/errors.ts';
import type { AnswerSource, JavaClasses, Outcome } from '../../../model/program.ts';

export type Standing =
  | { readonly kind: 'ready'; readonly className: string }
  | { readonly kind: 'broken'; readonly messages: string }
  /** This machine cannot tell whether it is right, so it gets no verdict. */
  | { readonly kind: 'too-new'; readonly messages: string };

const LEFT_EARLY = 'It ended the JVM before its method returned.';

/** Only what the launcher put between two marks is an answer. */
function unwrapped(outcome: Outcome, mark: string): Outcome {
  if (outcome.status !== 'answered') return { ...outcome, output: '' };
  const [, output, after] = outcome.output.split(mark);
  if (output !== undefined && after !== undefined) return { ...outcome, output };
  return { status: 'runtime-error', output: '', messages: `${outcome.messages}\n${LEFT_EARLY}`.trim() };
}

export function relayTo(
  launcher: AnswerSource,
  { driverClass, taskOf }: JavaClasses,
  standings: ReadonlyMap<string, Standing>,
): AnswerSource {
  const mark = randomUUID();
  return {
    async answer(inputs) {
      const cases = inputs.map((input) => ({ input, part: standings.get(taskOf(input)) as Standing }));
      const orders = cases.flatMap(({ input, part }) => {
        if (part.kind === 'too-new') throw new UsageError(part.messages);
        return part.kind === 'ready' ? [mark, driverClass, part.className, input].join('\n') : [];
      });
      const ran = (await launcher.answer(orders)).reverse();
      const outcomes: Outcome[] = [];
      for (const { part } of cases) {
        outcomes.push(
          part.kind === 'ready'
            ? unwrapped(ran.pop() as Outcome, mark)
            : { status: 'compile-error', output: '', messages: part.messages },
        );
        if (outcomes.at(-1)?.status === 'time-limit') break;
      }
      return outcomes;
    },
  };
}
