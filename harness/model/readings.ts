/** Open points: which values a teacher has pinned, and which combinations a program may still keep to. */

import type { Choice, Game, Reading } from './game.ts';
import { appliesTo, chosenTasks, named } from './parts.ts';
import type { Settings } from './settings.ts';

export function checkPins(game: Game, pins: Choice): void {
  for (const [id, value] of Object.entries(pins)) {
    named(named(game.readings, id, 'reading').values, value, `value for ${id}`);
  }
}

/** Every way to settle these readings beside the pins, the engine's first. */
export function everyChoice(readings: readonly Reading[], pins: Choice): Choice[] {
  return readings.reduce(
    (choices, { id, values }) =>
      choices.flatMap((choice) => values.map((value) => ({ ...choice, [id]: value.id }))),
    [pins],
  );
}

/** The same, for the readings with these ids. */
export function choicesOn(game: Game, points: readonly string[], pins: Choice): Choice[] {
  return everyChoice(
    game.readings.filter(({ id }) => points.includes(id)),
    pins,
  );
}

/** What a program is held to. */
export interface Ruleset<Case = unknown> {
  readonly game: Game<Case>;
  readonly pins: Choice;
  /** The combinations of readings that a program may keep to, the engine's own first. */
  readonly choices: readonly Choice[];
}

/** Every accepted combination for the given tasks, the engine's own first. */
export function acceptedChoices(game: Game, pins: Choice, tasks: readonly string[]): Choice[] {
  const isOpen = (reading: Reading): boolean =>
    pins[reading.id] === undefined &&
    !reading.untestedUnlessPinned &&
    tasks.some((task) => appliesTo(reading, task));
  return everyChoice(game.readings.filter(isOpen), pins);
}

export function rulesetFor<Case>(game: Game<Case>, { readings, tasks }: Settings): Ruleset<Case> {
  return { game, pins: readings, choices: acceptedChoices(game, readings, chosenTasks(game, tasks)) };
}

/** The unpinned readings on which the answer to this case depends. */
export function unpinnedPoints<Case>(game: Game<Case>, instance: Case, pins: Choice): string[] {
  return (game.openPoints?.(instance) ?? []).filter((id) => pins[id] === undefined);
}

/** The open points over which a judge that sees one test at a time would fail a right program. */
export function unfairPoints<Case>(game: Game<Case>, instance: Case, pins: Choice): string[] {
  const isValidated = game.problem?.validatesReadings && game.hasSeveralAnswers?.(instance);
  return isValidated ? [] : unpinnedPoints(game, instance, pins);
}

/** Why no program may be given this case, or undefined when any may. */
export function whyUnfair<Case>(game: Game<Case>, instance: Case, pins: Choice): string | undefined {
  const forbidden = game.whyNotAllowed?.(instance);
  if (forbidden !== undefined) return forbidden;
  const untested = game.readings.filter((reading) => reading.untestedUnlessPinned);
  if (untested.length === 0) return undefined;
  const point = unpinnedPoints(game, instance, pins).find((id) => untested.some((each) => each.id === id));
  return point === undefined ? undefined : `it hangs on the open point ${point}, which is not pinned`;
}

/** Is in a screen's reason for a case on which the solution ran into its time limit. */
export const HANGS = 'did not finish';

/** Those whose cases pass the game's screen. */
export async function screened<Case, Item extends { readonly instance: Case }>(
  game: Game<Case>,
  items: readonly Item[],
): Promise<Item[]> {
  const reasons = game.screen ? await Promise.all(items.map(({ instance }) => game.screen?.(instance))) : [];
  return items.filter((_, at) => reasons[at] === undefined);
}

/** The open points that may bear on a case: all those of its task, unless the game can tell. */
export function pointsTouched<Case>(game: Game<Case>, instance: Case, task: string): readonly string[] {
  return (
    game.openPoints?.(instance) ?? game.readings.filter((each) => appliesTo(each, task)).map(({ id }) => id)
  );
}
