/** All that a call did, as the text that stands for a program's output. */
import type { Value, Words } from '../../model/value.ts';
import { LiteralError, literalOf, readValue } from './literal.ts';

export interface Answer {
  /** Null too where it raised an exception. */
  readonly returned: Value;
  readonly raised?: string;
  /** The arguments that are no longer as they were given, by their names. */
  readonly changed: ReadonlyMap<string, Value>;
  /** Empty unless that is compared. */
  readonly printed: string;
}

const PRINTED = '\nprinted:\n';

export function answerText({ returned, raised, changed, printed }: Answer, words: Words): string {
  const lines = [
    raised === undefined ? `returned ${literalOf(returned, words)}` : `raised ${raised}`,
    ...[...changed].map(([name, value]) => `${name} became ${literalOf(value, words)}`),
  ];
  return lines.join('\n') + (printed === '' ? '\n' : PRINTED + printed);
}

/** Undefined for other text, as a program under `--cmd` may print. */
export function readAnswer(text: string): Answer | undefined {
  const [head = '', ...printed] = text.replaceAll('\r\n', '\n').split(PRINTED);
  const [first = '', ...others] = head.trim().split('\n');
  const [, verb, rest = ''] = /^(returned|raised) (.+)$/s.exec(first) ?? [];
  const changes = others.map((line) => /^(\S+) became (.+)$/s.exec(line) ?? []);
  if (!verb || changes.some(({ length }) => length === 0)) return undefined;
  try {
    return {
      ...(verb === 'raised' ? { returned: null, raised: rest.trim() } : { returned: readValue(rest) }),
      changed: new Map(changes.map(([, name = '', value = '']) => [name, readValue(value)])),
      printed: printed.join(PRINTED),
    };
  } catch (error) {
    if (error instanceof LiteralError) return undefined;
    throw error;
  }
}
