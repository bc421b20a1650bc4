/** Holds an answer to its task's promise. It never looks at the engine's answer. */

import { InputError } from '../../engine/input-error.ts';
import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Choice, Judgement } from '../../harness/game.ts';
import { readAnswer, readMazes } from './common/answer.ts';
import { methodOf } from './common/method.ts';
import { sampleFault } from './judge/sample.ts';
import { searchFault } from './judge/search.ts';
import type { Fault } from './rules.ts';

function formatFault({ line, message }: InputError): Fault {
  return { rule: 'output-format', reason: `Line ${line} of the output: ${message}.` };
}

export function faultOf(subject: Case, output: string, choice: Choice): Fault | undefined {
  if (subject.task === 'wilson') {
    const mazes = readMazes(subject, output);
    return mazes instanceof InputError ? formatFault(mazes) : sampleFault(subject, mazes);
  }
  const answer = readAnswer(output);
  if (answer instanceof InputError) return formatFault(answer);
  return searchFault(subject, answer, methodOf(subject.task, choice));
}

export function judge(subject: Case, output: string, choice: Choice): Judgement {
  const fault = faultOf(subject, output, choice);
  return fault ? { right: false, rule: fault.rule, reason: fault.reason } : { right: true };
}
