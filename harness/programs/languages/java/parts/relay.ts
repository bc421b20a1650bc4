/** Talks to assets/Launcher.java, and answers for the tasks that have no class to run. */
import { randomUUID } from 'node:crypto';
import type { AnswerSource, Outcome, PartsEntry } from '../../../../model/program.ts';
import type { CompileError } from '../../../toolchain/language.ts';

export type PartStatus =
  { readonly kind: 'ready'; readonly className: string } | ({ readonly kind: 'broken' } & CompileError);

const LEFT_EARLY = 'It ended the JVM before its method returned.';

/** Only what the launcher put between two marks is an answer, and a part has no ending of its own to forgive. */
function unwrapped({ habit: _, ...outcome }: Outcome, mark: string): Outcome {
  if (outcome.status !== 'answered') return { ...outcome, output: '' };
  const [, output, after] = outcome.output.split(mark);
  if (output !== undefined && after !== undefined) return { ...outcome, output };
  return {
    ...outcome,
    status: 'runtime-error',
    output: '',
    messages: `${outcome.messages}\n${LEFT_EARLY}`.trim(),
  };
}

export function relayTo(
  launcher: AnswerSource,
  driverClass: string,
  { taskOf }: Pick<PartsEntry, 'taskOf'>,
  statuses: ReadonlyMap<string, PartStatus>,
  vet: (error: CompileError) => void,
): AnswerSource {
  const mark = randomUUID();
  return {
    async answer(inputs) {
      const cases = inputs.map((input) => ({ input, part: statuses.get(taskOf(input)) as PartStatus }));
      const orders = cases.flatMap(({ input, part }) => {
        if (part.kind === 'broken') vet(part);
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
