/** What is right in an author's game: their solution, their judge, and the open points between them. */

import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { sameOutput, tidyOutput } from '../base/text.ts';
import type { Choice, Game, Judgement, Reading, Rule } from '../model/game.ts';
import { everyChoice } from '../model/readings.ts';
import { type Author, oneOf, TEXT, type Wanted } from './author.ts';
import type { Solution } from './definition.ts';
import { PLAIN_RULE } from './families.ts';
import { Memo } from './memo.ts';
import { SolutionProgram } from './solution-program.ts';

type Reference = Pick<Game<string>, 'solve' | 'judge' | 'hasSeveralAnswers' | 'openPoints'>;

const RULING: Wanted<boolean | string> = {
  name: 'true, false or a sentence',
  fits: (value) => typeof value === 'boolean' || typeof value === 'string',
};

function firstDifference(output: string, expected: string): string {
  if (tidyOutput(output) === '') return 'The program printed nothing.';
  const [given, wanted] = [output, expected].map((text) => tidyOutput(text).split('\n')) as [
    string[],
    string[],
  ];
  const at = wanted.findIndex((line, index) => line !== given[index]);
  return at < 0
    ? 'The output goes on after the answer.'
    : `Line ${at + 1} of the output is not the expected one.`;
}

/** Judges want a newline at the end of an answer. */
export function ended(answer: string): string {
  return answer === '' || answer.endsWith('\n') ? answer : `${answer}\n`;
}

/** The author's functions are told the value of every reading, pinned or not. */
export function filledIn({ definition }: Author, choice: Choice): Choice {
  const own = (definition.readings ?? []).map(({ id, values }) => [id, values[0]?.id]);
  return { ...Object.fromEntries(own), ...choice };
}

export function referenceOf(author: Author, rules: readonly Rule[], folder: string): Reference {
  const { guard, definition } = author;
  const { solution, judge: ownJudge, blame, readings = [], contract = {} } = definition;
  const call = (subject: unknown, choice: Choice): unknown =>
    (solution as Solution<unknown>)(subject, filledIn(author, choice));

  function ruling(input: string, output: string, expected: string): boolean | string {
    if (!ownJudge) return sameOutput(output, expected) || firstDifference(output, expected);
    return author.ask('judge', RULING, { Input: input, Output: output }, (subject) =>
      ownJudge(subject, tidyOutput(output), tidyOutput(expected)),
    );
  }

  const underReadings = new Memo();
  function answerUnder(input: string, choice: Choice): string {
    const key = JSON.stringify(filledIn(author, choice)) + input;
    const wanted = { ...TEXT, name: 'a string, and at once where there are readings' };
    return (
      underReadings.get(key) ??
      underReadings.keep(
        key,
        ended(author.ask('the solution', wanted, { Input: input }, (each) => call(each, choice))),
      )
    );
  }

  // One at a time, so that a promise that never settles is charged to its own case.
  const inTurn = pLimit(1);
  function byFunction(input: string): Promise<string> {
    const evidence = { Input: input };
    return inTurn(async () => {
      await setImmediate();
      const started = guard.call('the solution', evidence, () => call(author.subject(input), {}));
      const value = await guard.settle('the solution', evidence, started);
      if (TEXT.fits(value)) return ended(value);
      throw guard.misfit('the solution', evidence, value, TEXT.name);
    });
  }

  const agree = (input: string, first: string, second: string): boolean =>
    ruling(input, first, second) === true;
  const program =
    typeof solution === 'string' &&
    new SolutionProgram({ path: resolve(folder, solution), contract, guard, agree });

  function judge(input: string, output: string, choice: Choice, solved: string): Judgement {
    const expected = readings.length > 0 ? answerUnder(input, choice) : solved;
    const found = ruling(input, output, expected);
    if (found === true) return { right: true };
    if (!agree(input, expected, expected))
      throw guard.fault("judge refuses the solution's own answer", { Input: input, Answer: expected });
    const rule = blame
      ? author.ask('blame', oneOf(rules), { Input: input, Output: output }, (subject) =>
          blame(subject, tidyOutput(output), tidyOutput(expected)),
        )
      : PLAIN_RULE;
    // The rule may change as the case shrinks: it is read best from the smallest.
    return { right: false, rule, reason: found || 'This is not a right answer.', symptom: PLAIN_RULE };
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
      if (program) return ended(await program.answer(input));
      return readings.length > 0 ? answerUnder(input, choice) : byFunction(input);
    },
    judge,
    hasSeveralAnswers: () => ownJudge !== undefined,
    openPoints: (input) => readings.filter((reading) => bearsOn(input, reading)).map(({ id }) => id),
  };
}
