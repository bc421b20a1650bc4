/** Looks up a game's tasks, rules, families and readings. */

import { UsageError } from '../base/errors.ts';
import type { TestCase } from './case.ts';
import type { Family, Game, Rule } from './game.ts';

/** Finds a named part of a game, or says which names there are. */
export function named<Part extends { readonly id: string }>(
  parts: readonly Part[],
  id: string,
  what: string,
): Part {
  const part = parts.find((each) => each.id === id);
  if (part) return part;
  const known = parts.map((each) => each.id).join(', ');
  throw new UsageError(`unknown ${what} "${id}"; ${known ? `choose from ${known}` : 'this game has none'}`);
}

export function appliesTo(part: { readonly tasks?: readonly string[] }, task: string): boolean {
  return part.tasks === undefined || part.tasks.includes(task);
}

export function taskOf<Case>(game: Game<Case>, instance: Case): string {
  return game.taskOf?.(instance) ?? (game.tasks[0]?.id as string);
}

/** What a `TestCase` with this input has, if it is one of the game's own tests. */
export function groupsOn(game: Game, input: string): Pick<TestCase, 'groups'> {
  const test = game.tests?.get(input);
  return test ? { groups: test.groups } : {};
}

/** The rules that a case is counted under. */
export function rulesAimedAt({
  rule,
  groups,
}: Pick<TestCase, 'rule' | 'groups'>): readonly (string | null)[] {
  return groups?.length ? groups : [rule];
}

export function chosenTasks(game: Game, tasks: readonly string[] = []): readonly string[] {
  return tasks.length > 0 ? tasks : game.tasks.map((task) => task.id);
}

export function rulesFor(game: Game, tasks: readonly string[]): Rule[] {
  return game.rules.filter((rule) => tasks.some((task) => appliesTo(rule, task)));
}

export function familiesFor<Case>(game: Game<Case>, tasks: readonly string[]): Family<Case>[] {
  const rules = rulesFor(game, tasks);
  return game.families.filter(
    (family) =>
      rules.some((rule) => rule.id === family.rule) && tasks.some((task) => appliesTo(family, task)),
  );
}
