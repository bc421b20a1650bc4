import { sameOutput } from '../../../../harness/base/text.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Program } from '../../../shared/slips.ts';

/** A model fits its own answer, a crash included, and whatever else it could print with other choices. */
export function ownOr<Subject, Model>(
  answer: Program<Subject, Model>['answer'],
  couldPrint: (model: Model, subject: Subject, output: string, choice: Choice) => boolean,
): Program<Subject, Model>['fits'] {
  return (model, subject, output, choice) => {
    if (output !== null && couldPrint(model, subject, output, choice)) return true;
    const own = answer(model, subject, choice);
    return own === null || output === null ? own === output : sameOutput(own, output);
  };
}
