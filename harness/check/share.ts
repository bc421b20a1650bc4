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
/** A fault that leaves less than this share of all cases right is no corner case, whatever their kind. */
const MOST = 0.6;

/** The first and the last numbers of an input, and the share of answers that must repeat one for it to be an echo. */
const PLACES = [0, 1, 2, 3, 4, 5, -1, -2, -3];
const ECHOED = 0.9;

interface Mark {
  readonly input: string;
  readonly expected: string;
  readonly isRight: boolean;
}

export interface Share {
  /** That rule, if one of its cases failed. */
  readonly rule?: string;
  /** From 0 to 1. Every rule's credit is scaled by it. */
  readonly skill: number;
  readonly note: string;
}

/**
 * The share of right answers beyond what a fixed answer gets. It is taken over the cases, and over the distinct answers
 * so that a common one does not decide it, and the better counts.
 */
function skillBy(marks: readonly Mark[], answerOf: (mark: Mark) => string): number {
  const answers = [...groupBy(marks, answerOf).values()];
  const rightIn = (some: readonly Mark[]): number =>
    some.filter(({ isRight }) => isRight).length / some.length;
  if (answers.length < 2) return rightIn(marks);
  const beyond = (share: number, luck: number): number => (share - luck) / (1 - luck);
  return Math.max(
    0,
    beyond(rightIn(marks), Math.max(...answers.map(({ length }) => length)) / marks.length),
    beyond(sum(answers.map(rightIn)) / answers.length, 1 / answers.length),
  );
}

const numbersIn = (text: string): string[] => text.slice(0, 2000).match(/-?\d+/g) ?? [];

/**
 * `7 is prime` and `11 is prime` are one answer, since a program can echo a number without any skill. That holds only
 * for a place of the input that such answers nearly always repeat: the largest of a list is no echo.
 */
function withoutEchoes(marks: readonly Mark[]): Map<Mark, string> {
  const worded = groupBy(marks, ({ expected }) => expected.slice(0, 2000).replace(/-?\d+/g, '0'));
  return new Map(
    [...worded.values()].flatMap((alike) => {
      const numbers = alike.map(({ input, expected }) => ({
        given: numbersIn(input),
        said: new Set(numbersIn(expected)),
      }));
      const isEchoed = (place: number): boolean =>
        numbers.filter(({ given, said }) => said.has(given.at(place) ?? '')).length >= ECHOED * alike.length;
      const places = PLACES.filter(isEchoed);
      return alike.map((mark, at): [Mark, string] => {
        const echoes = places.map((place) => numbers[at]?.given.at(place));
        return [
          mark,
          mark.expected.slice(0, 2000).replace(/-?\d+/g, (each) => (echoes.includes(each) ? '' : each)),
        ];
      });
    }),
  );
}

function skillOf(marks: readonly Mark[]): number {
  const bare = withoutEchoes(marks);
  return Math.min(
    skillBy(marks, ({ expected }) => expected),
    skillBy(marks, (mark) => bare.get(mark) as string),
  );
}

function noteOn(marks: readonly Mark[], kind: string, skill: number): string {
  const right = marks.filter(({ isRight }) => isRight).length;
  const why =
    skill > 0
      ? `so, allowing for luck and for answers that many cases share, every rule earns ${percent(skill)} of its credit`
      : `which earns nothing${right > 0 ? ', since a fixed answer does as well' : ''}`;
  return `The values are right on ${right} of ${plural(marks.length, kind)}, ${why}.`;
}

/** Undefined where the game has no such rule, or the program keeps it on every case and is right on most others. */
export function shareOf<Case>(game: Game<Case>, tally: Tally<Case>, choice: Choice): Share | undefined {
  const rule = game.rules.find(({ credit }) => credit === 'share')?.id;
  if (rule === undefined || !tally.runs().some((run) => failsUnder(run, choice))) return undefined;
  const keptBy = ({ instance, test }: Run<Case>, output: string): readonly string[] =>
    game.kept?.(instance, output, choice, test.expected) ?? [];
  const markOf = (run: Run<Case>): Mark & { readonly isOwn: boolean } => ({
    input: run.test.input,
    expected: run.test.expected,
    isRight: run.outcome.status === 'answered' && keptBy(run, run.outcome.output).length > 0,
    isOwn: keptBy(run, run.test.expected).includes(rule),
  });
  // The guided search piles up cases of what it finds, so they are no sample. One is enough to break the rule.
  const found = tally.guided.map(markOf).find(({ isOwn, isRight }) => isOwn && !isRight);
  const all = [...tally.firstRuns().map(markOf), ...(found ? [found] : [])];
  const own = all.filter(({ isOwn }) => isOwn);
  const isBroken = own.some(({ isRight }) => !isRight);
  const [ofOwn, ofAll] = [isBroken ? skillOf(own) : 1, skillOf(all) / MOST];
  const skill = Math.min(ofOwn, ofAll);
  if (!isBroken && skill === 1) return undefined;
  const note = ofAll < ofOwn ? noteOn(all, 'case', skill) : noteOn(own, `${rule} case`, skill);
  return { rule: isBroken ? rule : undefined, skill, note };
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
