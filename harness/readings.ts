/** Open points: which values a teacher has pinned, and which combinations a program may still keep to. */
import { UsageError } from './errors.ts';
import type { Choice, Game } from './game.ts';

export function appliesTo(part: { readonly tasks?: readonly string[] }, task: string): boolean {
  return part.tasks === undefined || part.tasks.includes(task);
}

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

export function checkPins(game: Game, pins: Choice): void {
  for (const [id, value] of Object.entries(pins)) {
    named(named(game.readings, id, 'reading').values, value, `value for ${id}`);
  }
}

/** Every accepted combination for the given tasks, the engine's own first. */
export function acceptedChoices(game: Game, pins: Choice, tasks: readonly string[]): Choice[] {
  let choices: Choice[] = [pins];
  for (const reading of game.readings) {
    const open = pins[reading.id] === undefined && !reading.untestedUnlessPinned;
    if (!open || !tasks.some((task) => appliesTo(reading, task))) continue;
    choices = choices.flatMap((choice) => reading.values.map(({ id }) => ({ ...choice, [reading.id]: id })));
  }
  return choices;
}

/** The unpinned readings on which the answer to this case depends. */
export function unpinnedPoints<Case>(game: Game<Case>, subject: Case, pins: Choice): string[] {
  return (game.openPoints?.(subject) ?? []).filter((id) => pins[id] === undefined);
}

/** Every way to settle these points, the engine's first. */
export function choicesOn(game: Game, points: readonly string[], pins: Choice): Choice[] {
  return game.readings
    .filter(({ id }) => points.includes(id))
    .reduce(
      (choices, reading) =>
        choices.flatMap((choice) => reading.values.map(({ id }) => ({ ...choice, [reading.id]: id }))),
      [pins],
    );
}

/** The open points over which a judge that sees one test at a time would fail a right program. */
export function unfairPoints<Case>(game: Game<Case>, subject: Case, pins: Choice): string[] {
  const isValidated = game.problem?.validatesReadings && game.hasSeveralAnswers?.(subject);
  return isValidated ? [] : unpinnedPoints(game, subject, pins);
}

/** Why no program may be given this case, or undefined when any may. */
export function whyUnfair<Case>(game: Game<Case>, subject: Case, pins: Choice): string | undefined {
  const forbidden = game.whyNotAllowed?.(subject);
  if (forbidden !== undefined) return forbidden;
  const untested = game.readings.filter((reading) => reading.untestedUnlessPinned);
  if (untested.length === 0) return undefined;
  const point = unpinnedPoints(game, subject, pins).find((id) => untested.some((each) => each.id === id));
  return point === undefined ? undefined : `it hangs on the open point ${point}, which is not pinned`;
}
