/** How fairly `check` scores and explains programs with known mistakes, with its list and without. */
import { Random } from '../../engine/random.ts';
import { sum } from '../../harness/base/lists.ts';
import type { Game, Mistake } from '../../harness/model/game.ts';
import type { CheckResult } from '../../harness/model/result.ts';
import type { Figure } from './figure.ts';
import { type Answer, Examination } from './scores/examination.ts';
import { ownFailures, programWith, showing } from './scores/programs.ts';

const TARGET = 90;
const TOLERANCE = 10;
const SET_SIZES = { least: 2, most: 5 };
const MOST_NAMED = 20;

const points = (share: number): number => Math.round(100 * share);
const lost = ({ rules }: CheckResult): string[] => rules.flatMap(({ id, earned }) => (earned < 1 ? id : []));

function figure(name: string, total: number, misses: readonly string[], atLeast?: number): Figure {
  const more = misses.length > MOST_NAMED ? ['and more'] : [];
  const missed = misses.length > 0 ? `; not ${[...misses.slice(0, MOST_NAMED), ...more].join('; ')}` : '';
  return {
    name,
    value: (100 * (total - misses.length)) / total,
    atLeast,
    detail: `${total - misses.length} of ${total}${missed}`,
  };
}

function smallMistakes(game: Game): Mistake<unknown>[] {
  return game.mistakes.filter(({ sweeping }) => !sweeping);
}

export async function benchHiddenList(game: Game): Promise<Figure[]> {
  const chosen = smallMistakes(game);
  const examination = await Examination.of(game);
  const misses: string[] = [];
  for (const mistake of chosen) {
    const answer = programWith(game, [mistake]) as Answer;
    const [known, hidden] = [await examination.check(answer), await examination.check(answer, 'hidden')];
    const charged = lost(hidden);
    const isNear = Math.abs(known.score - hidden.score) <= TOLERANCE / 100;
    if (!isNear || !charged.includes(mistake.rule) || charged.length > 2)
      misses.push(
        `${mistake.id} (${points(known.score)} and ${points(hidden.score)}: ${charged.join(' ') || 'no rule'})`,
      );
  }
  return [
    figure(
      '% that score alike with the list hidden, and lose their rule and at most one more',
      chosen.length,
      misses,
      TARGET,
    ),
  ];
}

/** Mistakes that exclude each other cannot be in one program, so such a set is drawn again. */
function* drawSets(game: Game): Generator<Mistake<unknown>[]> {
  const random = new Random(1);
  for (;;) {
    const size = SET_SIZES.least + random.below(SET_SIZES.most - SET_SIZES.least + 1);
    let set: Mistake<unknown>[] = [];
    while (set.length < size) {
      const larger = [...new Set([...set, random.pick(smallMistakes(game))])];
      set = programWith(game, larger) ? larger : [];
    }
    yield set;
  }
}

export async function benchSets(game: Game, count: number, list?: 'hidden'): Promise<Figure[]> {
  const examination = await Examination.of(game);
  const total = sum(game.rules.map(({ weight }) => weight));
  const [unfair, unshown, misnamed]: [string[], string[], string[]] = [[], [], []];
  const sets = drawSets(game);
  for (let left = count; left > 0; left--) {
    const set = sets.next().value as Mistake<unknown>[];
    const result = await examination.check(programWith(game, set) as Answer, list);
    const name = set.map(({ id }) => id).join('+');
    const shown = showing(game, set, examination.cases);
    const weight = sum(
      game.rules.flatMap(({ id, weight }) => (shown.some(({ rule }) => rule === id) ? weight : [])),
    );
    if (Math.abs(1 - result.score - weight / total) > TOLERANCE / 100)
      unfair.push(`${name} (${points(1 - result.score)} for ${points(weight / total)})`);
    if (ownFailures(game, set, shown, result.failures) < shown.length) unshown.push(name);
    const strangers = result.failures.flatMap(({ mistake }) =>
      mistake && !set.some(({ id }) => id === mistake) ? mistake : [],
    );
    if (strangers.length > 0) misnamed.push(`${name} (${[...new Set(strangers)].join(' ')})`);
  }
  const target = list ? undefined : TARGET;
  return [
    figure('% of sets that lose the weight of their rules', count, unfair, target),
    figure('% of sets in which each mistake that shows has its own failure', count, unshown, target),
    ...(list ? [] : [figure('% of sets with no diagnosis from outside the set', count, misnamed, 100)]),
  ];
}
