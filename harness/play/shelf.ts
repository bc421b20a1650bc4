/** The cases that the site offers for a game. */

import { inputError } from '../base/errors.ts';
import type { CorpusEntry } from '../cases/corpus/store.ts';
import type { Choice, Game } from '../model/game.ts';
import { type View, viewOf } from './view.ts';

/** The group of the cases that were named on the command line. */
export const GIVEN = 'Given files';

interface ShelvedCase {
  readonly group: string;
  readonly label: string;
  readonly input: string;
  readonly readings: Choice;
  /** Worked out beforehand, for a game whose engine is not in the page. */
  readonly view?: View;
}

export interface Shelf {
  readonly name: string;
  readonly title: string;
  readonly recorded: boolean;
  readonly cases: readonly ShelvedCase[];
}

/** The examples and then the corpus, each case once. `pins` hold for a case that was saved with none of its own. */
export function shelfOf(game: Game, entries: readonly CorpusEntry[], pins: Choice): Shelf {
  const described = (input: string, ...words: (string | null)[]): string => {
    const task = game.tasks.length > 1 && game.taskOf?.(game.parse(input));
    return [...new Set([task, ...words])].filter(Boolean).join(' · ');
  };
  const examples = game.examples.map((input, index) => ({
    group: 'Examples',
    label: described(input, `Example ${index + 1}`),
    input,
    readings: pins,
  }));
  const seen = new Set(game.examples.map((input) => game.print(game.parse(input))));
  const saved = entries
    .filter(({ input }) => seen.size < seen.add(input).size)
    .map(({ name, input, notes }) => ({
      group: 'Corpus',
      label: described(input, notes.rule, notes.about, name.slice(0, 16)),
      input,
      readings: { ...pins, ...notes.readings },
    }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));
  return { name: game.name, title: game.title, recorded: false, cases: [...examples, ...saved] };
}

export async function recordedShelf(game: Game, shelf: Shelf): Promise<Shelf> {
  const cases = shelf.cases.map(async (each) => {
    const view = await viewOf(game, each.input, each.readings).catch((error: unknown) => {
      throw inputError(each.label, error);
    });
    return { ...each, view };
  });
  return { ...shelf, recorded: true, cases: await Promise.all(cases) };
}
