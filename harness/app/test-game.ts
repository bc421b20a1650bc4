/** A game's corpus and properties as tests in the user's own suite, against their own function. */

import pLimit from 'p-limit';
import { type Engine, functionProgram } from '../assignments/function-program.ts';
import { closeSolutions } from '../assignments/solution-program.ts';
import type { CorpusEntry } from '../cases/corpus/store.ts';
import { inputsOf } from '../cases/corpus/store.ts';
import { streamSuite, suiteRequest } from '../cases/suite.ts';
import { checkProgram } from '../check/check.ts';
import type { Game, Invariant } from '../model/game.ts';
import { chosenTasks, taskOf } from '../model/parts.ts';
import type { Outcome, Program } from '../model/program.ts';
import { rulesetFor, whyUnfair } from '../model/readings.ts';
import type { Settings } from '../model/settings.ts';
import { randomSeed } from '../model/settings.ts';
import { checkText } from '../report/text/check.ts';
import { verifyEngine } from '../verify/verify.ts';
import {
  CASE_OPTIONS,
  type CaseOptions,
  checkOptions,
  corpusOf,
  RUN_OPTIONS,
  settingsOf,
} from './options.ts';

/** The `test` of vitest, or any like it. */
export type TestFunction = (name: string, body: () => Promise<void>, timeout: number) => unknown;

export interface TestOptions extends CaseOptions {
  /** Seconds per case. */
  readonly timeLimit?: number;
}

interface TestRun {
  readonly seed: number;
  readonly settings: Settings;
  readonly entries: readonly CorpusEntry[];
  readonly game: Game;
  readonly program: Program;
}

/** Each case has its own limit, so a test runner's default of a few seconds would only get in the way. */
const TIMEOUT_MS = 600_000;
const CASES_PER_LAW = 200;

async function judge(
  { game, seed, settings, program }: TestRun,
  count: number,
  saved: string[],
): Promise<void> {
  const suite = streamSuite(game, { ...suiteRequest(seed, settings, saved), count });
  const { result } = await checkProgram({ game, seed, settings, sandbox: 'none' }, suite, program);
  if (result.verdict !== 'accepted') throw new Error(checkText(game, result, { colour: false }));
}

/**
 * Laws are stated for the reference's readings, and may vary a case into one that no program is given. So a law
 * sees the function's own answer only where that is wrong, and never fails a right function.
 */
async function holdTo({ game, seed, settings, program }: TestRun, law: Invariant<unknown>): Promise<void> {
  const { readings: pins, tasks } = settings;
  const { choices } = rulesetFor(game, settings);
  let hung = false;
  async function answerTo(instance: unknown): Promise<string> {
    const expected = await game.solve(instance, pins);
    if (whyUnfair(game, instance, pins) || !chosenTasks(game, tasks).includes(taskOf(game, instance)))
      return expected;
    if (hung) throw new Error('time-limit');
    const [{ status, output, messages }] = (await program.search.answer([game.print(instance)])) as [Outcome];
    hung = status === 'time-limit';
    if (status !== 'answered') throw new Error(messages || status);
    return choices.some((choice) => game.judge(instance, output, choice, expected).right) ? expected : output;
  }
  // One at a time, so that the first hang spares the rest.
  const inTurn = pLimit(1);
  const solve = (instance: unknown): Promise<string> => inTurn(() => answerTo(instance));
  const invariants = [{ ...law, check: (instance: unknown) => law.check(instance, solve) }];
  const cases = Math.min(settings.cases, CASES_PER_LAW);
  const { failures } = await verifyEngine(
    { ...game, oracle: undefined, invariants },
    { seed, cases, tasks, pins },
  );
  const failure = failures.find(({ property }) => property === law.id);
  if (failure)
    throw new Error(`${failure.reason}\nRule: ${law.rule}\nSeed: ${seed}\nInput:\n${failure.input}`);
}

/** Registers one test for the saved cases, one for new cases, and one for each invariant. It saves nothing. */
export function testGame(test: TestFunction, game: Game, engine: Engine, options: TestOptions = {}): void {
  const add = (name: string, body: (run: TestRun) => Promise<void>): unknown =>
    test(
      `${game.name}: ${name}`,
      async () => {
        checkOptions(options, { ...CASE_OPTIONS, timeLimit: RUN_OPTIONS.timeLimit });
        const settings = await settingsOf(game, options);
        const { entries } = await corpusOf(game, options);
        const program = functionProgram(engine, settings.timeLimit);
        await body({ game, seed: options.seed ?? randomSeed(), settings, entries, program }).finally(
          closeSolutions,
        );
      },
      TIMEOUT_MS,
    );
  add('the examples and the saved cases', (run) => judge(run, game.examples.length, inputsOf(run.entries)));
  add('new cases', (run) => judge(run, run.settings.cases, []));
  for (const law of game.invariants) add(`the invariant ${law.id}`, (run) => holdTo(run, law));
}
