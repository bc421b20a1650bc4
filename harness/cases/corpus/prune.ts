import type { Game } from '../../model/game.ts';
import { simplestFirst } from '../shrink/order.ts';
import { replayCorpus } from './replay.ts';
import type { CorpusEntry } from './store.ts';

/** Cases that a person chose are never pruned. */
const CHOSEN = ['example', 'added'];

/**
 * Removable entries that are a copy of a shipped one, or that were saved for the same known mistake or property
 * as a simpler one and reach no situation beyond it. A regression is evidence, and stays.
 */
export async function redundantEntries(
  game: Game,
  entries: readonly CorpusEntry[],
  removable: (entry: CorpusEntry) => boolean,
): Promise<CorpusEntry[]> {
  const regressed = new Set((await replayCorpus(game, entries)).map(({ path }) => path));
  const fixedFirst = [...entries.filter((entry) => !removable(entry)), ...entries.filter(removable)];
  const ordered = simplestFirst(
    game,
    fixedFirst.map((entry) => ({ entry, instance: game.parse(entry.input) })),
  );
  const kept: { entry: CorpusEntry; situations: Set<string> }[] = [];
  const redundant: CorpusEntry[] = [];
  for (const { entry, instance } of ordered) {
    const situations = game.situations?.(instance);
    const repeats = (other: (typeof kept)[number]): boolean =>
      other.entry.input === entry.input ||
      (!CHOSEN.includes(entry.notes.origin) &&
        other.entry.notes.about === entry.notes.about &&
        other.entry.notes.rule === entry.notes.rule &&
        situations?.every((name) => other.situations.has(name)) === true);
    if (removable(entry) && !regressed.has(entry.path) && kept.some(repeats)) redundant.push(entry);
    else kept.push({ entry, situations: new Set(situations) });
  }
  return redundant;
}
