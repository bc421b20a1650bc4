/** Weighs the evidence for each line. */
import { groupBy } from '../../base/lists.ts';
import type { Clues } from './clues.ts';
import { keyOf, type Spectrum } from './spectrum.ts';
import type { Trial } from './trials.ts';

export type Scores = ReadonlyMap<string, number>;

export const MOST_LINES = 3;
/** For a line that has no code of its own, such as a constant's. A line that every case runs has as much. */
const UNTRACED = Math.SQRT1_2;
/** What a failing case counts for that an edit only answers otherwise, beside one that it mends. */
const CHANGED = 0.3;
/** Scores this near are a tie. */
const TIE = 0.01;

/** From 0 to about 2, before any edit is tried. */
export function priorOf(
  key: string,
  { suspicion }: Pick<Spectrum, 'suspicion'>,
  { crash, declared, loop, printed, isOfForm }: Clues,
): number {
  const output = printed.has(key) ? (isOfForm ? 0.8 : 0.1) / Math.sqrt(printed.size) : 0;
  return (suspicion.get(key) ?? UNTRACED) + output + ([crash, declared, loop].includes(key) ? 1 : 0);
}

/** An edit speaks for its line by the failing cases that it mends or moves, and the passing ones that it leaves alone. */
export function worthOf({ effect, progress, failing, passing }: Trial): number {
  if (effect === 'none' || effect === 'wrecked') return 0;
  if (effect === 'changed' && failing.ran + passing.ran === 0) return 0.02;
  const own = effect === 'mended' ? 1 : CHANGED + 0.3 * progress;
  const helped = (own + failing.mended + CHANGED * failing.changed) / (1 + failing.ran);
  const spared = 1 - passing.broken / Math.max(1, passing.ran);
  return helped * (0.15 + 0.85 * spared ** 2);
}

export function scoresOf(
  spectrum: Pick<Spectrum, 'suspicion'>,
  clues: Clues,
  trials: readonly Trial[],
): Scores {
  const byLine = groupBy(trials, ({ edit }) => keyOf(edit));
  const keys = new Set(
    [
      ...spectrum.suspicion.keys(),
      ...byLine.keys(),
      ...clues.printed,
      clues.crash ?? [],
      clues.declared ?? [],
      clues.loop ?? [],
    ].flat(),
  );
  return new Map(
    [...keys].map((key) => {
      const [best = 0, second = 0] = (byLine.get(key) ?? [])
        .map((each) => worthOf(each) * (0.8 + 0.2 * each.edit.odds))
        .sort((a, b) => b - a);
      return [key, priorOf(key, spectrum, clues) + 2 * best + 0.3 * second];
    }),
  );
}

/** The lines that stand out, the likeliest first. One that ties with a line that finds no room is left out too. */
export function leading(scores: Scores): string[] {
  const ranked = [...scores].sort(([, one], [, other]) => other - one);
  const floor = ranked[MOST_LINES]?.[1] ?? 0;
  return ranked.slice(0, MOST_LINES).flatMap(([key, score]) => (score > floor + TIE ? key : []));
}
