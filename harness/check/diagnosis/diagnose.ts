/** Finds the known mistakes that a program makes, whether or not it makes others beside them. */

import { sum } from '../../base/lists.ts';
import type { Choice, Game } from '../../model/game.ts';
import { appliesTo } from '../../model/parts.ts';
import type { Ruleset } from '../../model/readings.ts';
import { outputOf, type Run } from '../../model/run.ts';
import { Climb } from './climb.ts';
import { Evidence, type Weighed } from './evidence.ts';
import { FIT, type Hypothesis, hypothesisOf, predictsExactly } from './hypothesis.ts';

import { proven } from './proof.ts';
import { underEarliest, withRivals } from './rivals.ts';

/** Each leaves out one part of an explanation that fell short. */
const RESTARTS = 3;

/** Choices that differ only in other tasks' readings need trying only once. */
function distinctFor<Case>(game: Game<Case>, task: string, ranking: readonly Choice[]): Choice[] {
  const own = game.readings.filter((reading) => appliesTo(reading, task));
  const keys = ranking.map((choice) => own.map(({ id }) => choice[id]).join());
  return ranking.filter((_, index) => keys.indexOf(keys[index] as string) === index);
}

/** The explanations that fit equally well, the most exact first, and then the earliest in the game's list. */
export function diagnose<Case>(
  { game, choices: accepted }: Ruleset<Case>,
  task: string,
  runs: readonly Run<Case>[],
  ranking: readonly Choice[],
): Hypothesis<Case>[] {
  const known = game.mistakes.filter((mistake) => appliesTo(mistake, task));
  if (known.length === 0) return [];
  const choices = distinctFor(game, task, ranking);
  const inOrder = distinctFor(game, task, accepted);
  const evidence = new Evidence(game, runs);
  // Some mistakes allow a crash without predicting one. That is no evidence against a program that never answers.
  const neverAnswers = runs.every((run) => outputOf(run) === null);

  function single(choice: Choice): Weighed<Case>[] {
    return known
      .map((mistake) => hypothesisOf(game, [mistake], choice) as Hypothesis<Case>)
      .filter((each) => !neverAnswers || runs.every((run) => predictsExactly(each, run)))
      .flatMap((each) => evidence.weighAgainst(each, () => FIT.whole, 0) ?? []);
  }

  function several(): Weighed<Case>[] {
    const climb = new Climb(evidence, known, choices);
    let best = proven(evidence, climb.from(choices[0] as Choice));
    // A mistake that explains much at first can stand in the way of two that explain all.
    const restarts = [
      ...best.parts.slice(0, RESTARTS).map(
        (part) => () =>
          new Climb(
            evidence,
            known.filter((each) => each !== part),
            choices,
          ).from(best.choice),
      ),
      // So can a reading, which a mistake makes look like the program's.
      ...distinctFor(game, task, [...choices.slice(0, 1), ...inOrder.slice(0, 1)])
        .slice(1)
        .map((choice) => () => climb.from(choice)),
    ];
    for (const restart of restarts) {
      if (evidence.unexplained(best).length === 0) break;
      const weighed = proven(evidence, restart());
      if (weighed.total > best.total) best = weighed;
    }
    return withRivals(evidence, climb, known, best).filter(({ parts }) => parts.length > 0);
  }

  let rivals: Weighed<Case>[] = [];
  for (const choice of choices) if (rivals.length === 0) rivals = single(choice);
  if (rivals.length === 0 && !neverAnswers) rivals = several();
  rivals = underEarliest(evidence, rivals, inOrder);
  if (rivals.length < 2) return rivals;
  const place = ({ parts }: Hypothesis<Case>): number => sum(parts.map((part) => known.indexOf(part)));
  return rivals
    .map((rival) => ({ rival, exactness: evidence.exactness(rival) }))
    .sort((one, other) => other.exactness - one.exactness || place(one.rival) - place(other.rival))
    .map(({ rival }) => rival);
}
