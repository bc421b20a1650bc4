/** What is kept of a run. For a right program it does not grow with the number of cases. */

import { sum } from '../base/lists.ts';
import { sameOutput } from '../base/text.ts';
import type { TestCase } from '../model/case.ts';
import { type Fault, faultsOf } from '../model/fault.ts';
import type { Choice } from '../model/game.ts';
import { rulesAimedAt } from '../model/parts.ts';
import { pointsTouched, type Ruleset } from '../model/readings.ts';
import { failsOutright, failsUnder, type Run } from '../model/run.ts';

/** Answers that match the engine's are kept only for this many cases; later ones can be made again. */
const ALWAYS_KEPT = 2000;
/** Each message tends to have a way out of its own, which a host may have to stand in for. */
const MESSAGES_SAMPLED = { usually: 12, ifEndingPlainly: 2 };

/** A case with its position in the suite. */
export interface Placed {
  readonly test: TestCase;
  readonly position: number;
}

export class Tally<Case> {
  /** By position in the suite. */
  readonly kept = new Map<number, Run<Case>>();
  /** Runs of cases that are not in the suite. */
  readonly extra: Run<Case>[] = [];
  /** Those that the guided search found wrong, under some reading at least. */
  readonly guided: Run<Case>[] = [];
  /** Cases given up on after others like them ran into a limit. They count as failed. */
  readonly skipped: Placed[] = [];
  /** Cases met so far, run or skipped, by the rule that they were built for. */
  readonly casesByRule = new Map<string | null, number>();
  readonly casesByTask = new Map<string, number>();
  /** By a case that was answered rightly. */
  readonly pointsTouched = new Set<string>();
  /** Positions of the cases to repeat in a new process, by what makes each worth it. */
  readonly sample = new Map<string, number>();
  ran = 0;
  /** The run ended early, at the size for a slow program. */
  cutShort = false;
  private messages = 0;
  /** Each note of the judge's, with the choices under which it was made. */
  private readonly notes = new Map<string, Set<Choice>>();

  constructor(
    private readonly ruleset: Ruleset<Case>,
    private readonly endsPlainly: boolean = false,
  ) {}

  add(position: number, run: Run<Case>): void {
    const { test, instance, outcome, judgements } = run;
    const { game } = this.ruleset;
    this.ran++;
    this.count(test);
    if (!failsOutright(run))
      for (const id of pointsTouched(game, instance, test.task)) this.pointsTouched.add(id);
    for (const [choice, judgement] of judgements.entries()) {
      for (const note of (judgement.right && judgement.notes) || [])
        this.notes.set(note, (this.notes.get(note) ?? new Set<Choice>()).add(choice));
    }
    const plain = outcome.status === 'answered' && sameOutput(outcome.output, test.expected);
    if (position < ALWAYS_KEPT || !plain || game.judgeRun) this.kept.set(position, run);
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
  notesUnder(choice: Choice): string[] {
    return [...this.notes].flatMap(([note, choices]) => (choices.has(choice) ? note : []));
  }

  runs(task?: string): Run<Case>[] {
    return [...this.kept.values(), ...this.extra, ...this.guided].filter(
      ({ test }) => task === undefined || test.task === task,
    );
  }

  /** A fair sample of the suite: later runs are kept only where they are wrong. */
  firstRuns(): Run<Case>[] {
    return [...this.kept].flatMap(([position, run]) => (position < ALWAYS_KEPT ? run : []));
  }

  /** Whether such a fault was the guided search's find. */
  isOnlyGuided(task: string, choice: Choice, { rule }: Fault): boolean {
    const shows = (run: Run<Case>): boolean =>
      run.test.task === task && faultsOf(run, choice).some((each) => each.rule === rule);
    return this.guided.some(({ test }) => test.task === task) && ![...this.kept.values()].some(shows);
  }

  accepted(choice: Choice, task?: string): Run<Case>[] {
    return this.runs(task).filter((run) => !failsUnder(run, choice));
  }

  /** The cases of the suite that failed or were given up on, in its order. */
  failed(choice: Choice): Placed[] {
    const wrong = [...this.kept].flatMap(([position, run]) =>
      failsUnder(run, choice) ? { position, test: run.test } : [],
    );
    return [...wrong, ...this.skipped].sort((first, second) => first.position - second.position);
  }

  /** The one under which least is wrong is first. */
  rankedChoices(): Choice[] {
    return this.ranking().map(({ choice }) => choice);
  }

  /** Those under which least is wrong. */
  bestChoices(): Choice[] {
    const ranking = this.ranking();
    return ranking.filter(({ faults }) => faults === ranking[0]?.faults).map(({ choice }) => choice);
  }

  private ranking(): { choice: Choice; faults: number }[] {
    const all = this.runs().filter(({ outcome }) => outcome.status === 'answered');
    return this.ruleset.choices
      .map((choice) => ({ choice, faults: sum(all.map((run) => faultsOf(run, choice).length)) }))
      .sort((first, second) => first.faults - second.faults);
  }

  private count(test: TestCase): void {
    const { task } = test;
    this.casesByTask.set(task, (this.casesByTask.get(task) ?? 0) + 1);
    for (const rule of rulesAimedAt(test)) this.casesByRule.set(rule, (this.casesByRule.get(rule) ?? 0) + 1);
  }

  /** The examples, each answer that is a plain message, and each task's first and latest case. */
  private offerToSample(position: number, test: TestCase): void {
    const isMessage = /^[^\d\n]+\n?$/.test(test.expected);
    const offer = (key: string): unknown => this.sample.has(key) || this.sample.set(key, position);
    const most = this.endsPlainly ? MESSAGES_SAMPLED.ifEndingPlainly : MESSAGES_SAMPLED.usually;
    if (isMessage && (this.sample.has(test.expected) || this.messages++ < most)) offer(test.expected);
    if (test.source === 'example') offer(`example ${position}`);
    offer(`first ${test.task}`);
    if (!isMessage) this.sample.set(`latest ${test.task}`, position);
  }
}
