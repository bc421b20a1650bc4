/** The law of faulty files. */

import { firstFaultyLine, HEADER } from '../../../engine/insects/validate.ts';
import type { Case } from '../../../engine/insects/vocabulary.ts';
import type { Invariant, Solver } from '../../../harness/game.ts';
import { sameOutput } from '../../../harness/text.ts';
import { linesOf } from '../../shared/answer.ts';
import { faultNamed } from '../common/answer.ts';
import { changed } from '../common/boards.ts';

export const validationOrder: Invariant<Case> = {
  id: 'validation-order',
  rule: 'validation-order',
  sentence: 'A faulty file gets one message, and nothing after its first faulty line changes it.',
  async check(board: Case, solve: Solver<Case>): Promise<string | undefined> {
    const faulty = firstFaultyLine(board);
    if (!faulty) return undefined;
    const answer = await solve(board);
    const lines = linesOf(answer);
    if (lines.length !== 1 || !faultNamed(lines[0])) return 'The answer is not exactly one error message.';
    const next = Math.max(0, faulty.line - HEADER.length);
    const last = board.insects.length + board.foods.length - 1;
    const spoiled = [next, last]
      .filter((index) => index >= next)
      .flatMap((index) => [changed(board, index, { row: 0 }), changed(board, index, { colour: 'Pink' })]);
    const answers = await Promise.all(spoiled.map(solve));
    return answers.every((each) => sameOutput(each, answer))
      ? undefined
      : 'A later fault changed the message.';
  },
};
