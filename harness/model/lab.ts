/** A lab is several exercises under one grade. Each is a task of the lab's game, and its cases begin with a line that names it. */
import { UsageError } from '../base/errors.ts';
import type { TestCase } from './case.ts';
import type { Exercise, Game } from './game.ts';
import { defaultSettings, type Settings, settingsSchema } from './settings.ts';

/** What an exercise's own description settles, unless the lab's settings or flags move it. */
const OWN = [
  'cases',
  'slowCases',
  'timeLimit',
  'memoryLimit',
  'outputLimit',
  'strict',
  'languages',
  'compilerFlags',
] as const;

export const labInput = (exercise: string, input: string): string => `${exercise}\n${input}`;
export const labRule = (exercise: string, rule: string): string => `${exercise}/${rule}`;
const ownRule = (rule: string): string => rule.slice(rule.indexOf('/') + 1);

export function splitInput(text: string): [exercise: string, input: string] {
  const [first = ''] = text.split('\n', 1);
  return [first.trim(), text.slice(first.length + 1)];
}

export function inLab({ id }: Exercise, { input, rule, groups, ...test }: TestCase): TestCase {
  const grouped = groups && { groups: groups.map((group) => labRule(id, group)) };
  return { ...test, input: labInput(id, input), task: id, rule: rule && labRule(id, rule), ...grouped };
}

export function inExercise({ game }: Exercise, { input, rule, groups, ...test }: TestCase): TestCase {
  const task = game.tasks[0]?.id as string;
  return {
    ...test,
    input: splitInput(input)[1],
    task,
    rule: rule && ownRule(rule),
    ...(groups && { groups: groups.map(ownRule) }),
  };
}

/** The game that a failure of this task was found in. */
export function gameOfTask(game: Game, task: string): Game {
  return game.exercises?.find(({ id }) => id === task)?.game ?? game;
}

export function settingsFor({ id, game }: Exercise, settings: Settings): Settings {
  const [usual, own] = [defaultSettings(), settingsSchema.parse(game.defaults ?? {})];
  const unmoved = OWN.filter((key) => JSON.stringify(settings[key]) === JSON.stringify(usual[key]));
  const isOwn = (rule: string): boolean => rule.startsWith(labRule(id, ''));
  const weights = Object.entries(settings.weights).flatMap(([rule, weight]) =>
    isOwn(rule) ? [[ownRule(rule), weight]] : [],
  );
  return settingsSchema.parse({
    ...settings,
    ...Object.fromEntries(unmoved.map((key) => [key, own[key]])),
    tasks: [],
    weights: { ...own.weights, ...Object.fromEntries(weights) },
    waive: [...(own.waive ?? []), ...(settings.waive ?? []).filter(isOwn).map(ownRule)],
  });
}

export function refuseLab({ exercises, title }: Game, what: string): void {
  if (exercises) throw new UsageError(`${title} is a lab; ${what} takes one of its exercises as --game`);
}
