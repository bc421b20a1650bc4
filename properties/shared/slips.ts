/** A known mistake is a slip in a model: a right program, cut into steps that can be replaced. */

import type { Choice, Mistake } from '../../harness/model/game.ts';
import { product } from './lists.ts';

export interface Slip<RuleId extends string, Model>
  extends Pick<Mistake<unknown>, 'id' | 'sentence' | 'tasks' | 'sweeping' | 'onlyInRuns'> {
  readonly rule: RuleId;
  /**
   * The new steps. Two slips that replace the same step exclude each other. A function builds on the steps
   * that it is given, and so excludes nothing.
   */
  readonly change: Partial<Model> | Change<Model>;
  /** Other forms of the same slip, each applied on top of `change`. They only help to recognise it. */
  readonly variants?: readonly Partial<Model>[];
  /** It is never named together with another. */
  readonly alone?: boolean;
}

export type Change<Model> = (old: Model) => Partial<Model>;

export interface Program<Subject, Model> {
  /** For a slip that names none. All the game's, if absent. */
  readonly tasks?: readonly string[];
  readonly right: Model;
  /** Steps that are lists, which a slip adds to in place of replacing them. */
  readonly lists?: readonly (keyof Model)[];
  /** Null for a crash or a hang. */
  answer(model: Model, subject: Subject, choice: Choice): string | null;
  /** Could a program like the model answer so, with other tie-breaks or other luck? If absent, it has none. */
  fits?(model: Model, subject: Subject, output: string | null, choice: Choice): boolean;
}

export interface Catalogue<Case> {
  readonly mistakes: readonly Mistake<Case>[];
  /** Undefined unless both are of this catalogue, and fit into one program. */
  combine(first: Mistake<Case>, second: Mistake<Case>): Mistake<Case> | undefined;
}

type AnySlip<Model> = Slip<string, Model>;

function changed<Model>(model: Model, steps: Partial<Model>, lists: readonly (keyof Model)[]): Model {
  const longer = lists.map((list) => [list, [model[list], steps[list] ?? []].flat()]);
  return { ...model, ...steps, ...Object.fromEntries(longer) };
}

/** Every form of the program that makes these slips. The first gives its answers. */
function modelsOf<Model>(
  { right, lists = [] }: Program<never, Model>,
  slips: readonly AnySlip<Model>[],
): Model[] {
  let models = [right];
  for (const { change, variants = [] } of slips) {
    models = product(models, [{}, ...variants]).map(([old, variant]) =>
      changed(old, { ...(typeof change === 'function' ? change(old) : change), ...variant }, lists),
    );
  }
  return models;
}

function mistakeOf<Case, Model>(
  program: Program<Case, Model>,
  slips: readonly AnySlip<Model>[],
): Mistake<Case> {
  const { answer, fits } = program;
  const models = modelsOf(program, slips);
  const named = slips.map(({ tasks = program.tasks }) => tasks).filter((tasks) => tasks !== undefined);
  return {
    id: slips.map(({ id }) => id).join('+'),
    rule: (slips[0] as AnySlip<Model>).rule,
    sentence: slips.map(({ sentence }) => sentence).join(' '),
    tasks: named[0]?.filter((task) => named.every((tasks) => tasks.includes(task))),
    sweeping: slips.some(({ sweeping }) => sweeping),
    onlyInRuns: slips.some(({ onlyInRuns }) => onlyInRuns),
    answer: (subject, choice) => answer(models[0] as Model, subject, choice),
    explains:
      fits && ((subject, output, choice) => models.some((model) => fits(model, subject, output, choice))),
  };
}

function excludeEachOther<Model>(
  { lists = [] }: Program<never, Model>,
  slips: readonly AnySlip<Model>[],
): boolean {
  const replaced = slips
    .flatMap(({ change }) => (typeof change === 'function' ? [] : Object.keys(change)))
    .filter((step) => !lists.includes(step as keyof Model));
  return slips.some(({ alone }) => alone) || new Set(replaced).size < replaced.length;
}

/**
 * A mistake is asked only about cases of its own tasks, so the program need take no others. Where several
 * explain a program's answers equally well, the earliest is named, so the most specific slips come first.
 */
export function catalogueOf<Case, Subject extends Case, Model>(
  program: Program<Subject, Model>,
  slips: readonly AnySlip<Model>[],
): Catalogue<Case> {
  return {
    mistakes: slips.map((slip) => mistakeOf(program, [slip])),
    combine(first, second) {
      const both = slips.filter(({ id }) => id === first.id || id === second.id);
      return both.length < 2 || excludeEachOther(program, both) ? undefined : mistakeOf(program, both);
    },
  };
}

/** Mistakes in different tasks are diagnosed apart, so only those of one catalogue are combined. */
export function joined<Case>(...catalogues: readonly Catalogue<Case>[]): Catalogue<Case> {
  return {
    mistakes: catalogues.flatMap(({ mistakes }) => mistakes),
    combine: (first, second) =>
      catalogues.find(({ mistakes }) => mistakes.includes(first))?.combine(first, second),
  };
}
