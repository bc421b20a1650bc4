/** Finds the known mistake, or the two together, that predict everything a program did. */

import { sameOutput } from '../base/text.ts';
import { simplestFirst } from '../cases/shrink/order.ts';
import type { Choice, Game, Mistake } from '../model/game.ts';
import { appliesTo } from '../model/parts.ts';
import type { Ruleset } from '../model/readings.ts';
import { failsUnder, type Observation, outputOf } from './observation.ts';

export interface Hypothesis<Case> {
  readonly parts: readonly Mistake<Case>[];
  /** The parts in one program. */
  readonly whole: Mistake<Case>;
  /** A position among the ruleset's choices. */
  readonly choice: number;
}

type Explanation<Case> = Omit<Hypothesis<Case>, 'choice'>;

/** One of a pair has to explain some failure alone; this many failures are looked at for it. */
const CLUES = 48;

function predictsExactly<Case>(mistake: Mistake<Case>, seen: Observation<Case>, choice: Choice): boolean {
  const [predicted, actual] = [mistake.answer(seen.subject, choice), outputOf(seen)];
  return predicted === null || actual === null ? predicted === actual : sameOutput(predicted, actual);
}

function predicts<Case>(mistake: Mistake<Case>, seen: Observation<Case>, choice: Choice): boolean {
  return mistake.explains?.(seen.subject, outputOf(seen), choice) ?? predictsExactly(mistake, seen, choice);
}

export function fits<Case>(
  ruleset: Ruleset<Case>,
  { whole, choice }: Hypothesis<Case>,
  seen: Observation<Case>,
): boolean {
  return predicts(whole, seen, ruleset.choices[choice] as Choice);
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
function distinctFor<Case>(
  { game, choices }: Ruleset<Case>,
  task: string,
  ranking: readonly number[],
): number[] {
  const own = game.readings.filter((reading) => appliesTo(reading, task));
  const keys = ranking.map((choice) => own.map(({ id }) => choices[choice]?.[id]).join());
  return ranking.filter((_, index) => keys.indexOf(keys[index] as string) === index);
}

/** All the fewest-part explanations under the best reading that has any, the most exact first. */
export function diagnose<Case>(
  ruleset: Ruleset<Case>,
  task: string,
  observations: readonly Observation<Case>[],
  ranking: readonly number[],
): Hypothesis<Case>[] {
  const { game } = ruleset;
  const known = game.mistakes.filter((mistake) => appliesTo(mistake, task));
  const best = ranking[0] as number;
  const failures = simplestFirst(
    game,
    observations.filter((seen) => failsUnder(seen, best)),
  );
  const evidence = [...failures, ...observations.filter((seen) => !failsUnder(seen, best))];
  const stride = Math.ceil((2 * failures.length) / CLUES);
  const clues = failures.filter((_, index) => index < CLUES / 2 || index % stride === 0);

  const fitsAll = (hypothesis: Hypothesis<Case>): boolean => {
    const against = evidence.findIndex((seen) => !fits(ruleset, hypothesis, seen));
    // What refutes one explanation tends to refute the next.
    if (against > 0) evidence.unshift(...evidence.splice(against, 1));
    return against < 0;
  };
  const singles = (): Iterable<Explanation<Case>> => known.map((whole) => ({ parts: [whole], whole }));
  const couples = (choice: Choice): Iterable<Explanation<Case>> =>
    game.combine
      ? pairsAround(
          game,
          known.filter((each) => clues.some((seen) => predicts(each, seen, choice))),
          known,
        )
      : [];

  // Some mistakes allow a crash without predicting one. That is no evidence against a program that never answers.
  const neverAnswers = observations.every((seen) => outputOf(seen) === null);
  const alwaysCrashing = (choice: Choice): Iterable<Explanation<Case>> =>
    [...singles()].filter(({ whole }) => observations.every((seen) => predictsExactly(whole, seen, choice)));

  for (const candidates of neverAnswers ? [alwaysCrashing] : [singles, couples]) {
    for (const choice of distinctFor(ruleset, task, ranking)) {
      const readings = ruleset.choices[choice] as Choice;
      const found = [...candidates(readings)].map((each) => ({ ...each, choice })).filter(fitsAll);
      if (found.length === 0) continue;
      if (found.length === 1) return found;
      const exactness = new Map(
        found.map((each) => [
          each,
          failures.filter((seen) => predictsExactly(each.whole, seen, readings)).length,
        ]),
      );
      return found.sort(
        (first, second) => (exactness.get(second) as number) - (exactness.get(first) as number),
      );
    }
  }
  return [];
}
