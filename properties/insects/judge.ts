/** Decides of each rule whether an output keeps it, breaks it, or does not show it. */

import { resultOf } from '../../engine/insects/solve.ts';
import { asRead } from '../../engine/insects/validate.ts';
import type { Case } from '../../engine/insects/vocabulary.ts';
import { linesOf } from '../../harness/base/text.ts';
import type { Choice } from '../../harness/model/game.ts';
import { type Judge, judgeBy, type Review } from '../shared/breach.ts';
import { reviewError } from './judge/error.ts';
import { reviewMoves } from './judge/moves.ts';
import type { RuleId } from './rules.ts';

function review(written: Case, output: string, choice: Choice): Review<RuleId> {
  const board = asRead(written, choice);
  const result = resultOf(board, { 'line-errors': choice['line-errors'] ?? 'listed' });
  const lines = linesOf(output);
  return result.valid ? reviewMoves(board, result.moves, lines) : reviewError(board, result, lines, choice);
}

export const { judge, kept }: Judge<Case> = judgeBy(review);
