/** Words findings as the failures of a result. */

import { abridged } from '../base/text.ts';
import { simplestFirst } from '../cases/shrink/order.ts';
import { excuseFor, faultsOf } from '../model/fault.ts';
import type { Choice, Game } from '../model/game.ts';
import { appliesTo } from '../model/parts.ts';
import type { Outcome, RunFailure } from '../model/program.ts';
import type { Ruleset } from '../model/readings.ts';
import type { Failure } from '../model/result.ts';
import { answered, failsUnder, type Run } from '../model/run.ts';
import type { Settings } from '../model/settings.ts';
import { onTest } from './excerpt.ts';
import type { Finding } from './findings.ts';
import { asAnswered } from './habits.ts';
import type { Tally } from './tally.ts';

/** Enough to show a difference; an endless print loop gives far more. */
const MAX_SHOWN = 20_000;
const MAX_CALL = 200;
/** How the reason begins for a crash that came after the whole answer. */
export const RIGHT_BEFORE_CRASH = 'The answer was right, but then the program crashed';

function reasonFor(
  subject: string,
  status: RunFailure,
  { timeLimit, memoryLimit, outputLimit }: Settings,
): string {
  return {
    'runtime-error': `${subject} crashed, or ended with an exit code other than 0.`,
    'time-limit': `${subject} ran for more than ${timeLimit} s.`,
    'memory-limit': `${subject} needed more than ${memoryLimit} MiB.`,
    'output-limit': `${subject} wrote more than ${outputLimit} KiB.`,
    'compile-error': 'This part did not compile.',
  }[status];
}

function wasRightBeforeCrash<Case>(ruleset: Ruleset<Case>, run: Run<Case>, choice: Choice): boolean {
  const { status, output } = run.outcome;
  return (
    status === 'runtime-error' &&
    output.trim() !== '' &&
    !failsUnder(asAnswered(ruleset, run, output), choice)
  );
}

function crashReason(subject: string, { crashedAt }: Outcome, wasRight: boolean): string | undefined {
  const place = crashedAt === undefined ? '' : ` at ${crashedAt}`;
  if (wasRight) return `${RIGHT_BEFORE_CRASH}${place}.`;
  return place ? `${subject} crashed${place}.` : undefined;
}

function shown({ test, outcome }: Run): string {
  return outcome.output.slice(0, test.expected.length + MAX_SHOWN);
}

function asRelated(run: Run): Failure['related'][number] {
  return { input: run.test.input, actual: shown(run) };
}

function bare(run: Run): Omit<Failure, 'rule' | 'reason'> {
  const { test, outcome } = run;
  return {
    verdict: outcome.status === 'answered' ? 'wrong-answer' : outcome.status,
    task: test.task,
    input: test.input,
    expected: test.expected,
    actual: shown(run),
    diagnosis: null,
    mistake: null,
    messages: outcome.messages,
    related: [],
  };
}

export async function failureOf<Case>(
  ruleset: Ruleset<Case>,
  tally: Tally<Case>,
  finding: Finding<Case>,
  settings: Settings,
): Promise<Failure> {
  const { run, choice, fault, mistake } = finding;
  // An answer that another reading allows is wrong only beside one that rules that reading out.
  const excuse = excuseFor(run, fault, choice);
  const contradicting = tally
    .runs()
    .filter((each) => excuse && faultsOf(each, excuse).length > faultsOf(each, choice).length);
  const related = simplestFirst(ruleset.game, contradicting).slice(0, 1);
  const own = ruleset.game.readings.filter(
    (each) =>
      appliesTo(each, run.test.task) && (choice[each.id] ?? each.values[0]?.id) !== each.values[0]?.id,
  );
  const isCall = ruleset.game.contract.entry?.kind === 'function';
  const subject = isCall ? abridged(run.test.input, 1, MAX_CALL) : 'The program';
  const reason =
    fault.reason ??
    crashReason(subject, run.outcome, wasRightBeforeCrash(ruleset, run, choice)) ??
    reasonFor(subject, run.outcome.status as RunFailure, settings);
  const failure: Failure = {
    ...bare(run),
    expected: await ruleset.game.solve(run.instance, choice),
    ...(own.length > 0 && { readings: Object.fromEntries(own.map(({ id }) => [id, choice[id] as string])) }),
    rule: fault.rule,
    title: fault.title,
    ...(tally.isOnlyGuided(run.test.task, choice, fault) && { guided: true }),
    diagnosis: mistake?.sentence ?? null,
    mistake: mistake?.id ?? null,
    reason:
      related.length > 0
        ? `${reason} Another reading would allow this answer, but not the one on the related case.`
        : reason,
    related: related.map(asRelated),
  };
  return onTest(failure, ruleset.game.tests?.get(run.test.input));
}

/** What only the whole run shows. */
export function runFailures<Case>(
  ruleset: Ruleset<Case>,
  tally: Tally<Case>,
  task: string,
  choice: Choice,
): Failure[] {
  const right = tally.accepted(choice, task);
  const answers = right.map(answered);
  const wrong = tally
    .runs(task)
    .filter((run) => run.outcome.status === 'answered' && failsUnder(run, choice));
  return (ruleset.game.judgeRun?.(answers, choice, wrong.map(answered)) ?? []).map((fault) => {
    const [run, ...others] = fault.cases.map(
      (index) => (right[index] ?? wrong[index - right.length]) as Run<Case>,
    );
    const mistake = ruleset.game.mistakes.find(({ id }) => id === fault.mistake);
    return {
      ...bare(run as Run<Case>),
      rule: fault.rule,
      title: 'Only many answers together show what is wrong.',
      reason: fault.reason,
      diagnosis: mistake?.sentence ?? null,
      mistake: mistake?.id ?? null,
      related: others.slice(0, 2).map(asRelated),
    };
  });
}

export function contractFailure(game: Game, run: Run, reason: string): Failure {
  return onTest(
    { ...bare(run), verdict: 'wrong-answer', rule: null, reason },
    game.tests?.get(run.test.input),
  );
}
