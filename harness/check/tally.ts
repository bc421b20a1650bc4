/** What is kept of a run. For a right program it does not grow with the number of cases. */

import { sameOutput } from '../base/text.ts';
import type { TestCase } from '../cases/suite.ts';
import { pointsTouched, type Ruleset } from '../model/readings.ts';
import { failsUnder, type Observation } from './observation.ts';

/** Answers that match the engine's are kept only for this many cases; later ones can be made again. */
const ALWAYS_KEPT = 2000;
const MAX_MESSAGES_SAMPLED = 12;

/** A case with its position in the suite. */
export interface Placed {
  readonly test: TestCase;
  readonly position: number;
}

export class Tally<Case> {
  /** By position in the suite. */
  readonly kept = new Map<number, Observation<Case>>();
  /** Observations of cases that are not in the suite. */
  readonly extra: Observation<Case>[] = [];
  /** Cases given up on after others like them ran into a limit. They count as failed. */
  readonly skipped: Placed[] = [];
  /** Cases met so far, run or skipped, by the rule that they were built for. */
  readonly casesByRule = new Map<string | null, number>();
  readonly casesByTask = new Map<string, number>();
  readonly pointsTouched = new Set<string>();
  /** Positions of the cases to repeat in a new process, by what makes each worth it. */
  readonly sample = new Map<string, number>();
  ran = 0;
  /** The run ended early, at the size for a slow program. */
  cutShort = false;
  private messages = 0;
  /** Each note of the judge's, with the positions of the choices under which it was made. */
  private readonly notes = new Map<string, Set<number>>();

  constructor(private readonly ruleset: Ruleset<Case>) {}

  add(position: number, seen: Observation<Case>): void {
    const { test, subject, outcome, judgements } = seen;
    const { game } = this.ruleset;
    this.ran++;
    this.count(test);
    for (const id of pointsTouched(game, subject, test.task)) this.pointsTouched.add(id);
    for (const [choice, judgement] of judgements.entries()) {
      for (const note of (judgement.right && judgement.notes) || [])
        this.notes.set(note, (this.notes.get(note) ?? new Set<number>()).add(choice));
    }
    const plain = outcome.status === 'answered' && sameOutput(outcome.output, test.expected);
    if (position < ALWAYS_KEPT || !plain || game.judgeRun) this.kept.set(position, seen);
    if (position < ALWAYS_KEPT) this.offerToSample(position, test);
  }

  skip(position: number, test: TestCase): void {
    this.count(test);
    this.skipped.push({ test: { ...test, input: '', expected: '' }, position });
  }

  get met(): number {
    return this.ran + this.skipped.length;
  }

  /** A wrong answer may fit another reading by chance, and that reading's notes say nothing true of the program. */
  notesUnder(choice: number): string[] {
    return [...this.notes].flatMap(([note, choices]) => (choices.has(choice) ? note : []));
  }

  observations(task?: string): Observation<Case>[] {
    return [...this.kept.values(), ...this.extra].filter(
      ({ test }) => task === undefined || test.task === task,
    );
  }

  accepted(choice: number, task?: string): Observation<Case>[] {
    return this.observations(task).filter((seen) => !failsUnder(seen, choice));
  }

  /** The cases of the suite that failed or were given up on, in its order. */
  failed(choice: number): Placed[] {
    const wrong = [...this.kept].flatMap(([position, seen]) =>
      failsUnder(seen, choice) ? { position, test: seen.test } : [],
    );
    return [...wrong, ...this.skipped].sort((first, second) => first.position - second.position);
  }

  /** Positions among the ruleset's choices, the one under which fewest cases fail first. */
  rankedChoices(): number[] {
    const all = this.observations();
    const failures = this.ruleset.choices.map(
      (_, choice) => all.filter((each) => failsUnder(each, choice)).length,
    );
    return [...failures.keys()].sort(
      (first, second) => (failures[first] as number) - (failures[second] as number),
    );
  }

  private count({ rule, task }: TestCase): void {
    this.casesByTask.set(task, (this.casesByTask.get(task) ?? 0) + 1);
    this.casesByRule.set(rule, (this.casesByRule.get(rule) ?? 0) + 1);
  }

  /** The examples, each answer that is a plain message, and each task's first and latest case. */
  private offerToSample(position: number, test: TestCase): void {
    const isMessage = /^[^\d\n]+\n?$/.test(test.expected);
    const offer = (key: string): unknown => this.sample.has(key) || this.sample.set(key, position);
    if (isMessage && (this.sample.has(test.expected) || this.messages++ < MAX_MESSAGES_SAMPLED))
      offer(test.expected);
    if (test.source === 'example') offer(`example ${position}`);
    offer(`first ${test.task}`);
    if (!isMessage) this.sample.set(`latest ${test.task}`, position);
  }
}
