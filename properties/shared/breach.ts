import type { Breach, Choice, Judgement } from '../../harness/model/game.ts';

export type { Breach };

export function breach<RuleId extends string>(
  rule: RuleId,
  title: string,
  reason: string,
  symptom?: string,
): Breach<RuleId> {
  return { rule, title, reason, symptom };
}

/** One breach if there is a culprit, and otherwise none. */
export function breachBy<Culprit, RuleId extends string>(
  culprit: Culprit | undefined,
  rule: RuleId,
  title: string,
  reason: (culprit: Culprit) => string,
  symptom?: string,
): Breach<RuleId>[] {
  return culprit === undefined ? [] : [breach(rule, title, reason(culprit), symptom)];
}

/** It may only follow from a breach of one of these. */
export function weakBeside<RuleId extends string>(
  found: Breach<RuleId>,
  ...suspects: RuleId[]
): Breach<RuleId> {
  return { ...found, weak: true, suspects };
}

/** All that a judge makes of one answer. */
export interface Review<RuleId extends string> {
  readonly breaches: readonly Breach<RuleId>[];
  /** The rules that the answer shows to be kept. It is asked for only once the program has failed somewhere. */
  kept?(): readonly RuleId[];
  /** They count only where there is no breach. */
  readonly notes?: readonly string[];
  readonly readAs?: string;
}

/** The rules whose condition holds. */
export function rulesWhere<RuleId extends string>(shown: Partial<Record<RuleId, unknown>>): RuleId[] {
  return (Object.keys(shown) as RuleId[]).filter((rule) => shown[rule]);
}

function judgementOf({ breaches: all, notes, readAs }: Review<string>): Judgement {
  const breaches = all
    .toSorted((one, other) => Number(one.weak ?? false) - Number(other.weak ?? false))
    .filter(
      ({ rule, title }, index, sorted) =>
        sorted.findIndex((each) => each.rule === rule && each.title === title) === index,
    );
  const [first] = breaches;
  return first ? { right: false, ...first, breaches, readAs } : { right: true, notes };
}

/** A rule that the answer surely breaks in one place is not kept by another. */
function keptIn({ breaches, kept }: Review<string>): string[] {
  return (kept?.() ?? []).filter((rule) => !breaches.some((each) => each.rule === rule && !each.weak));
}

export interface Judge<Case> {
  judge(instance: Case, output: string, choice: Choice): Judgement;
  kept(instance: Case, output: string, choice: Choice): string[];
}

export function judgeBy<Case>(
  review: (instance: Case, output: string, choice: Choice) => Review<string>,
): Judge<Case> {
  return {
    judge: (...answer) => judgementOf(review(...answer)),
    kept: (...answer) => keptIn(review(...answer)),
  };
}
