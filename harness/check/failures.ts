/** Words findings as the failures of a result. */

import { simplestFirst } from '../cases/shrink/order.ts';
import type { Choice, Game } from '../model/game.ts';
import { rulesFor } from '../model/parts.ts';
import type { Outcome, RunFailure } from '../model/program.ts';
import type { Ruleset } from '../model/readings.ts';
import type { Failure } from '../model/result.ts';
import { answered, failsUnder, type Run } from '../model/run.ts';
import type { Settings } from '../model/settings.ts';
import type { Finding } from './findings.ts';
import { asAnswered } from './habits.ts';
import type { Tally } from './tally.ts';

/** Enough to show a difference; an endless print loop gives far more. */
const MAX_SHOWN = 20_000;
/** How the reason begins for a crash that came after the whole answer. */
export const RIGHT_BEFORE_CRASH = 'The answer was right, but then the program crashed';

function reasonFor(status: RunFailure, { timeLimit, memoryLimit, outputLimit }: Settings): string {
  return {
    'runtime-error': 'The program crashed, or ended with an exit code other than 0.',
    'time-limit': `The program ran for more than ${timeLimit} s.`,
    'memory-limit': `The program needed more than ${memoryLimit} MiB.`,
    'output-limit': `The program wrote more than ${outputLimit} KiB.`,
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

function crashReason({ crashedAt }: Outcome, wasRight: boolean): string | undefined {
  const place = crashedAt === undefined ? '' : ` at ${crashedAt}`;
  if (wasRight) return `${RIGHT_BEFORE_CRASH}${place}.`;
  return place ? `The program crashed${place}.` : undefined;
}

function shown({ test, outcome }: Run): string {
  return outcome.output.slice(0, test.expected.length + MAX_SHOWN);
}

function asRelated(run: Run): Failure['related'][number] {
  return { input: run.test.input, actual: shown(run) };
}

/** A run without an answer breaks no rule by itself, so it goes to the rule whose cases end that way most often. */
function ruleMostHit<Case>(
  game: Game<Case>,
  tally: Tally<Case>,
  { test, outcome }: Run<Case>,
): string | null {
  const alike = [...tally.kept.values()].filter(
    (run) => run.outcome.status === outcome.status && run.test.task === test.task,
  );
  const share = (id: string): number =>
    alike.filter((run) => run.test.rule === id).length / (tally.casesByRule.get(id) ?? 1);
  const rules = rulesFor(game, [test.task]).map(({ id }) => id);
  return rules.reduce<string | null>(
    (best, id) => (best === null || share(id) > share(best) ? id : best),
    null,
  );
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
  const { run, choice, mistake } = finding;
  const judgement = run.judgements.get(choice);
  const wrong = judgement?.right === false ? judgement : undefined;
  // An answer that another reading allows is wrong only beside one that rules that reading out.
  const excuse = ruleset.choices.find((each) => !failsUnder(run, each));
  const contradicting = tally
    .runs()
    .filter((each) => excuse && failsUnder(each, excuse) && !failsUnder(each, choice));
  const related = simplestFirst(ruleset.game, contradicting).slice(0, 1);
  const reason =
    wrong?.reason ??
    crashReason(run.outcome, wasRightBeforeCrash(ruleset, run, choice)) ??
    reasonFor(run.outcome.status as RunFailure, settings);
  return {
    ...bare(run),
    expected: await ruleset.game.solve(run.instance, choice),
    rule: mistake?.rule ?? wrong?.rule ?? ruleMostHit(ruleset.game, tally, run),
    diagnosis: mistake?.sentence ?? null,
    mistake: mistake?.id ?? null,
    reason:
      related.length > 0
        ? `${reason} Another reading would allow this answer, but not the one on the related case.`
        : reason,
    related: related.map(asRelated),
  };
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
  const refused = tally.runs(task).length - right.length;
  return (ruleset.game.judgeRun?.(answers, choice, refused) ?? []).map((fault) => {
    const [run, ...others] = fault.cases.map((index) => right[index] as Run<Case>);
    const mistake = ruleset.game.mistakes.find(({ id }) => id === fault.mistake);
    return {
      ...bare(run as Run<Case>),
      rule: fault.rule,
      reason: fault.reason,
      diagnosis: mistake?.sentence ?? null,
      mistake: mistake?.id ?? null,
      related: others.slice(0, 2).map(asRelated),
    };
  });
}

/** A crash says nothing of any rule when it follows a right answer, or when most cases end in one. */
export function withoutFalseBlame<Case>(tally: Tally<Case>, failure: Failure): Failure {
  if (failure.verdict !== 'runtime-error' || failure.mistake !== null) return failure;
  const crashes = [...tally.kept.values()].filter(
    ({ test, outcome }) => test.task === failure.task && outcome.status === 'runtime-error',
  );
  const isGeneral = 2 * crashes.length > (tally.casesByTask.get(failure.task) ?? 0);
  return isGeneral || failure.reason.startsWith(RIGHT_BEFORE_CRASH) ? { ...failure, rule: null } : failure;
}

export function contractFailure(run: Run, reason: string): Failure {
  return { ...bare(run), verdict: 'wrong-answer', rule: null, reason };
}
