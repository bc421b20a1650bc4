/** Compiles a submission, and picks the right one of several programs in it. */
import type { Suite } from '../cases/suite.ts';
import type { TestCase } from '../model/case.ts';
import type { Game } from '../model/game.ts';
import type { AnswerSource, Opened, Runner } from '../model/program.ts';
import { type Ruleset, rulesetFor } from '../model/readings.ts';
import { failsOutright, type Run, runOf } from '../model/run.ts';
import { limitsOf, type Settings } from '../model/settings.ts';
import { Habits } from './habits.ts';

export interface Submitted {
  readonly game: Game;
  readonly settings: Settings;
  readonly suite: Suite;
  readonly runner: Runner;
  /** A file or a folder. */
  readonly path: string;
  /** The name of the exercise's file, in a lab. */
  readonly file?: string;
}

/** Cases used to pick among several programs in one folder. */
const RATING_CASES = 3;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** A right answer counts most, then one in the right answer's words, and any answer more than none. */
function worth(run: Run): number {
  const { test, outcome } = run;
  if (!failsOutright(run)) return 10;
  const [wanted, written] = [wordsIn(test.expected), new Set(wordsIn(outcome.output))];
  if (2 * wanted.filter((word) => written.has(word)).length > wanted.length) return 1;
  return outcome.status === 'answered' && outcome.output !== '' ? 0.1 : 0;
}

async function rateCandidate(ruleset: Ruleset, suite: Suite, candidate: AnswerSource): Promise<number> {
  const tests: TestCase[] = [];
  for await (const test of suite) if (tests.push(test) >= RATING_CASES) break;
  const outcomes = await candidate.answer(tests.map((test) => test.input));
  const habits = new Habits(ruleset);
  return outcomes.reduce((total, outcome, index) => {
    const test = tests[index] as TestCase;
    return total + worth(habits.forgive(runOf(ruleset, test, ruleset.game.parse(test.input), outcome)));
  }, 0);
}

/** Compiles it. Of several programs in one folder, the one that does best on the first cases is taken. */
export function openSubmission({ game, suite, settings, runner, path, file }: Submitted): Promise<Opened> {
  return runner.open({
    path,
    file,
    contract: game.contract,
    limits: limitsOf(settings),
    command: settings.command,
    cold: settings.cold,
    build: { flags: settings.compilerFlags },
    languages: settings.languages,
    rate: (candidate) => rateCandidate(rulesetFor(game, settings), suite, candidate),
  });
}
