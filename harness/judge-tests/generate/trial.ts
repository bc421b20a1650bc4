/** Cases with their right answers, and the wrong solvers that a set of tests has to catch. */

import type { Provenance } from '../../cases/shrink/by-arbitrary.ts';
import type { Choice, Game, Mistake } from '../../model/game.ts';
import { appliesTo, taskOf } from '../../model/parts.ts';
import { choicesOn, unfairPoints, unpinnedPoints } from '../../model/readings.ts';

export interface Trial<Case> {
  readonly subject: Case;
  readonly input: string;
  readonly expected: string;
  readonly task: string;
  readonly from?: Provenance;
}

/** A known mistake or a teacher's wrong program, as a report names it. */
export interface SuspectName {
  readonly kind: 'mistake' | 'program';
  readonly id: string;
  readonly rule: string | null;
  readonly sentence: string;
}

export interface Suspect<Case> {
  readonly name: SuspectName;
  /** How it fails each case, or undefined where it is right. May stop early. */
  breaks(trials: readonly Trial<Case>[]): Promise<(Breach | undefined)[]>;
}

export interface Breach {
  /** Null for a crash or a hang. */
  readonly rule: string | null;
  readonly output: string | null;
}

export interface Examined<Case> extends Trial<Case> {
  readonly catches: ReadonlyMap<SuspectName, Breach>;
  readonly situations: readonly string[];
}

/** A judge has one answer per test, so a test may not touch even the open points that `check` lets pass. */
export function isFair<Case>(game: Game<Case>, subject: Case, pins: Choice): boolean {
  return game.whyNotAllowed?.(subject) === undefined && unfairPoints(game, subject, pins).length === 0;
}

export function solveAll<Case>(
  game: Game<Case>,
  subjects: readonly Case[],
  pins: Choice,
): Promise<Trial<Case>[]> {
  return Promise.all(
    subjects.map(async (subject) => ({
      subject,
      input: game.print(subject),
      expected: await game.solve(subject, pins),
      task: taskOf(game, subject),
    })),
  );
}

/** `output` is null for a crash or a hang. */
export function breachOf<Case>(
  game: Game<Case>,
  { subject, expected }: Trial<Case>,
  output: string | null,
  pins: Choice,
): Breach | undefined {
  if (output === null) return { rule: null, output };
  if (output === expected) return undefined;
  const judgement = game.judge(subject, output, pins, expected);
  if (judgement.right) return undefined;
  const tolerated = unfairPoints(game, subject, pins).length === 0 ? unpinnedPoints(game, subject, pins) : [];
  const others = choicesOn(game, tolerated, pins).slice(1);
  const isExcused = others.some((choice) => game.judge(subject, output, choice, expected).right);
  return isExcused ? undefined : { rule: judgement.rule, output };
}

export function knownMistakes<Case>(
  game: Game<Case>,
  tasks: readonly string[],
  pins: Choice,
): Suspect<Case>[] {
  const suspect = (mistake: Mistake<Case>): Suspect<Case> => ({
    name: { kind: 'mistake', id: mistake.id, rule: mistake.rule, sentence: mistake.sentence },
    breaks: async (trials) =>
      trials.map((trial) =>
        appliesTo(mistake, trial.task)
          ? breachOf(game, trial, mistake.answer(trial.subject, pins), pins)
          : undefined,
      ),
  });
  return game.mistakes
    .filter((mistake) => !mistake.onlyInRuns && tasks.some((task) => appliesTo(mistake, task)))
    .map(suspect);
}

/** Finds what each case catches and what happens in it. */
export async function examine<Case, Each extends Trial<Case>>(
  game: Game<Case>,
  trials: readonly Each[],
  suspects: readonly Suspect<Case>[],
): Promise<(Each & Examined<Case>)[]> {
  const results = await Promise.all(suspects.map((suspect) => suspect.breaks(trials)));
  return trials.map((trial, index) => {
    const catches = new Map<SuspectName, Breach>();
    for (const [row, suspect] of suspects.entries()) {
      const breach = results[row]?.[index];
      if (breach) catches.set(suspect.name, breach);
    }
    return { ...trial, catches, situations: [...new Set(game.situations?.(trial.subject))] };
  });
}
