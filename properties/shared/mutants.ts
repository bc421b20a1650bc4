/** A known mistake is a mutant of a model: a right program, cut into steps that can be replaced. */

import type { Choice, Mistake } from '../../harness/model/game.ts';
import { product } from './lists.ts';

export interface Mutant<RuleId extends string, Model>
  extends Pick<Mistake<unknown>, 'id' | 'sentence' | 'tasks' | 'sweeping' | 'onlyInRuns'> {
  readonly rule: RuleId;
  /**
   * The new steps. Two mutants that replace the same step exclude each other. A function builds on the steps
   * that it is given, and so excludes nothing.
   */
  readonly change: Partial<Model> | Change<Model>;
  /** Other forms of the same mutant, each applied on top of `change`. They only help to recognise it. */
  readonly variants?: readonly Partial<Model>[];
  /** It is never named together with another. */
  readonly alone?: boolean;
}

export type Change<Model> = (old: Model) => Partial<Model>;

export interface Program<Case, Model> {
  /** For a mutant that names none. All the game's, if absent. */
  readonly tasks?: readonly string[];
  readonly right: Model;
  /** Steps that are lists, which a mutant adds to in place of replacing them. */
  readonly lists?: readonly (keyof Model)[];
  /** Null for a crash or a hang. */
  answer(model: Model, instance: Case, choice: Choice): string | null;
  /** Could a program like the model answer so, with other tie-breaks or other luck? If absent, it has none. */
  fits?(model: Model, instance: Case, output: string | null, choice: Choice): boolean;
}

export interface Catalogue<Case> {
  readonly mistakes: readonly Mistake<Case>[];
  /** Undefined unless both are of this catalogue, and fit into one program. */
  combine(first: Mistake<Case>, second: Mistake<Case>): Mistake<Case> | undefined;
}

type AnyMutant<Model> = Mutant<string, Model>;

function changed<Model>(model: Model, steps: Partial<Model>, lists: readonly (keyof Model)[]): Model {
  const longer = lists.map((list) => [list, [model[list], steps[list] ?? []].flat()]);
  // A spread would give each model a shape of its own in V8, and every use of a step would then be a search.
  return Object.assign({}, model, steps, Object.fromEntries(longer));
}

/** Every form of the program with all these mutants' changes. The first gives its answers. */
function modelsOf<Model>(
  { right, lists = [] }: Program<never, Model>,
  mutants: readonly AnyMutant<Model>[],
): Model[] {
  let models = [right];
  for (const { change, variants = [] } of mutants) {
    models = product(models, [{}, ...variants]).map(([old, variant]) =>
      changed(old, { ...(typeof change === 'function' ? change(old) : change), ...variant }, lists),
    );
  }
  return models;
}

function mistakeOf<Case, Model>(
  program: Program<Case, Model>,
  mutants: readonly AnyMutant<Model>[],
): Mistake<Case> {
  const { answer, fits } = program;
  const models = modelsOf(program, mutants);
  const named = mutants.map(({ tasks = program.tasks }) => tasks).filter((tasks) => tasks !== undefined);
  return {
    id: mutants.map(({ id }) => id).join('+'),
    rule: (mutants[0] as AnyMutant<Model>).rule,
    sentence: mutants.map(({ sentence }) => sentence).join(' '),
    tasks: named[0]?.filter((task) => named.every((tasks) => tasks.includes(task))),
    sweeping: mutants.some(({ sweeping }) => sweeping),
    onlyInRuns: mutants.some(({ onlyInRuns }) => onlyInRuns),
    answer: (instance, choice) => answer(models[0] as Model, instance, choice),
    explains:
      fits && ((instance, output, choice) => models.some((model) => fits(model, instance, output, choice))),
  };
}

function excludeEachOther<Model>(
  { lists = [] }: Program<never, Model>,
  mutants: readonly AnyMutant<Model>[],
): boolean {
  const replaced = mutants
    .flatMap(({ change }) => (typeof change === 'function' ? [] : Object.keys(change)))
    .filter((step) => !lists.includes(step as keyof Model));
  return mutants.some(({ alone }) => alone) || new Set(replaced).size < replaced.length;
}

/**
 * A mistake is asked only about cases of its own tasks, so the program need take no others. Where several
 * explain a program's answers equally well, the earliest is named, so the most specific mutants come first.
 */
export function catalogueOf<Case, TaskCase extends Case, Model>(
  program: Program<TaskCase, Model>,
  mutants: readonly AnyMutant<Model>[],
): Catalogue<Case> {
  return {
    mistakes: mutants.map((mutant) => mistakeOf(program, [mutant])),
    combine(first, second) {
      const ids = `${first.id}+${second.id}`.split('+');
      const all = mutants.filter(({ id }) => ids.includes(id));
      return all.length < ids.length || excludeEachOther(program, all) ? undefined : mistakeOf(program, all);
    },
  };
}

/** Mistakes in different tasks are diagnosed apart, so only those of one catalogue are combined. */
export function joined<Case>(...catalogues: readonly Catalogue<Case>[]): Catalogue<Case> {
  return {
    mistakes: catalogues.flatMap(({ mistakes }) => mistakes),
    combine: (first, second) =>
      catalogues.find(({ mistakes }) => mistakes.includes(second))?.combine(first, second),
  };
}
