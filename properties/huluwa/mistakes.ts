/** The known mistakes, each a slip in one decision of the model. */
import type { Case } from '../../engine/huluwa/vocabulary.ts';
import type { Mistake } from '../../harness/game.ts';
import { sameOutput } from '../../harness/text.ts';
import { catalogueFrom } from '../shared/slips.ts';
import { logIn } from './common/answer.ts';
import { chanceSlips } from './mistakes/chances.ts';
import { meetingSlips } from './mistakes/meeting.ts';
import { couldWrite, predict } from './mistakes/models/log.ts';
import { type Model, RIGHT, type Slip } from './mistakes/models/steps.ts';
import { placingSlips } from './mistakes/placing.ts';
import { reportingSlips } from './mistakes/reporting.ts';

const SLIPS = [...placingSlips, ...meetingSlips, ...reportingSlips, ...chanceSlips];

function explains(model: Model, subject: Case, output: string | null): boolean {
  if (output === null) return false;
  if (subject.task === 'replay') return sameOutput(predict(model, subject), output);
  const written = logIn(output);
  return written !== undefined && couldWrite(model, subject.log, written);
}

function modelOf(slips: readonly Slip[], task: string): Model {
  let model = RIGHT;
  for (const slip of slips)
    if (slip.tasks?.includes(task) ?? true) model = { ...model, ...slip.change(model) };
  return model;
}

function behaviourOf(slips: readonly Slip[]): Omit<Mistake<Case>, 'id' | 'rule' | 'sentence'> {
  const models = { replay: modelOf(slips, 'replay'), battle: modelOf(slips, 'battle') };
  const first = slips[0] as Slip;
  return {
    tasks: slips.length === 1 ? first.tasks : undefined,
    onlyInRuns: first.rule === 'death-chances',
    answer: (subject) => predict(models[subject.task], subject),
    explains: (subject, output) => explains(models[subject.task], subject, output),
  };
}

const catalogue = catalogueFrom(SLIPS, behaviourOf);

export const mistakes: readonly Mistake<Case>[] = catalogue.mistakes;

export function combine(first: Mistake<Case>, second: Mistake<Case>): Mistake<Case> | undefined {
  // Wrong chances fit every legal log, so beside another mistake they would be named without evidence.
  if ([first, second].some(({ rule }) => rule === 'death-chances')) return undefined;
  return catalogue.combine(first, second);
}
