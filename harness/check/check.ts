/** Checks one submission: search, confirm, diagnose, shrink, score. It prints nothing and saves nothing. */

import type { Suite, TestCase } from '../cases/suite.ts';
import type { Choice, Game } from '../game.ts';
import { chosenTasks } from '../parts.ts';
import { type Ruleset, rulesetFor } from '../readings.ts';
import type { AnswerSource, Opened, Program, Runner } from '../run/program.ts';
import { limitsOf, type Settings } from '../settings.ts';
import { plural } from '../text.ts';
import { Examinee, StartOver } from './examinee.ts';
import { contractFailure, failureOf, runFailures } from './failures.ts';
import { findingsFor } from './findings.ts';
import { failsOutright, failsUnder, type Observation, observe } from './observation.ts';
import type { Checked, CheckResult, Failure } from './result.ts';
import { scoreRules, totalScore } from './score.ts';
import { confirmSample, searchSuite } from './search.ts';
import type { Tally } from './tally.ts';

interface CheckTerms {
  readonly game: Game;
  readonly seed: number;
  readonly settings: Settings;
  readonly sandbox: CheckResult['sandbox'];
}

export interface CheckRequest extends Omit<CheckTerms, 'sandbox'> {
  readonly suite: Suite;
  readonly runner: Runner;
  /** A file or a folder. */
  readonly path: string;
}

/** Cases used to pick among several programs in one folder. */
const RATING_CASES = 3;

export function unrunResult(
  { game, seed, settings, sandbox }: CheckTerms,
  verdict: 'no-submission' | 'compile-error',
  messages: string,
): CheckResult {
  const rules = scoreRules(game, settings, { cases: new Map(), failed: [], failures: [] });
  const nothing = { cases: 0, score: 0, failures: [], notes: [], readings: {}, language: null };
  return { schema: 1, game: game.name, seed, verdict, ...nothing, rules, sandbox, messages };
}

function runNotes(game: Game, tally: Tally<unknown>, choice: number): string[] {
  const accepted = tally.observations().filter((seen) => !failsUnder(seen, choice));
  return [
    ...(tally.cutShort
      ? [
          `Each case needs a new process, so only the first ${plural(tally.met, 'case')} were run. --cases sets the number.`,
        ]
      : []),
    ...(tally.skipped.length > 0
      ? [
          `${plural(tally.skipped.length, 'case')} counted as failed without being run, after others like them hit a limit.`,
        ]
      : []),
    ...tally.notesUnder(choice),
    ...(game.noteRun?.(accepted.map(({ subject, outcome }) => ({ case: subject, output: outcome.output }))) ??
      []),
  ];
}

async function examine(terms: CheckTerms, suite: Suite, examinee: Examinee<unknown>): Promise<Checked> {
  const { game, seed, settings, sandbox } = terms;
  const { ruleset, program } = examinee;
  const tally = await searchSuite(examinee, suite, settings.slowCases);
  await confirmSample(examinee, tally);
  tally.extra.push(...examinee.uncovered);

  const ranking = tally.rankedChoices();
  const best = ranking[0] as number;
  const failures: Failure[] = [];
  for (const task of chosenTasks(game, settings.tasks)) {
    for (const finding of await findingsFor({ examinee, tally, suite, seed, ranking }, task)) {
      failures.push(await failureOf(ruleset, tally, finding, settings));
    }
    failures.push(...runFailures(ruleset, tally, task, best));
  }
  const breaches = program.notes().filter((note) => note.breaksContract && settings.strict);
  const [first] = tally.observations();
  if (first && breaches.length > 0)
    failures.push(contractFailure(first, breaches.map(({ text }) => text).join(' ')));

  const failed = [
    ...[...tally.kept]
      .filter(([, seen]) => failsUnder(seen, best))
      .map(([position, { test }]) => ({ position, test })),
    ...tally.skipped,
  ];
  const rules = scoreRules(game, settings, {
    cases: tally.casesByRule,
    failed: failed.map(({ test }) => test),
    failures,
  });
  const keptTo = Object.entries(ruleset.choices[best] as Choice).filter(([id]) =>
    tally.pointsTouched.has(id),
  );
  const result: CheckResult = {
    schema: 1,
    game: game.name,
    seed,
    cases: tally.ran,
    verdict: failures[0]?.verdict ?? 'accepted',
    score: totalScore(rules, failures.length === 0),
    failures,
    notes: [...program.notes().map(({ text }) => text), ...examinee.notes, ...runNotes(game, tally, best)],
    rules,
    readings: Object.fromEntries(keptTo),
    language: program.language,
    sandbox,
    messages: '',
  };
  return { result, failedCases: failed.map(({ position }) => position).sort((one, other) => one - other) };
}

/** Checks a program that is already open, whatever gives its answers. */
export async function checkProgram(terms: CheckTerms, suite: Suite, program: Program): Promise<Checked> {
  const examinee = new Examinee(rulesetFor(terms.game, terms.settings), program);
  for (;;) {
    try {
      return await examine(terms, suite, examinee);
    } catch (error) {
      if (!(error instanceof StartOver)) throw error;
    }
  }
}

/** A right answer counts most, and any answer more than none. */
async function rateCandidate(ruleset: Ruleset, suite: Suite, candidate: AnswerSource): Promise<number> {
  const tests: TestCase[] = [];
  for await (const test of suite) if (tests.push(test) >= RATING_CASES) break;
  const outcomes = await candidate.answer(tests.map((test) => test.input));
  const worth = (seen: Observation): number =>
    !failsOutright(seen) ? 10 : seen.outcome.status === 'answered' && seen.outcome.output !== '' ? 1 : 0;
  return outcomes.reduce((total, outcome, index) => {
    const test = tests[index] as TestCase;
    return total + worth(observe(ruleset, test, ruleset.game.parse(test.input), outcome));
  }, 0);
}

/** Compiles it. Of several programs in one folder, the one that does best on the first cases is taken. */
export function openSubmission({
  game,
  suite,
  settings,
  runner,
  path,
}: Omit<CheckRequest, 'seed'>): Promise<Opened> {
  return runner.open({
    path,
    contract: game.contract,
    limits: limitsOf(settings),
    command: settings.command,
    cold: settings.cold,
    rate: (candidate) => rateCandidate(rulesetFor(game, settings), suite, candidate),
  });
}

/** Throws only for a fault of the harness or a missing tool. */
export async function checkSubmission({
  game,
  suite,
  seed,
  settings,
  runner,
  path,
}: CheckRequest): Promise<Checked> {
  const terms = { game, seed, settings, sandbox: runner.sandbox };
  const opened = await openSubmission({ game, suite, settings, runner, path });
  if (opened.status !== 'ready') {
    const { status, messages, language, notes } = opened;
    const result = {
      ...unrunResult(terms, status, messages),
      language,
      notes: notes.map(({ text }) => text),
    };
    return { result, failedCases: [] };
  }
  try {
    return await checkProgram(terms, suite, opened.program);
  } finally {
    await opened.program.close();
  }
}
