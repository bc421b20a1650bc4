/** Reads one of a teacher's tests, and finds what is wrong with it taken by itself. */
import { readFile } from 'node:fs/promises';
import { GameError, UsageError } from '../../base/errors.ts';
import type { ReadOptions } from '../../base/files.ts';
import { readText } from '../../base/files.ts';
import { readCase } from '../../cases/read-case.ts';
import type { TestFile } from '../../cases/test-files.ts';
import type { Choice, Game } from '../../model/game.ts';
import { choicesOn, unfairPoints, unpinnedPoints } from '../../model/readings.ts';
import type { Candidate } from '../generate/candidate.ts';
import { candidateOf } from '../generate/candidate.ts';

export type Problem =
  | { readonly kind: 'outside-rules' | 'unreadable-answer'; readonly reason: string }
  | {
      readonly kind: 'wrong-answer';
      readonly reason: string;
      readonly expected: string;
      readonly given: string;
      /** Then `expected` is only one of the right answers. */
      readonly severalAnswers: boolean;
    }
  | { readonly kind: 'unfair'; readonly openPoints: readonly string[] }
  | { readonly kind: 'no-answer' | 'untidy' };

export interface Inspected<Case> {
  readonly file: TestFile;
  readonly problems: readonly Problem[];
  /** Absent for a test that no program should be given. */
  readonly test?: Candidate<Case>;
}

function reasonOf(error: unknown): string {
  if (error instanceof UsageError && !(error instanceof GameError)) return error.message;
  throw error;
}

async function answerProblems<Case>(
  game: Game<Case>,
  { instance, expected }: Candidate<Case>,
  answerPath: string | undefined,
  choices: readonly Choice[],
  reading?: ReadOptions,
): Promise<Problem[]> {
  if (answerPath === undefined) return [{ kind: 'no-answer' }];
  let given: string;
  try {
    given = await readText(answerPath, reading);
  } catch (error) {
    return [{ kind: 'unreadable-answer', reason: reasonOf(error) }];
  }
  const judgements = choices.map((choice) => game.judge(instance, given, choice, expected));
  const [first] = judgements;
  if (!first || first.right || judgements.some(({ right }) => right)) return [];
  const severalAnswers = game.hasSeveralAnswers?.(instance) ?? false;
  return [{ kind: 'wrong-answer', reason: first.reason, expected, given, severalAnswers }];
}

export async function inspectTest<Case>(
  game: Game<Case>,
  file: TestFile,
  pins: Choice,
  reading?: ReadOptions,
): Promise<Inspected<Case>> {
  let instance: Case;
  try {
    instance = await readCase(game, file.inputPath, pins, reading);
  } catch (error) {
    return { file, problems: [{ kind: 'outside-rules', reason: reasonOf(error) }] };
  }
  // The solution may have no answer to such a test.
  const refused = await game.screen?.(instance);
  if (refused !== undefined)
    return { file, problems: [{ kind: 'outside-rules', reason: `${file.inputPath}: ${refused}` }] };
  const test = await candidateOf(game, instance, pins, { source: 'given', rule: null, draw: null });
  const forbidden = game.whyNotAllowed?.(instance);
  const openPoints = unfairPoints(game, instance, pins);
  const choices = choicesOn(game, unpinnedPoints(game, instance, pins), pins);
  const problems = await answerProblems(game, test, file.answerPath, choices, reading);
  if (forbidden !== undefined)
    problems.push({ kind: 'outside-rules', reason: `${file.inputPath}: ${forbidden}` });
  else if (!(await readFile(file.inputPath)).equals(Buffer.from(test.input)))
    problems.push({ kind: 'untidy' });
  if (openPoints.length > 0) problems.push({ kind: 'unfair', openPoints });
  return { file, problems, test: forbidden === undefined && openPoints.length === 0 ? test : undefined };
}
