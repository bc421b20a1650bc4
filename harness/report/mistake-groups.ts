/** The class grouped by what its programs do wrong. */

import type { Submission } from '../class/grading/results.ts';
import type { Game } from '../model/game.ts';
import type { Failure } from '../model/result.ts';
import { headingOf, isError } from './wording.ts';

export interface MistakeGroup {
  /** The diagnosis, or else what the programs have in common. */
  readonly sentence: string;
  readonly diagnosed: boolean;
  readonly members: readonly Submission[];
  /** The smallest failure in the group, and whose it is. Programs that do not compile have none. */
  readonly example: Failure | undefined;
  readonly exampleOf: Submission;
}

const UNCOMPILED = 'The program does not compile.';

/** An error is the same trouble in every task, and a known mistake is one under any error. */
function keyOf(game: Game, failure: Failure): string {
  const { mistake, diagnosis, rule } = failure;
  if (diagnosis !== null) return JSON.stringify([mistake ?? diagnosis]);
  return JSON.stringify([isError(failure) ? null : rule, headingOf(game, failure)]);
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
  const all: MistakeGroup[] = [...groups.values()].map(({ members, example, exampleOf }) => ({
    sentence: example.diagnosis ?? headingOf(game, example),
    diagnosed: example.diagnosis !== null,
    members: [...members],
    example,
    exampleOf,
  }));
  const members = submissions.filter(
    ({ verdict, failures }) => verdict === 'compile-error' && failures.length === 0,
  );
  if (members[0])
    all.push({ sentence: UNCOMPILED, diagnosed: false, members, example: undefined, exampleOf: members[0] });
  return all.sort((a, b) => b.members.length - a.members.length || Number(b.diagnosed) - Number(a.diagnosed));
}
