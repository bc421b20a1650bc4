/** What is right in an author's game: their solution, their judge, and the open points between them. */

import { resolve } from 'node:path';
import { Memo } from '../../base/memo.ts';
import { sameOutput, tidyOutput } from '../../base/text.ts';
import type { Choice, Game, Judgement, Reading } from '../../model/game.ts';
import type { Contract } from '../../model/program.ts';
import { everyChoice } from '../../model/readings.ts';
import { firstDifference, shapeOfDifference } from '../comparison/difference.ts';
import { gameFault } from '../fault.ts';
import { SharedRunner } from '../shared-runner.ts';
import { ROOMY, SolutionProgram } from '../solution-program.ts';
import type { Outline } from './outline.ts';
import { HANGS_AFTER, PLAIN_RULE } from './outline.ts';
import type { Call, Host } from './script.ts';
import { callOf } from './script.ts';

type Reference = Pick<Game<string>, 'solve' | 'judge' | 'hasSeveralAnswers' | 'openPoints'>;

/** Judges want a newline at the end of an answer. */
export function ended(answer: string): string {
  return answer === '' || answer.endsWith('\n') ? answer : `${answer}\n`;
}

/** The author's functions are told the value of every reading, pinned or not. */
export function filledIn({ readings }: Outline, choice: Choice): Choice {
  return {
    ...Object.fromEntries(readings.map(({ id, values }) => [id, values[0]?.id as string])),
    ...choice,
  };
}

export function referenceOf(host: Host, folder: string, contract: Contract): Reference {
  const { outline } = host;
  const { solution, readings, hangsAfter: seconds = HANGS_AFTER } = outline;
  const solving = (Input: string, choice: Choice): Call =>
    callOf('the solution', { Input }, [filledIn(outline, choice)], ['solution']);
  const about = (part: 'judge' | 'blame', Input: string, Output: string, expected: string): unknown =>
    host.run('ask', callOf(part, { Input, Output }, [tidyOutput(Output), tidyOutput(expected)]));

  function ruling(input: string, output: string, expected: string): boolean | string {
    if (outline.judge) return about('judge', input, output, expected) as boolean | string;
    return sameOutput(output, expected) || firstDifference(output, expected);
  }

  const answers = new Memo();
  /** The judge needs it at once, so a solution with readings may not be asynchronous. */
  function answerUnder(input: string, choice: Choice): string {
    const key = JSON.stringify(filledIn(outline, choice)) + input;
    return answers.get(key) ?? answers.keep(key, ended(host.run('ask', solving(input, choice)) as string));
  }

  const agree = (input: string, first: string, second: string): boolean =>
    ruling(input, first, second) === true;
  const program =
    solution !== true &&
    new SolutionProgram({
      path: resolve(folder, solution),
      contract,
      agree,
      runner: new SharedRunner({ sandbox: 'off', jobs: 1 }),
      limits: { ...ROOMY, seconds },
      limitName: 'hangsAfter',
    });

  // A case that is aimed at no rule speaks only where no family does.
  const unblamed = {
    rule: PLAIN_RULE,
    byFamily: true,
    weak: true,
    suspects: outline.rules.map(({ id }) => id),
  };

  function judge(input: string, output: string, choice: Choice, solved: string): Judgement {
    const expected = readings.length > 0 ? answerUnder(input, choice) : solved;
    const found = ruling(input, output, expected);
    if (found === true) return { right: true };
    if (!agree(input, expected, expected))
      throw gameFault(host.source, "judge refuses the solution's own answer", {
        Input: input,
        Answer: expected,
      });
    return {
      right: false,
      ...(outline.blame ? { rule: about('blame', input, output, expected) as string } : unblamed),
      title: outline.judge ? undefined : shapeOfDifference(output, expected),
      reason: found || 'This is not a right answer.',
      // The rule may change as the case shrinks: it is read best from the smallest.
      symptom: PLAIN_RULE,
    };
  }

  const choices = everyChoice(readings, {});
  const bearsOn = (input: string, { id, values }: Reading): boolean =>
    choices.some(
      (choice) =>
        !sameOutput(
          answerUnder(input, choice),
          answerUnder(input, { ...choice, [id]: values[0]?.id as string }),
        ),
    );

  return {
    async solve(input, choice) {
      if (readings.length > 0) return answerUnder(input, choice);
      return ended(
        (await (program ? program.answer(input) : host.run('solve', solving(input, {})))) as string,
      );
    },
    judge,
    hasSeveralAnswers: () => outline.judge === true,
    openPoints: (input) => readings.filter((reading) => bearsOn(input, reading)).map(({ id }) => id),
  };
}
