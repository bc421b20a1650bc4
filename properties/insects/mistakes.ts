/** The known mistakes, each a slip in one step of the model. */
import { asRead, firstFaultyLine } from '../../engine/insects/validate.ts';
import type { Case } from '../../engine/insects/vocabulary.ts';
import type { Choice, Mistake } from '../../harness/game.ts';
import { sameOutput } from '../../harness/text.ts';
import { linesOf } from '../shared/answer.ts';
import { type Catalogue, catalogueFrom } from '../shared/slips.ts';
import { checkingSlips } from './mistakes/checking.ts';
import { choosingSlips } from './mistakes/choosing.ts';
import { meetingSlips } from './mistakes/meeting.ts';
import { predict } from './mistakes/models/play.ts';
import { type Model, RIGHT, type Slip } from './mistakes/models/steps.ts';
import { movementSlips } from './mistakes/movement.ts';
import { reportingSlips } from './mistakes/reporting.ts';

const SLIPS = [...movementSlips, ...choosingSlips, ...meetingSlips, ...checkingSlips, ...reportingSlips];

function explains(model: Model, board: Case, output: string | null, choice: Choice): boolean {
  const { outputs, faultyLines, openings } = predict(model, board, choice);
  if (output === null ? outputs.length === 0 : outputs.some((each) => sameOutput(each, output))) return true;
  // No rule says how a board is played once a fault has slipped through, so any moves fit, and so does a crash.
  const [opening, ...rest] = linesOf(output ?? '');
  if (openings?.length) return output === null || (openings.includes(opening as string) && rest.length > 0);
  const missed = firstFaultyLine(asRead(board, choice));
  if (!missed || faultyLines.includes(missed.line)) return false;
  return output === null || linesOf(output).every((line) => / \d+$/.test(line));
}

function behaviourOf(slips: readonly Slip[]): Pick<Mistake<Case>, 'answer' | 'explains'> {
  let model = RIGHT;
  for (const slip of slips) model = { ...model, ...slip.change(model) };
  return {
    answer: (board, choice) => predict(model, board, choice).outputs[0] ?? null,
    explains: (board, output, choice) => explains(model, board, output, choice),
  };
}

export const { mistakes, combine }: Catalogue<Case> = catalogueFrom(SLIPS, behaviourOf);
