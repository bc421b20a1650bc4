/**
 * Calls a definition's functions, in the thread that holds them. All that goes in or comes out is plain data: a case
 * is its text, and each call is given a newly parsed copy, so a solution may change its board without harm.
 */
import fc from 'fast-check';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type GameError, messageOf } from '../../base/errors.ts';
import { type Made, SteeredRandom } from '../../cases/steered-random.ts';
import type { Forced } from '../../model/case.ts';
import type { Answered, Mistake } from '../../model/game.ts';
import type { Evidence } from '../fault.ts';
import { gameFault, isPromise, placeOf, shownValue, thrownBy } from '../fault.ts';
import type { Definition } from './definition.ts';
import type { Outline } from './outline.ts';
import { outlineOf } from './outline.ts';
import type { Wanted } from './returns.ts';
import { returnsOf } from './returns.ts';
import { checkShape, firstIssue } from './shape.ts';

export interface Call {
  /** Names the function in an error. */
  readonly part: string;
  /** Where it is in the definition. */
  readonly path: readonly (string | number)[];
  /** `Input` is the case. */
  readonly evidence: Evidence;
  readonly args: readonly unknown[];
}

/** By default, the function has the part's name. */
export function callOf(
  part: string,
  evidence: Evidence = {},
  args: readonly unknown[] = [],
  path: Call['path'] = [part],
): Call {
  return { part, path, evidence, args };
}

/** An arbitrary's value, as the state of the random generator that draws it or as the handle of a shrunk one. */
export type Drawn =
  { readonly state: readonly number[]; readonly bias?: number; readonly forced?: Forced } | number;
export type Read = { readonly text: string } | { readonly cause: string; readonly line?: number };

/** LF, and one at the end. */
function asFile(text: string): string {
  return (text.endsWith('\n') ? text : `${text}\n`).replace(/^\uFEFF+/, '').replace(/\r+\n/g, '\n');
}

export class Script {
  readonly outline: Outline;
  private readonly definition: Definition<unknown> & { readonly pairs: unknown[] };
  private readonly returns: Readonly<Record<string, Wanted>>;
  /** Lists under way and shrunk values, by their handles. */
  private readonly held = new Map<number, unknown>();
  private handles = 0;

  /** Paths in the definition start from `folder`, and `source` names it in an error. */
  constructor(
    definition: unknown,
    folder: string,
    private readonly source: string,
  ) {
    checkShape(definition, source);
    this.outline = outlineOf(definition, folder, source);
    this.definition = { ...definition, pairs: [] };
    const ids = (parts: readonly { id: string }[]): string[] => parts.map(({ id }) => id);
    this.returns = returnsOf(ids(this.outline.tasks), ids(this.outline.rules));
  }

  /** Tidies a text, or says why it is outside the rules. */
  read({ evidence }: Pick<Call, 'evidence'>): Read {
    const text = asFile(evidence.Input as string);
    let instance: unknown;
    try {
      instance = this.parsed(text);
    } catch (error) {
      const line = (error as { line?: unknown } | null)?.line;
      if (typeof line === 'number') return { cause: messageOf(error), line };
      return { cause: messageOf(error) + (placeOf(error) ? ` (${placeOf(error)})` : '') };
    }
    return { text: this.definition.print ? this.printed(instance) : text };
  }

  /** Of a function that takes the case first. */
  ask(call: Call): unknown {
    return this.checked(call, this.onCase(call));
  }

  async solve(call: Call): Promise<unknown> {
    return this.checked(call, await this.onCase(call));
  }

  /** Of a function that takes no case. */
  apply(call: Call): unknown {
    return this.checked(call, this.at(call)(...call.args));
  }

  /** Of a function whose lists are of answered cases. */
  survey(call: Call): unknown {
    const parsed = (answers: Answered<string>[]): unknown =>
      answers.map((each) => ({ ...each, case: this.parsed(each.case) }));
    return this.apply({
      ...call,
      args: call.args.map((each) => (Array.isArray(each) ? parsed(each) : each)),
    });
  }

  /** The text of a case that a function makes, or that stands in the definition. */
  make(call: Call): string {
    const found: unknown = this.at(call);
    return this.made(call.part, typeof found === 'function' ? this.onCase(call) : found);
  }

  /** Of two mistakes, by their paths. Gives the position of the pair among `pairs`, or -1. */
  combine(call: Call): number {
    const pair = this.at(call)(...call.args.map((path) => this.at({ ...call, path: path as Call['path'] })));
    if (pair === undefined) return -1;
    if (typeof (pair as Mistake<unknown> | null)?.answer !== 'function')
      throw this.misfit(call, pair, 'a mistake, or undefined');
    return this.definition.pairs.push(pair) - 1;
  }

