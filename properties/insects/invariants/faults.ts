/** The law of faulty files. */

import { type FaultyLine, firstFaultyLine, HEADER } from '../../../engine/insects/validate.ts';
import type { Case } from '../../../engine/insects/vocabulary.ts';
import { linesOf, sameOutput } from '../../../harness/base/text.ts';
import type { Invariant, Solver } from '../../../harness/model/game.ts';
import { lawsOver } from '../../shared/laws.ts';
import { faultNamed } from '../common/answer.ts';
import { changed } from '../common/boards.ts';
import type { RuleId } from '../rules.ts';

const law = lawsOver<Case, RuleId, [Case, FaultyLine, Solver<Case>]>((board, solve) => {
  const faulty = firstFaultyLine(board);
  return faulty && [board, faulty, solve];
});

export const faultInvariants: readonly Invariant<Case>[] = [
  law(
    'validation-order',
    'validation-order',
    'A faulty file gets one message, and nothing after its first faulty line changes it.',
    async (board, { line }, solve) => {
      const answer = await solve(board);
      const lines = linesOf(answer);
      if (lines.length !== 1 || !faultNamed(lines[0])) return 'The answer is not exactly one error message.';
      const next = Math.max(0, line - HEADER.length);
      const last = board.insects.length + board.foods.length - 1;
      const spoiled = [next, last]
        .filter((index) => index >= next)
        .flatMap((index) => [changed(board, index, { row: 0 }), changed(board, index, { colour: 'Pink' })]);
      const answers = await Promise.all(spoiled.map(solve));
      return answers.every((each) => sameOutput(each, answer)) || 'A later fault changed the message.';
    },
  ),
];
