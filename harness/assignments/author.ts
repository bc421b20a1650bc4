/**
 * The author's functions, called safely. To the harness a case is its text, and each call is given a newly
 * parsed copy, so a solution may change its board without harm.
 */
import { messageOf } from '../base/errors.ts';
import type { Definition } from './definition.ts';
import { type Evidence, type Guard, placeOf, shownValue } from './guard.ts';
import { Memo } from './memo.ts';

/** What a function has to give. */
export interface Wanted<Value> {
  readonly name: string;
  fits(value: unknown): value is Value;
}

export const TEXT: Wanted<string> = { name: 'a string', fits: (value) => typeof value === 'string' };

export function oneOf(parts: readonly { readonly id: string }[]): Wanted<string> {
  const ids: unknown[] = parts.map(({ id }) => id);
  return { name: `one of ${ids.join(', ')}`, fits: (value): value is string => ids.includes(value) };
}

/** LF, and one at the end. */
function asFile(text: string): string {
  return (text.endsWith('\n') ? text : `${text}\n`).replace(/^\uFEFF+/, '').replace(/\r+\n/g, '\n');
}

export class Author {
  private readonly readable = new Memo();

  constructor(
    readonly definition: Definition<unknown>,
    readonly guard: Guard,
  ) {}

  /** Tidies a text. Throws a plain error, with a `line` if `parse` gave one, for text outside the rules. */
  read(raw: string): string {
    const text = asFile(raw);
    const { parse, print } = this.definition;
    if (!parse) return text;
    const known = this.readable.get(text);
    if (known !== undefined) return known;
    const parsed = this.guard.call('parse', { Input: text }, () => {
      try {
        return { subject: parse(text) };
      } catch (error) {
        return { error };
      }
    });
    if ('subject' in parsed) return this.readable.keep(text, print ? this.printed(parsed.subject) : text);
    const line = (parsed.error as { line?: unknown } | null)?.line;
    const place = typeof line === 'number' ? undefined : placeOf(parsed.error);
    throw Object.assign(new Error(messageOf(parsed.error) + (place ? ` (${place})` : '')), { line });
  }

  /** The text of a case that the author's own `part` made. */
  made(part: string, value: unknown): string {
    if (typeof value !== 'string' && !this.definition.print)
      throw this.guard.misfit(part, {}, value, 'input text, unless there are parse and print');
    const text = typeof value === 'string' ? value : this.printed(value);
    try {
      return this.read(text);
    } catch (error) {
      if (!Object.hasOwn(error as Error, 'line')) throw error;
      const { line, message } = error as Error & { line: unknown };
      const where = typeof line === 'number' ? `line ${line}: ` : '';
      throw this.guard.fault(`${part} made input that parse cannot read: ${where}${message}`, {
        Input: text,
      });
    }
  }

  /** Only for use inside a guarded call. */
  subject(input: string): unknown {
    const { parse } = this.definition;
    return parse ? parse(input) : input;
  }

  ask<Value>(
    part: string,
    wanted: Wanted<Value>,
    evidence: Evidence & { readonly Input: string },
    work: (subject: unknown) => unknown,
  ): Value {
    const value = this.guard.call(part, evidence, () => work(this.subject(evidence.Input)));
    if (wanted.fits(value)) return value;
    throw this.guard.misfit(part, evidence, value, wanted.name);
  }

  private printed(subject: unknown): string {
    const evidence = {
      get Case(): string {
        return shownValue(subject);
      },
    };
    const text = this.guard.call('print', evidence, () => this.definition.print?.(subject));
    if (typeof text === 'string') return asFile(text);
    throw this.guard.misfit('print', evidence, text, TEXT.name);
  }
}
