/** Runs one program on cases. The fast path only searches; a new process has the last word. */

import { sameOutput } from '../base/text.ts';
import type { TestCase } from '../cases/suite.ts';
import type { AnswerSource, Outcome, Program } from '../model/program.ts';
import type { Ruleset } from '../model/readings.ts';
import { Habits } from './habits.ts';
import { derivedTest, failsOutright, type Observation, observe } from './observation.ts';

/** What was found so far no longer counts: the program now runs in a slower way, or a habit of its is now forgiven. */
export class StartOver extends Error {}

const VARIES =
  'The output varies between runs of one case. Look for the order of a hash table, a random choice, the time, or memory that is never set.';
const DIFFERS = 'it answered a case differently in a new process';

function sameOutcome(first: Outcome, second: Outcome): boolean {
  return (
    first.status === second.status && (first.status !== 'answered' || sameOutput(first.output, second.output))
  );
}

export class Examinee<Case> {
  readonly notes = new Set<string>();
  /** Wrong answers that a new process gave and the fast path hid. They outlast a start over. */
  readonly uncovered: Observation<Case>[] = [];
  readonly habits: Habits<Case>;

  constructor(
    readonly ruleset: Ruleset<Case>,
    readonly program: Program,
  ) {
    this.habits = new Habits(ruleset);
  }

  /** Stops early after a time-out. */
  search(tests: readonly TestCase[]): Promise<Observation<Case>[]> {
    return this.run(this.program.search, tests);
  }

  /** Searches cases made from `from`. */
  async searchDerived(from: TestCase, subjects: readonly Case[]): Promise<Observation<Case>[]> {
    return this.search(
      await Promise.all(subjects.map((subject) => derivedTest(this.ruleset, from, subject))),
    );
  }

  async fresh(test: TestCase): Promise<Observation<Case>> {
    return (await this.run(this.program.fresh, [test]))[0] as Observation<Case>;
  }

  /** What a new process makes of each case. Throws `StartOver` when the fast path has proved misleading. */
  async confirm(leads: readonly Observation<Case>[]): Promise<Observation<Case>[]> {
    const again = await this.run(
      this.program.fresh,
      leads.map((lead) => lead.test),
    );
    const confirmed: Observation<Case>[] = [];
    for (const [index, lead] of leads.entries()) {
      const first = again[index] ?? (await this.fresh(lead.test));
      confirmed.push(this.agree(lead, first) ? first : await this.settle(lead, first));
    }
    return confirmed;
  }

  /** Repeats a confirmed wrong answer, because chance is the likeliest cause of one that nothing explains. */
  async lookForChance(seen: Observation<Case>): Promise<void> {
    if (seen.outcome.status !== 'answered') return;
    const repeats = await this.search(Array(this.program.pace() === 'fast' ? 8 : 3).fill(seen.test));
    if (!repeats.every((each) => this.agree(seen, each))) this.notes.add(VARIES);
  }

  private async run(source: AnswerSource, tests: readonly TestCase[]): Promise<Observation<Case>[]> {
    if (tests.length === 0) return [];
    const outcomes = await source.answer(tests.map((test) => test.input));
    const seen = outcomes.map((outcome, index) => {
      const test = tests[index] as TestCase;
      return this.habits.forgive(observe(this.ruleset, test, this.ruleset.game.parse(test.input), outcome));
    });
    if (!this.habits.outdated) return seen;
    this.habits.outdated = false;
    throw new StartOver();
  }

  private agree(first: Observation<Case>, second: Observation<Case>): boolean {
    if (sameOutcome(first.outcome, second.outcome)) return true;
    const mayDiffer = this.ruleset.game.hasSeveralAnswers?.(first.subject) === true;
    return (
      mayDiffer &&
      first.outcome.status === second.outcome.status &&
      failsOutright(first) === failsOutright(second)
    );
  }

  private async settle(lead: Observation<Case>, first: Observation<Case>): Promise<Observation<Case>> {
    // Near the time limit a second run may well differ, and only the one made alone counts.
    if (lead.outcome.status === 'time-limit' || first.outcome.status === 'time-limit') return first;
    const runs = [first, ...(await this.run(this.program.fresh, [lead.test, lead.test]))];
    const varies = !runs.every((each) => this.agree(first, each));
    const wrong = runs.find(failsOutright);
    if (varies) this.notes.add(VARIES);
    if (varies && (wrong || !failsOutright(lead))) return wrong ?? first;
    if (wrong) this.uncovered.push(wrong);
    if (this.program.slowDown(DIFFERS)) throw new StartOver();
    // The search starts a process for each case too, so its outcome is as real as the others.
    this.notes.add(VARIES);
    return wrong ?? lead;
  }
}
