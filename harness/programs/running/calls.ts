/**
 * Talks to a language's driver, so that a function answers cases as a program does.
 *
 * A driver reads a line with a mark, the function's name, 1 if prints count, and the exceptions that count, joined by commas.
 * Each further line is the list of one call's arguments. For each it writes the mark, what the call prints, the mark, a list,
 * and the mark. The list says whether the call returned, its result or the exception's name, and the arguments as they are now.
 * Of several calls, one that crashes has only the exception's name in place of the list.
 */
import { randomUUID } from 'node:crypto';
import { answerText } from '../../formats/calls/answer.ts';
import { compareValues, isSameValue } from '../../formats/calls/equal.ts';
import { readCall } from '../../formats/calls/literal.ts';
import { ANY, conformed } from '../../formats/calls/type.ts';
import type { AnswerSource, FunctionEntry, Outcome } from '../../model/program.ts';
import { isCollection, itemsOf, type Type, type Value } from '../../model/value.ts';
import type { Caller } from '../toolchain/language.ts';
import { fromWire, onWire } from './wire.ts';

const LEFT_EARLY = 'It ended the process before the function returned.';
const MAX_CHATTER = 1000;
/** Calls in one process, and their characters. */
const [MAX_BATCH, MAX_CHARACTERS] = [512, 500_000];
/** Calls that go one to a run after a batch has broken off, since more of them are likely to. */
const SINGLES = 16;
/** C's `float` holds a given number only so nearly. */
const ROUNDING = { absolute: 0, relative: 1e-7 };

/** A set comes in the order of its hashes, which differs from run to run. */
function tidied(value: Value): Value {
  if (!isCollection(value)) return value;
  const items = value.items.map(tidied);
  return {
    ...value,
    items: value.kind === 'set' || value.kind === 'map' ? items.sort(compareValues) : items,
  };
}

export function argumentsOf(input: string, { signature }: FunctionEntry): Value[] {
  const { args } = readCall(input);
  return signature.parameters.map(({ type }, at) =>
    type.kind === 'float' ? conformed(args[at] ?? null, type) : (args[at] ?? null),
  );
}

export class Calls {
  /** Many calls share one process. */
  isBatching: boolean;
  private readonly mark = randomUUID();

  constructor(
    private readonly entry: FunctionEntry,
    private readonly caller: Caller,
    mayBatch: boolean,
  ) {
    this.isBatching = mayBatch && caller.takesBatches === true;
  }

  /** One call to a run. */
  through(driver: AnswerSource): AnswerSource {
    return { answer: (inputs) => this.singly(driver, inputs) };
  }

  inBatches(driver: AnswerSource): AnswerSource {
    return {
      answer: async (inputs) => {
        const outcomes: Outcome[] = [];
        let isSmooth = true;
        while (outcomes.length < inputs.length && outcomes.at(-1)?.status !== 'time-limit') {
          const rest = inputs.slice(outcomes.length);
          if (!this.isBatching || !isSmooth || rest.length === 1) {
            const some = await this.singly(driver, this.isBatching ? rest.slice(0, SINGLES) : rest);
            isSmooth = some.every(({ status }) => !status.endsWith('-limit'));
            outcomes.push(...some);
            continue;
          }
          let room = MAX_CHARACTERS;
          const batch = rest.slice(0, MAX_BATCH).filter(({ length }, at) => {
            room -= length;
            return room > 0 || at === 0;
          });
          const answered = await this.together(
            driver,
            batch.map((input) => argumentsOf(input, this.entry)),
          );
          isSmooth = answered.length === batch.length;
          outcomes.push(...answered);
        }
        return outcomes;
      },
    };
  }

  /** Those that it answered before it broke off, if it did. */
  private async together(driver: AnswerSource, calls: readonly Value[][]): Promise<Outcome[]> {
    const [{ status, output }] = (await driver.answer([this.orderOf(calls)])) as [Outcome];
    // A call that hangs would be waited for twice.
    if (status === 'time-limit') this.isBatching = false;
    const parts = output.split(this.mark);
    return calls.slice(0, Math.floor((parts.length - 1) / 3)).map((args, at): Outcome => {
      const reply = fromWire(parts[3 * at + 2] as string);
      if (typeof reply === 'string') return { status: 'runtime-error', output: '', messages: reply };
      return {
        status: 'answered',
        output: this.answerOf(args, parts[3 * at + 1] as string, reply),
        messages: '',
      };
    });
  }

  private async singly(driver: AnswerSource, inputs: readonly string[]): Promise<Outcome[]> {
    const calls = inputs.map((input) => argumentsOf(input, this.entry));
    const outcomes = await driver.answer(calls.map((args) => this.orderOf([args])));
    return outcomes.map(({ habit: _, ...outcome }, at) => {
      const [, printed = '', reply, after] = outcome.output.split(this.mark);
      const isWhole = outcome.status === 'answered' && after !== undefined;
      const chatter = isWhole && this.entry.prints ? '' : printed.slice(0, MAX_CHATTER);
      const said = [chatter.trim() && `It printed:\n${chatter.trimEnd()}`, outcome.messages];
      const messages = [...said, outcome.status === 'answered' && !isWhole && LEFT_EARLY]
        .filter(Boolean)
        .join('\n');
      if (isWhole)
        return {
          ...outcome,
          output: this.answerOf(calls[at] as Value[], printed, fromWire(reply as string)),
          messages,
        };
      return {
        ...outcome,
        status: outcome.status === 'answered' ? 'runtime-error' : outcome.status,
        output: '',
        messages,
      };
    });
  }

  private orderOf(calls: readonly Value[][]): string {
    const { signature, prints, raises } = this.entry;
    const lines = calls.map((args) =>
      [`l${args.length}`, ...args.map((each, at) => onWire(each, signature.parameters[at]?.type))].join(' '),
    );
    return [[this.mark, signature.name, Number(prints), raises.join() || ','].join(' '), ...lines].join('\n');
  }

  private answerOf(args: readonly Value[], printed: string, reply: Value | undefined): string {
    const { signature, prints, words } = this.entry;
    const settled = (value: Value, type: Type = ANY): Value =>
      tidied(this.caller.isExact ? value : conformed(value, type));
    const [hasReturned = true, result = { kind: 'other', text: 'too deeply nested' } as Value, now] =
      itemsOf(reply);
    const changed = signature.parameters.flatMap(({ name, type }, at) => {
      const after = itemsOf(now)[at];
      const value = after === undefined || after === null ? undefined : settled(after, type);
      return value === undefined || isSameValue(value, args[at] as Value, ROUNDING)
        ? []
        : [[name, value] as const];
    });
    return answerText(
      {
        ...(hasReturned
          ? { returned: settled(result, signature.returns) }
          : { returned: null, raised: String(result).replace(/\s/g, '') }),
        changed: new Map(changed),
        printed: prints ? printed : '',
      },
      words,
    );
  }
}
