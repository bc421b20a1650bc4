/**
 * Decides whether an output is right and, if not, which rule the case turns on. The rule is read from what is
 * on the board, so it is sharpest on a shrunk case, where nothing is left that the failure does not need.
 */

import { resultOf } from '../../engine/insects/solve.ts';
import { asRead } from '../../engine/insects/validate.ts';
import type { Case } from '../../engine/insects/vocabulary.ts';
import { linesOf } from '../../harness/base/text.ts';
import type { Choice, Judgement } from '../../harness/model/game.ts';
import { judgementOf } from '../shared/breach.ts';
import { errorBreach } from './judge/error.ts';
import { movesBreach } from './judge/moves.ts';

export function judge(written: Case, output: string, choice: Choice): Judgement {
  const board = asRead(written, choice);
  const result = resultOf(board, { 'line-errors': choice['line-errors'] ?? 'listed' });
  const lines = linesOf(output);
  return judgementOf(
    result.valid ? movesBreach(board, result.moves, lines) : errorBreach(board, result, lines, choice),
  );
}
