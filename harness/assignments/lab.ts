/** Reads `lab.yaml`, and joins its exercises into one game. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { GameError } from '../base/errors.ts';
import { isInside } from '../base/files.ts';
import { hashOf } from '../base/hash.ts';
import { sum } from '../base/lists.ts';
import { readLocated } from '../base/stored.ts';
import { slug } from '../base/text.ts';
import { InputError } from '../formats/parse.ts';
import type { Exercise, Game } from '../model/game.ts';
import { labInput, labRule, splitInput } from '../model/lab.ts';
import type { LoadOptions } from '../model/program.ts';
import { settingsSchema } from '../model/settings.ts';
import { loadDescription } from './description/game.ts';
import { descriptionAt } from './description/read.ts';
import { descriptionSchema } from './description/schema.ts';
import { shownPath } from './fault.ts';

const LAB_FILE = 'lab.yaml';
const MAX_EXERCISES = 50;

const exerciseSchema = z.strictObject({
  description: z.coerce.string().min(1),
  points: z.number().positive().max(10_000),
  name: z.coerce
    .string()
    .regex(/^[\w.-]+$/, 'expected letters, digits, dots and hyphens')
    .optional(),
  file: z.string().min(1).max(200).optional(),
  function: z.string().optional(),
});

const labSchema = z.strictObject({
  ...descriptionSchema.pick({ version: true, name: true, title: true }).shape,
  exercises: z.array(exerciseSchema).min(1).max(MAX_EXERCISES),
  settings: z.record(z.string(), z.unknown()).optional(),
});

/** The lab at a path, if that is its file or a folder that holds one. */
export function labAt(path: string): string | undefined {
  return [path, join(path, LAB_FILE)].find((each) => basename(each) === LAB_FILE && existsSync(each));
}

function joined(exercises: readonly Exercise[]): Omit<Game<string>, 'name' | 'title'> {
  /** Asks the exercise that a case names, about the rest of it. */
  function ask<Answer>(
    text: string,
    question: (game: Game<string>, input: string, id: string) => Answer,
  ): Answer {
    const [name, input] = splitInput(text);
    const exercise = exercises.find(({ id }) => id === name);
    if (exercise) return question(exercise.game, input, exercise.id);
    throw new InputError(
      1,
      `a case of a lab begins with the name of its exercise: ${exercises.map(({ id }) => id).join(', ')}`,
      ['input', 0],
    );
  }
  return {
    exercises,
    contract: {},
    tasks: exercises.map(({ id, game }) => ({ id, sentence: game.title })),
    rules: exercises.flatMap(({ id, game, points }) =>
      game.rules.map((rule) => ({
        id: labRule(id, rule.id),
        sentence: `${game.title}: ${rule.sentence}`,
        weight: (points * rule.weight) / sum(game.rules.map(({ weight }) => weight)),
        tasks: [id],
      })),
    ),
    examples: exercises.flatMap(({ id, game }) => game.examples.map((input) => labInput(id, input))),
    ...{ readings: [], families: [], invariants: [], shrinkSteps: [], mistakes: [] },
    parse: (text) => ask(text, (game, input, id) => labInput(id, game.parse(input))),
    scope: exercises.flatMap(({ id, game }) => game.scope?.map((line) => `${id}: ${line}`) ?? []),
    print: (text) => text,
    taskOf: (text) => splitInput(text)[0],
    whyNotAllowed: (text) => ask(text, (game, input) => game.whyNotAllowed?.(input)),
    screen: async (text) => ask(text, (game, input) => game.screen?.(input)),
    solve: (text, choice) => ask(text, (game, input) => game.solve(input, choice)),
    judge: (text, ...rest) => ask(text, (game, input) => game.judge(input, ...rest)),
    revision: hashOf(
      exercises.map(({ id, file, points, game }) => JSON.stringify([id, file, points, game.revision])),
    ),
  };
}

/** `file` is the YAML file. Every solution is run at once, so that a fault in one shows before any verdict. */
export async function loadLab(file: string, options?: LoadOptions): Promise<Game<string>> {
  const [path, folder] = [shownPath(resolve(file)), resolve(dirname(file))];
  const { value: lab, lineOf } = await readLocated(path, labSchema, { settings: settingsSchema });
  function fail(keys: readonly PropertyKey[], cause: string): never {
    throw new GameError(
      `${path}:${lineOf(keys)}: ${keys.filter((key) => typeof key === 'string').join('.')}: ${cause}`,
    );
  }
  const points = sum(lab.exercises.map((each) => each.points));
  const { data: defaults, error } = settingsSchema.safeParse({ points, ...lab.settings });
  const [issue] = error?.issues ?? [];
  if (issue)
    fail(['settings', ...(issue.code === 'unrecognized_keys' ? issue.keys : issue.path)], issue.message);

  const exercises: Exercise[] = [];
  for (const [at, each] of lab.exercises.entries()) {
    const keys = (key: string): PropertyKey[] => ['exercises', at, key];
    const description = descriptionAt(resolve(folder, each.description));
    if (!description)
      return fail(
        keys('description'),
        `there is no assignment.yaml in ${each.description}; antlion init writes one`,
      );
    if (!isInside(description, folder))
      fail(keys('description'), `${each.description} lies outside the lab's folder; move it in`);
    const id =
      each.name ?? (slug(basename(each.description).replace(/\.ya?ml$/i, '')) || `exercise-${at + 1}`);
    if (exercises.some((other) => other.id === id))
      fail(keys('name'), `two exercises are called ${id}; give one another name`);
    const game = await loadDescription(description, options);
    const { entry } = game.contract;
    const asked = entry?.kind === 'function' ? entry.signature.name : undefined;
    if (each.function !== undefined && each.function !== asked)
      fail(keys('function'), `its description asks for ${asked ?? 'a whole program'}`);
    // Otherwise a missing exercise would be judged on another's program, and might earn points by it.
    if (asked === undefined && each.file === undefined)
      fail(keys('file'), 'a whole program needs the name of its file, such as ex1.c');
    exercises.push({ id, game, points: each.points, file: each.file });
  }
  const name = lab.name ?? (slug(basename(folder)) || 'lab');
  return { ...joined(exercises), name, title: lab.title ?? name, defaults, sources: [resolve(file), folder] };
}
