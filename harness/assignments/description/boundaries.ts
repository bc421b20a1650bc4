/** The boundaries of a described assignment, which all follow from the format of its input. */
import { surveyOf } from '../../formats/boundaries/boundary.ts';
import { boundsIn } from '../../formats/boundaries/bounds.ts';
import { errorsIn } from '../../formats/boundaries/errors.ts';
import { inputsAt } from '../../formats/boundaries/inputs.ts';
import { edited } from '../../formats/edit.ts';
import type { Format } from '../../formats/format.ts';
import { InputError, parseInput, tryInput } from '../../formats/parse.ts';
import type { Boundaries } from '../../model/game.ts';

export function boundariesOf(format: Format, task: string): Boundaries<string> {
  const all = [
    ...new Map([...boundsIn(format), ...errorsIn(format)].map((each) => [each.sentence, each])).values(),
  ];
  return {
    all: () => all.map(({ kind, sentence }) => ({ kind, task, sentence })),
    reachedBy(text) {
      // The assignment's own tests need not fit.
      const input = tryInput(format, text);
      if (input instanceof InputError) return [];
      const survey = surveyOf(input);
      return all.filter(({ find }) => find(survey)).map(({ sentence }) => sentence);
    },
    cases: (seed) => inputsAt(format, all, seed),
    stepFrom(text, sentence) {
      const input = parseInput(format, text);
      const edit = all.find((each) => each.sentence === sentence)?.find(surveyOf(input));
      return edit && edited(input, edit);
    },
  };
}
