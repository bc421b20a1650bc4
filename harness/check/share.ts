/** Partial credit by the share of right answers, where one rule stands for the whole task. */
import { groupBy, sum } from '../base/lists.ts';
import { percent, plural } from '../base/text.ts';
import type { Choice, Game } from '../model/game.ts';
import { rounded } from '../model/points.ts';
import type { RuleScore } from '../model/result.ts';
import { failsUnder, type Run } from '../model/run.ts';
import type { Tally } from './tally.ts';

/** What that rule earns at most, once one of its cases fails. */
const NEARLY = 0.7;

export interface Share {
  readonly rule: string;
  /** From 0 to 1. Every rule's credit is scaled by it. */
  readonly skill: number;
  readonly note: string;
}

/** Each distinct answer counts the same, and what a program gets by always giving one of them counts for nothing. */
function skillOf(marks: readonly { readonly expected: string; readonly isRight: boolean }[]): number {
  const answers = [...groupBy(marks, ({ expected }) => expected).values()];
  const mean =
    sum(answers.map((alike) => alike.filter(({ isRight }) => isRight).length / alike.length)) /
    answers.length;
  const luck = answers.length > 1 ? 1 / answers.length : 0;
  return Math.max(0, (mean - luck) / (1 - luck));
}

/** Undefined where the game has no such rule, or the program keeps it on every case. */
export function shareOf<Case>(game: Game<Case>, tally: Tally<Case>, choice: Choice): Share | undefined {
  const rule = game.rules.find(({ credit }) => credit === 'share')?.id;
  if (rule === undefined || !tally.runs().some((run) => failsUnder(run, choice))) return undefined;
  const keeps = ({ instance, test }: Run<Case>, output: string): boolean =>
    game.kept?.(instance, output, choice, test.expected).includes(rule) === true;
  const marks = tally
    .firstRuns()
    .filter((run) => keeps(run, run.test.expected))
    .map((run) => ({
      expected: run.test.expected,
      isRight: run.outcome.status === 'answered' && keeps(run, run.outcome.output),
    }));
  const right = marks.filter(({ isRight }) => isRight).length;
  if (right === marks.length) return undefined;
  const skill = skillOf(marks);
  const counted = `The values are right on ${right} of ${plural(marks.length, `${rule} case`)}`;
  const why =
    skill > 0
      ? `so every rule earns ${percent(skill)} of its credit`
      : 'which earns nothing, since a fixed answer does as well';
  return { rule, skill, note: `${counted}, ${why}.` };
}

export function scaledBy(share: Share | undefined, rules: RuleScore[]): RuleScore[] {
  return rules.map((each) => {
    if (!share || each.status === 'waived') return each;
    // What is right by luck shows nothing.
    if (each.status === 'kept' && share.skill === 0) return { ...each, status: 'not-reached', earned: 0 };
    if (each.id !== share.rule) return { ...each, earned: rounded(each.earned * share.skill) };
    const status = each.status === 'broken' ? 'broken' : 'not-reached';
    return { ...each, status, earned: rounded(NEARLY * share.skill) };
  });
}
