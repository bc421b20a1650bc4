/** Makes a whole game of an author's definition. */
import { basename, resolve } from 'node:path';
import { GameError } from '../base/errors.ts';
import type { Game, Rule } from '../model/game.ts';
import { Author } from './author.ts';
import type { Assignment, Definition } from './definition.ts';
import { checkFertile, familiesOf, PLAIN_RULE } from './families.ts';
import { Guard } from './guard.ts';
import { functionsOf, invariantsOf, mistakesOf, problemOf } from './parts.ts';
import { referenceOf } from './reference.ts';
import { checkShape } from './shape.ts';
import { TOOLS } from './tools.ts';

export const HANGS_AFTER = 10;
/** Lets `--game` take a module that exports a finished game, even one made by another copy of Antlion. */
const DEFINITION = Symbol.for('antlion.definition');

export function definitionIn(value: unknown): unknown {
  return (value as Record<symbol, unknown> | null | undefined)?.[DEFINITION] ?? value;
}

function rulesOf({ rules = [], input, blame }: Definition<unknown>): Rule[] {
  const needsPlain = (input || !blame || rules.length === 0) && !rules.some(({ id }) => id === PLAIN_RULE);
  const plain = { id: PLAIN_RULE, sentence: 'The output is a right answer to the input.', weight: 1 };
  return [...rules.map((rule) => ({ ...rule, weight: rule.weight ?? 1 })), ...(needsPlain ? [plain] : [])];
}

function checkNames(definition: Definition<unknown>, game: Game<string>, source: string): void {
  const expect = (field: string, id: string, known: readonly { id: string }[]): void => {
    const ids = known.map((each) => each.id);
    if (!ids.includes(id))
      throw new GameError(`${source}: ${field}: "${id}" is not one of ${ids.join(', ')}`);
  };
  for (const list of ['rules', 'families', 'mistakes', 'invariants', 'readings'] as const) {
    const parts: readonly { id: string; rule?: string; tasks?: readonly string[] }[] = definition[list] ?? [];
    for (const [index, { rule, tasks = [] }] of parts.entries()) {
      if (rule !== undefined) expect(`${list}[${index}].rule`, rule, game.rules);
      for (const task of tasks) expect(`${list}[${index}].tasks`, task, game.tasks);
    }
  }
}

function nameAfter(folder: string): string {
  return (
    basename(folder)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'assignment'
  );
}

/** Paths in the definition start from `folder`, and `source` names it in an error. */
export function gameOf(definition: unknown, folder: string, source: string): Game<string> {
  checkShape(definition, source);
  const author = new Author(definition, new Guard(source, definition.hangsAfter ?? HANGS_AFTER));
  const { name = nameAfter(folder), title = name, contract = {}, readings = [], examples = [] } = definition;
  const { tasks = [{ id: 'solve', sentence: 'Answer the input.' }] } = definition;
  const rules = rulesOf(definition);
  const game: Game<string> = {
    ...{ name, title, contract, tasks, rules, readings, [DEFINITION]: definition },
    examples: examples.map((example, index) => author.made(`examples[${index}]`, example)),
    parse: (text) => author.read(text),
    print: (input) => input,
    families: familiesOf(author),
    invariants: invariantsOf(author),
    mistakes: mistakesOf(author),
    problem: problemOf(definition, folder),
    ...referenceOf(author, rules, folder),
    ...functionsOf(author, tasks),
  };
  checkNames(definition, game, source);
  checkFertile(game, author);
  return game;
}

/** Paths in the definition start from `folder`. Throws `UsageError` for one of the wrong shape. */
export function defineGame<Case = string>(
  definition: Definition<Case> | Assignment<Case>,
  folder: string = '.',
): Game<string> {
  return gameOf(
    typeof definition === 'function' ? definition(TOOLS) : definition,
    resolve(folder),
    'defineGame',
  );
}
