/** The optional parts of a definition, as the harness takes them. */
import { resolve } from 'node:path';
import { tidyOutput } from '../base/text.ts';
import type { Game, Invariant, Mistake, ProblemKit, Task } from '../model/game.ts';
import type { Drawing } from '../model/scene.ts';
import { type Author, oneOf, TEXT, type Wanted } from './author.ts';
import type { Definition } from './definition.ts';
import { ended, filledIn } from './reference.ts';
import { drawingSchema, firstIssue } from './shape.ts';

const BOOLEAN: Wanted<boolean> = { name: 'true or false', fits: (value) => typeof value === 'boolean' };
const OUTPUT: Wanted<string | null> = {
  name: 'a string, or null for a crash',
  fits: (value) => value === null || TEXT.fits(value),
};
const REASON: Wanted<string | undefined> = {
  name: 'a sentence, or undefined',
  fits: (value) => value === undefined || TEXT.fits(value),
};
const NAMES: Wanted<string[]> = {
  name: 'a list of strings',
  fits: (value): value is string[] => Array.isArray(value) && value.every(TEXT.fits),
};

export function mistakesOf(author: Author): Mistake<string>[] {
  return (author.definition.mistakes ?? []).map(({ answer, ...mistake }) => ({
    ...mistake,
    answer(Input, choice) {
      const output = author.ask(`the mistake ${mistake.id}`, OUTPUT, { Input }, (subject) =>
        answer(subject, filledIn(author, choice)),
      );
      return output === null ? null : ended(output);
    },
  }));
}

export function invariantsOf(author: Author): Invariant<string>[] {
  return (author.definition.invariants ?? []).map(({ variant, holds, ...law }) => ({
    ...law,
    async check(Input, solve) {
      const part = `the invariant ${law.id}`;
      const varied = variant && author.guard.call(part, { Input }, () => variant(author.subject(Input)));
      const other = variant && author.made(part, varied);
      const [answer, second = answer] = await Promise.all([solve(Input), other && solve(other)]);
      const held = author.ask(part, BOOLEAN, { Input, Answer: answer }, (subject) =>
        holds(subject, tidyOutput(answer), tidyOutput(second)),
      );
      if (held) return undefined;
      return other
        ? `${law.sentence}\nThe variant:\n${other}Its answer:\n${tidyOutput(second)}`
        : law.sentence;
    },
  }));
}

function* casesFrom(
  author: Author,
  part: string,
  Input: string,
  make: () => Iterable<unknown>,
): Generator<string> {
  for (const each of author.guard.each(part, { Input }, make)) yield author.made(part, each);
}

function drawing(author: Author, Input: string, output: string | undefined): Drawing {
  const { guard, definition } = author;
  const evidence = { Input, Output: output ?? '' };
  const drawn = guard.call('draw', evidence, () => definition.draw?.(author.subject(Input), output));
  const parsed = drawingSchema.safeParse(drawn);
  if (parsed.success) return parsed.data;
  throw guard.fault(`draw gave a drawing of the wrong shape: ${firstIssue(parsed.error)}`, evidence);
}

type Functions = 'taskOf' | 'whyNotAllowed' | 'oracle' | 'situations' | 'exhaustive' | 'shrinkSteps' | 'draw';

export function functionsOf(author: Author, tasks: readonly Task[]): Pick<Game<string>, Functions> {
  const { taskOf, whyNotAllowed, oracle, situations, exhaustive, shrink, draw } = author.definition;
  const smaller = (input: string): Iterable<string> =>
    casesFrom(author, 'shrink', input, () => shrink?.(author.subject(input)) as Iterable<unknown>);
  return {
    taskOf: taskOf && ((Input) => author.ask('taskOf', oneOf(tasks), { Input }, taskOf)),
    whyNotAllowed:
      whyNotAllowed && ((Input) => author.ask('whyNotAllowed', REASON, { Input }, whyNotAllowed)),
    oracle:
      oracle &&
      ((Input, choice) =>
        ended(author.ask('oracle', TEXT, { Input }, () => oracle(Input, filledIn(author, choice))))),
    situations: situations && ((Input) => author.ask('situations', NAMES, { Input }, situations)),
    exhaustive: exhaustive && (() => casesFrom(author, 'exhaustive', '', exhaustive)),
    shrinkSteps: shrink ? [{ id: 'shrink', smaller }] : [],
    draw: draw && ((input, _choice, output) => drawing(author, input, output)),
  };
}

/** A solution that is a program is an accepted one, unless the definition lists others. */
export function problemOf(
  { problem = {}, solution, contract = {} }: Definition<unknown>,
  folder: string,
): ProblemKit {
  const full = (path: string): string => resolve(folder, path);
  const usesStreams = contract.inputFile === undefined && contract.outputFile === undefined;
  const { statement, inputValidator, outputValidator, wrong = [] } = problem;
  const accepted = problem.accepted ?? (typeof solution === 'string' && usesStreams ? [solution] : []);
  return {
    statement: statement && full(statement),
    inputValidator: inputValidator && full(inputValidator),
    outputValidator: outputValidator && full(outputValidator),
    accepted: accepted.map(full),
    wrong: wrong.map(full),
  };
}
