/** The class grouped by what its programs do wrong. */

import { tidyOutput } from '../base/text.ts';
import type { Submission } from '../class/grading/results.ts';
import type { Game } from '../model/game.ts';
import { type Failure, isBreach } from '../model/result.ts';
import { hasSeveralAnswers } from './from-input.ts';

export interface MistakeGroup {
  /** The diagnosis, or else what the programs have in common. */
  readonly sentence: string;
  readonly diagnosed: boolean;
  readonly members: readonly Submission[];
  /** The smallest failure in the group, and whose it is. */
  readonly example: Failure;
  readonly exampleOf: Submission;
}

const WITHOUT_ANSWER: Readonly<Record<string, string>> = {
  'time-limit': 'The program runs out of time.',
  'memory-limit': 'The program runs out of memory.',
  'output-limit': 'The program prints too much.',
  'compile-error': 'This part does not compile.',
};

function wrongness(expected: string, actual: string, isOneOfSeveral: boolean): string {
  if (actual === '') return 'The program prints nothing.';
  if (actual === expected) return 'No single answer is wrong, but the run as a whole is.';
  const bare = (text: string): string => text.toLowerCase().replace(/[\s\p{C}]|\p{P}(?!\d)/gu, '');
  if (bare(actual) === bare(expected)) return 'Only capitals, spacing or punctuation differ.';
  if (isOneOfSeveral) return 'The answer breaks this rule.';
  const [wanted, got] = [expected.split('\n'), actual.split('\n')];
  if (got.length !== wanted.length)
    return `The output has too ${got.length > wanted.length ? 'many' : 'few'} lines.`;
  if (got.toSorted().join('\n') === wanted.toSorted().join('\n'))
    return 'The right lines come in the wrong order.';
  const index = wanted.findIndex((line, at) => line !== got[at]);
  const [right, wrong] = [wanted, got].map((lines) => (lines[index] as string).split(' ')) as [
    string[],
    string[],
  ];
  const changed = right.flatMap((word, at) => (word === wrong[at] ? [] : [at]));
  const [first = 0] = changed;
  if (right.length !== wrong.length || changed.length > 2) return 'A whole line is different.';
  const gap = Number(wrong[first]) - Number(right[first]);
  if (Number.isNaN(gap) || gap === 0) return `Word ${first + 1} of a line is wrong.`;
  return `A number is too ${gap > 0 ? 'large' : 'small'} (word ${first + 1} of its line).`;
}

/** Says what a failure looks like in words that do not depend on its case, so that like ones meet. */
function behaviourOf(
  game: Game,
  { verdict, rule, input, expected, actual, messages, reason }: Failure,
): string {
  if (isBreach({ rule, verdict })) return reason;
  if (verdict === 'wrong-answer')
    return wrongness(tidyOutput(expected), tidyOutput(actual), hasSeveralAnswers(game, input));
  const cause = /\b(?:[A-Z]\w{0,60}(?:Exception|Error)|SIG[A-Z]{3,4})\b/.exec(messages)?.[0];
  return WITHOUT_ANSWER[verdict] ?? (cause ? `The program crashes with ${cause}.` : 'The program crashes.');
}

function keyOf(game: Game, failure: Failure): string {
  const { task, mistake, diagnosis, rule, verdict } = failure;
  if (diagnosis !== null) return JSON.stringify([mistake ?? diagnosis]);
  // A crash or a hang is the same trouble whichever rule its case was aimed at.
  return JSON.stringify([task, verdict === 'wrong-answer' ? rule : verdict, behaviourOf(game, failure)]);
}

/** Largest first. A student is in as many groups as they made mistakes. */
export function groupByMistake(game: Game, submissions: readonly Submission[]): MistakeGroup[] {
  const groups = new Map<string, { members: Set<Submission>; example: Failure; exampleOf: Submission }>();
  for (const submission of submissions) {
    for (const failure of submission.failures) {
      const key = keyOf(game, failure);
      const group = groups.get(key);
      const members = (group?.members ?? new Set<Submission>()).add(submission);
      if (!group || failure.input.length < group.example.input.length) {
        groups.set(key, { members, example: failure, exampleOf: submission });
      }
    }
  }
  return [...groups.values()]
    .map(({ members, example, exampleOf }) => ({
      sentence: example.diagnosis ?? behaviourOf(game, example),
      diagnosed: example.diagnosis !== null,
      members: [...members],
      example,
      exampleOf,
    }))
    .sort((a, b) => b.members.length - a.members.length || Number(b.diagnosed) - Number(a.diagnosed));
}
