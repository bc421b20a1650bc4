/** Turns whatever goes wrong in an author's code into their error, with its place and the case. */
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { GameError } from '../base/errors.ts';
import { packagePath } from '../base/package.ts';
import { abridged } from '../base/text.ts';
import { callWithin, Hung, isPromise, settleWithin } from './deadline.ts';

/** Texts to show under an error, by their titles. */
export type Evidence = Readonly<Record<string, string>>;

const OURS = ['harness', 'dist', 'scripts'].map((folder) => packagePath(folder) + sep);

export function shownPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near === '' || near.startsWith('..') ? path : near;
}

/** The innermost frame that is the author's own, as FILE:LINE:COLUMN. */
export function placeOf(error: unknown): string | undefined {
  const frames = error instanceof Error ? String(error.stack) : '';
  for (const [, location = '', position] of frames.matchAll(
    /^ +at (?:async )?(?:[^(\n]* \()?(.+?)(:\d+:\d+)\)?$/gm,
  )) {
    const path = location.startsWith('file:') ? fileURLToPath(location) : location;
    const foreign =
      OURS.some((folder) => path.startsWith(folder)) || path.split(sep).includes('node_modules');
    if (isAbsolute(path) && !foreign) return shownPath(path) + position;
  }
  return undefined;
}

export function shownValue(value: unknown): string {
  return inspect(value, { depth: 1, maxArrayLength: 8, maxStringLength: 80, breakLength: Infinity });
}

export class Guard {
  /** After one hang, the rest of a batch must not each wait out the limit. */
  private hang: GameError | undefined;

  /** `source` names the game where an error has no better place. */
  constructor(
    readonly source: string,
    readonly seconds: number,
  ) {}

  fault(what: string, evidence: Evidence = {}, place: string = this.source): GameError {
    const blocks = Object.entries(evidence)
      .filter(([, text]) => text !== '')
      .map(([title, text]) => `${title}:\n${abridged(text, 200, 2000).replace(/^/gm, '  ')}`);
    const whose = 'This is a fault in the assignment, not in a submission.';
    return new GameError([`${place}: ${what}`, ...blocks, whose].join('\n'));
  }

  /** `part` is the field of the definition that `work` calls. */
  call<Value>(part: string, evidence: Evidence, work: () => Value): Value {
    if (this.hang) throw this.hang;
    try {
      return callWithin(this.seconds, work);
    } catch (error) {
      throw this.blame(part, evidence, error);
    }
  }

  async settle<Value>(part: string, evidence: Evidence, value: Value | PromiseLike<Value>): Promise<Value> {
    if (!isPromise(value)) return value;
    return await settleWithin(this.seconds, value as PromiseLike<Value>).catch((error: unknown) => {
      throw this.blame(part, evidence, error);
    });
  }

  misfit(part: string, evidence: Evidence, value: unknown, wanted: string): GameError {
    // Nobody will wait for it, so its rejection must not end the process.
    if (isPromise(value)) value.then(undefined, () => undefined);
    const given = isPromise(value) ? 'a promise' : shownValue(value);
    return this.fault(`${part} gave ${given}, but must give ${wanted}`, evidence);
  }

  /** Takes each item under the guard, since a generator runs only when it is asked. */
  *each<Item>(part: string, evidence: Evidence, items: () => Iterable<Item>): Generator<Item> {
    const iterable = this.call(part, evidence, items);
    if (typeof iterable !== 'object' || typeof iterable?.[Symbol.iterator] !== 'function')
      throw this.misfit(part, evidence, iterable, 'a list');
    const iterator = iterable[Symbol.iterator]();
    for (;;) {
      const next = this.call(part, evidence, () => iterator.next());
      if (next.done) return;
      yield next.value;
    }
  }

  private blame(part: string, evidence: Evidence, error: unknown): GameError {
    if (error instanceof GameError) return error;
    if (!(error instanceof Hung)) {
      const thrown = error instanceof Error ? String(error) : shownValue(error);
      return this.fault(`${part} threw ${thrown}`, evidence, placeOf(error));
    }
    this.hang = this.fault(`${part} did not finish within ${this.seconds} s (see hangsAfter)`, evidence);
    return this.hang;
  }
}
