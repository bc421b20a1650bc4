import { sameOutput } from '../../../../harness/base/text.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Program } from '../../../shared/mutants.ts';

/** A model fits its own answer, a crash included, and whatever else it could print with other choices. */
export function ownOr<Case, Model>(
  answer: Program<Case, Model>['answer'],
  couldPrint: (model: Model, instance: Case, output: string, choice: Choice) => boolean,
): Program<Case, Model>['fits'] {
  return (model, instance, output, choice) => {
    if (output !== null && couldPrint(model, instance, output, choice)) return true;
    const own = answer(model, instance, choice);
    return own === null || output === null ? own === output : sameOutput(own, output);
  };
}