  /** With the arbitrary's choices, if it was steered. */
  draw(call: Call): { text: string; choices: readonly Made[] } {
    const choices: Made[] = [];
    return { text: this.made(call.part, this.drawn(call, choices).value), choices };
  }

  /** These two give a handle for `next`. */
  list(call: Call): number {
    const items = call.evidence.Input === undefined ? this.at(call)() : this.onCase(call);
    if (typeof items !== 'object' || !(Symbol.iterator in Object(items)))
      throw this.misfit(call, items, 'a list');
    return this.hold((items as Iterable<unknown>)[Symbol.iterator]());
  }

  shrink(call: Call): number {
    const { value_: value, context } = this.drawn(call);
    return this.hold(this.at<fc.Arbitrary<unknown>>(call).shrink(value, context));
  }

  next({ part, args: [handle, isDrawn] }: Call): { text: string; handle?: number } | undefined {
    const { done, value } = (this.held.get(handle as number) as Iterator<fc.Value<unknown>>).next();
    if (done) return undefined;
    return isDrawn
      ? { text: this.made(part, value.value), handle: this.hold(value) }
      : { text: this.made(part, value) };
  }

  release({ args }: Call): void {
    for (const handle of args) this.held.delete(handle as number);
  }

  private hold(value: unknown): number {
    this.held.set(++this.handles, value);
    return this.handles;
  }

  private at<Found = (...args: unknown[]) => unknown>({ path }: Pick<Call, 'path'>): Found {
    return path.reduce<unknown>(
      (within, step) => (within as Record<string, unknown>)[step],
      this.definition,
    ) as Found;
  }

  private parsed(input: string): unknown {
    const { parse } = this.definition;
    return parse ? parse(input) : input;
  }

  private onCase(call: Call): unknown {
    return this.at(call)(this.parsed(call.evidence.Input as string), ...call.args);
  }

  private drawn(call: Call, choices?: Made[]): fc.Value<unknown> {
    const [drawn] = call.args as [Drawn];
    if (typeof drawn === 'number') return this.held.get(drawn) as fc.Value<unknown>;
    const generator = xoroshiro128plusFromState(drawn.state);
    const random = drawn.forced
      ? new SteeredRandom(generator, drawn.forced, choices)
      : new fc.Random(generator);
    return this.at<fc.Arbitrary<unknown>>(call).generate(random, drawn.bias);
  }

  private printed(instance: unknown): string {
    const evidence = {
      get Case(): string {
        return shownValue(instance);
      },
    };
    try {
      return asFile(this.apply({ part: 'print', path: ['print'], evidence, args: [instance] }) as string);
    } catch (error) {
      throw thrownBy('print', error, this.source, evidence);
    }
  }

  private made(part: string, value: unknown): string {
    if (typeof value !== 'string' && !this.definition.print)
      throw this.misfit({ part, evidence: {} }, value, 'input text, unless there are parse and print');
    const evidence = { Input: typeof value === 'string' ? value : this.printed(value) };
    const read = this.read({ evidence });
    if ('text' in read) return read.text;
    const where = read.line === undefined ? '' : `line ${read.line}: `;
    throw gameFault(
      this.source,
      `${part} made input that parse cannot read: ${where}${read.cause}`,
      evidence,
    );
  }

  private checked(call: Call, value: unknown): unknown {
    const [name, schema] = this.returns[call.path.at(-1) as string] as Wanted;
    const { data, error } = schema.safeParse(value);
    if (!error) return data;
    if (!error.issues[0]?.path.length) throw this.misfit(call, value, name);
    throw gameFault(
      this.source,
      `${call.part} gave ${name} of the wrong shape: ${firstIssue(error)}`,
      call.evidence,
    );
  }

  private misfit(
    { part, evidence }: Pick<Call, 'part' | 'evidence'>,
    value: unknown,
    wanted: string,
  ): GameError {
    // Nobody will wait for it, so its rejection must not end the process.
    if (isPromise(value)) value.then(undefined, () => undefined);
    const given = isPromise(value) ? 'a promise' : shownValue(value);
    return gameFault(this.source, `${part} gave ${given}, but must give ${wanted}`, evidence);
  }
}

export type Operation = Exclude<keyof Script, 'outline'>;

/** Where a script runs, under a time limit. Any fault of the author's is thrown as a `GameError`. */
export interface Host {
  readonly outline: Outline;
  readonly source: string;
  run<Name extends Operation>(
    operation: Name,
    call: Call,
  ): ReturnType<Script[Name]> | Awaited<ReturnType<Script[Name]>>;
}
