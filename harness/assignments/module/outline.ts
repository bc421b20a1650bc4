/** A definition as plain data, which can leave the thread that holds its functions. */
import { basename } from 'node:path';
import { GameError } from '../../base/errors.ts';
import type { Game } from '../../model/game.ts';
import type { Definition, RuleDefinition } from './definition.ts';

/** The rule of a game that names none, and of failures that nothing else accounts for. */
export const PLAIN_RULE = 'answer';
export const HANGS_AFTER = 10;

/** A function or an arbitrary is `true`. */
type Marked<Value> = Value extends { generate: unknown } | ((...args: never[]) => unknown)
  ? true
  : Value extends object
    ? { readonly [Key in keyof Value]: Marked<Value[Key]> }
    : Value;

export type Outline = Marked<Definition<string>> &
  Pick<Game, 'name' | 'title' | 'tasks' | 'rules' | 'readings'> & {
    /** All of the definition that can move a verdict, with the source of its functions. */
    readonly text: string;
  };

const isArbitrary = (value: unknown): boolean =>
  typeof (value as { generate?: unknown } | null)?.generate === 'function';

function written(value: object, code: (each: unknown) => unknown): string {
  return JSON.stringify(value, (_, each) =>
    isArbitrary(each) ? true : typeof each === 'function' ? code(each) : each,
  );
}

function nameAfter(folder: string): string {
  return (
    basename(folder)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'assignment'
  );
}

function checkNames(outline: Outline, source: string): void {
  const expect = (field: string, id: string, known: readonly { id: string }[]): void => {
    const ids = known.map((each) => each.id);
    if (!ids.includes(id))
      throw new GameError(`${source}: ${field}: "${id}" is not one of ${ids.join(', ')}`);
  };
  for (const list of ['rules', 'families', 'mistakes', 'invariants', 'readings'] as const) {
    const parts: readonly { id: string; rule?: string; tasks?: readonly string[] }[] = outline[list] ?? [];
    for (const [index, { rule, tasks = [] }] of parts.entries()) {
      if (rule !== undefined) expect(`${list}[${index}].rule`, rule, outline.rules);
      for (const task of tasks) expect(`${list}[${index}].tasks`, task, outline.tasks);
    }
  }
  const parts = outline.contract?.entry?.parts;
  for (const { id } of parts ? outline.tasks : [])
    expect('contract.entry.parts', id, parts?.map(({ task }) => ({ id: task })) ?? []);
}

/** With the defaults filled in. `source` names the game in an error. */
export function outlineOf(definition: Definition<unknown>, folder: string, source: string): Outline {
  const { name = nameAfter(folder), title = name, rules = [], readings = [], input, blame } = definition;
  const { families = [], tasks = [{ id: 'solve', sentence: 'Answer the input.' }] } = definition;
  const needsPlain = (input || !blame || rules.length === 0) && !rules.some(({ id }) => id === PLAIN_RULE);
  const hasCases = input || families.length === 0 || families.some(({ rule }) => rule === PLAIN_RULE);
  const plain = needsPlain
    ? [{ id: PLAIN_RULE, sentence: 'The output is a right answer to the input.', weight: hasCases ? 1 : 0 }]
    : [];
  const weighted = [...rules, ...plain].map((rule: RuleDefinition) => ({
    ...rule,
    weight: rule.weight ?? 1,
  }));
  const whole = { ...definition, name, title, tasks, readings, rules: weighted };
  const text = written({ ...whole, title: undefined, problem: undefined }, String);
  const outline = { ...JSON.parse(written(whole, () => true)), text };
  checkNames(outline, source);
  return outline;
}
