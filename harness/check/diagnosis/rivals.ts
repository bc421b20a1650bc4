import { groupBy } from '../../base/lists.ts';
import type { Choice, Game, Mistake } from '../../model/game.ts';
import type { Climb } from './climb.ts';
import type { Evidence, Weighed } from './evidence.ts';
import { type Hypothesis, hypothesisOf, replacing } from './hypothesis.ts';

/** Every one and every two of them. */
function fewOf<Item>(items: readonly Item[]): Item[][] {
  return items.flatMap((first, index) => [
    [first],
    ...items.slice(index + 1).map((second) => [first, second]),
  ]);
}

/** With one or two mistakes in the place of several against the same rule, which can often be split in other ways. */
function* regrouped<Case>(
  game: Game<Case>,
  known: readonly Mistake<Case>[],
  { parts, choice }: Hypothesis<Case>,
): Generator<Hypothesis<Case> | undefined> {
  for (const [rule, alike] of groupBy(parts, (part) => part.rule)) {
    const groups = [
      ...(alike.length > 2 ? [alike] : []),
      ...fewOf(alike).filter(({ length }) => length === 2),
    ];
    for (const group of groups) {
      const rest = parts.filter((part) => !group.includes(part));
      for (const others of fewOf(known.filter((each) => each.rule === rule && !rest.includes(each))))
        if (!others.every((other) => group.includes(other)))
          yield hypothesisOf(game, [...rest, ...others], choice);
    }
  }
}

/** It, and those that differ in a part or two and fit no worse. Where one of them is better or shorter, its own. */
export function withRivals<Case>(
  evidence: Evidence<Case>,
  climb: Climb<Case>,
  known: readonly Mistake<Case>[],
  weighed: Weighed<Case>,
): Weighed<Case>[] {
  const { game } = evidence;
  const swapped = weighed.parts.flatMap((part) =>
    known.map((other) => replacing(game, weighed, part, other)),
  );
  const rivals = [weighed];
  for (const other of [...swapped, ...regrouped(game, known, weighed)]) {
    const rival = evidence.matching(other, weighed);
    if (!rival) continue;
    const shorter = climb.pruned(rival);
    if (shorter.parts.length < weighed.parts.length || rival.total > weighed.total)
      return withRivals(evidence, climb, known, shorter);
    if (!rivals.some(({ whole }) => whole?.id === rival.whole?.id)) rivals.push(rival);
  }
  return rivals;
}

/** Of the readings that fit alike, a program is credited with the first, and so with the rivals that need no later one. */
export function underEarliest<Case>(
  evidence: Evidence<Case>,
  rivals: Weighed<Case>[],
  choices: readonly Choice[],
): Weighed<Case>[] {
  for (const choice of rivals.length > 0 ? choices : []) {
    const fitting = rivals.flatMap((rival) =>
      rival.choice === choice
        ? rival
        : (evidence.matching(hypothesisOf(evidence.game, rival.parts, choice), rival) ?? []),
    );
    if (fitting.length > 0) return fitting;
  }
  return rivals;
}
