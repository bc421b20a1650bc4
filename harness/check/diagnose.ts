/** Finds the known mistake, or the two together, that predict everything a program did. */

import { sameOutput } from '../base/text.ts';
import { simplestFirst } from '../cases/shrink/order.ts';
import type { Choice, Game, Mistake } from '../model/game.ts';
import { appliesTo } from '../model/parts.ts';
import type { Ruleset } from '../model/readings.ts';
import { failsUnder, outputOf, type Run } from '../model/run.ts';

export interface Hypothesis<Case> {
  readonly parts: readonly Mistake<Case>[];
  /** The parts in one program. */
  readonly whole: Mistake<Case>;
  readonly choice: Choice;
}

type Explanation<Case> = Omit<Hypothesis<Case>, 'choice'>;

/** One of a pair has to explain some failure alone; this many failures are looked at for it. */
const CLUES = 48;

function predictsExactly<Case>(mistake: Mistake<Case>, run: Run<Case>, choice: Choice): boolean {
  const [predicted, actual] = [mistake.answer(run.instance, choice), outputOf(run)];
  return predicted === null || actual === null ? predicted === actual : sameOutput(predicted, actual);
}

function predicts<Case>(mistake: Mistake<Case>, run: Run<Case>, choice: Choice): boolean {
  return mistake.explains?.(run.instance, outputOf(run), choice) ?? predictsExactly(mistake, run, choice);
}

export function fits<Case>({ whole, choice }: Hypothesis<Case>, run: Run<Case>): boolean {
  return predicts(whole, run, choice);
}

function* pairsAround<Case>(
  game: Game<Case>,
  suspects: readonly Mistake<Case>[],
  known: readonly Mistake<Case>[],
): Generator<Explanation<Case>> {
  for (const [index, first] of known.entries()) {
    for (const second of known.slice(index + 1)) {
      if (!suspects.includes(first) && !suspects.includes(second)) continue;
      const whole = game.combine?.(first, second);
      if (whole) yield { parts: [first, second], whole };
    }
  }
}

/** Choices that differ only in other tasks' readings need trying only once. */
function distinctFor<Case>(game: Game<Case>, task: string, ranking: readonly Choice[]): Choice[] {
  const own = game.readings.filter((reading) => appliesTo(reading, task));
  const keys = ranking.map((choice) => own.map(({ id }) => choice[id]).join());
  return ranking.filter((_, index) => keys.indexOf(keys[index] as string) === index);
}

/** All the fewest-part explanations under the best reading that has any, the most exact first. */
export function diagnose<Case>(
  ruleset: Ruleset<Case>,
  task: string,
  runs: readonly Run<Case>[],
  ranking: readonly Choice[],
): Hypothesis<Case>[] {
  const { game } = ruleset;
  const known = game.mistakes.filter((mistake) => appliesTo(mistake, task));
  const best = ranking[0] as Choice;
  const failures = simplestFirst(
    game,
    runs.filter((run) => failsUnder(run, best)),
  );
  const evidence = [...failures, ...runs.filter((run) => !failsUnder(run, best))];
  const stride = Math.ceil((2 * failures.length) / CLUES);
  const clues = failures.filter((_, index) => index < CLUES / 2 || index % stride === 0);

  const fitsAll = (hypothesis: Hypothesis<Case>): boolean => {
    const against = evidence.findIndex((run) => !fits(hypothesis, run));
    // What refutes one explanation tends to refute the next.
    if (against > 0) evidence.unshift(...evidence.splice(against, 1));
    return against < 0;
  };
  const singles = (): Iterable<Explanation<Case>> => known.map((whole) => ({ parts: [whole], whole }));
  const couples = (choice: Choice): Iterable<Explanation<Case>> =>
    game.combine
      ? pairsAround(
          game,
          known.filter((each) => clues.some((run) => predicts(each, run, choice))),
          known,
        )
      : [];

  // Some mistakes allow a crash without predicting one. That is no evidence against a program that never answers.
  const neverAnswers = runs.every((run) => outputOf(run) === null);
  const alwaysCrashing = (choice: Choice): Iterable<Explanation<Case>> =>
    [...singles()].filter(({ whole }) => runs.every((run) => predictsExactly(whole, run, choice)));

  for (const candidates of neverAnswers ? [alwaysCrashing] : [singles, couples]) {
    for (const choice of distinctFor(game, task, ranking)) {
      const found = [...candidates(choice)].map((each) => ({ ...each, choice })).filter(fitsAll);
      if (found.length === 0) continue;
      if (found.length === 1) return found;
      const exactness = new Map(
        found.map((each) => [
          each,
          failures.filter((run) => predictsExactly(each.whole, run, choice)).length,
        ]),
      );
      return found.sort(
        (first, second) => (exactness.get(second) as number) - (exactness.get(first) as number),
      );
    }
  }
  return [];
}
