/** Forgives a way of ending, such as a chosen exit code, once it has followed a whole right answer. */
import type { Note } from '../model/program.ts';
import type { Ruleset } from '../model/readings.ts';
import { failsOutright, type Observation, observe } from './observation.ts';

/** The same case, had the program written this and ended well. */
export function asAnswered<Case>(
  ruleset: Ruleset<Case>,
  { test, subject, outcome }: Observation<Case>,
  output: string,
): Observation<Case> {
  return observe(ruleset, test, subject, { status: 'answered', output, messages: outcome.messages });
}

export class Habits<Case> {
  /** Set when a habit proves harmless after it was held against an earlier case. */
  outdated = false;
  private readonly proven = new Map<string, Note>();
  private readonly refused = new Set<string>();

  constructor(private readonly ruleset: Ruleset<Case>) {}

  notes(): Note[] {
    return [...this.proven.values()];
  }

  /** After a proven habit, a wrong answer is a wrong answer and no crash, so that it can be diagnosed. */
  forgive(seen: Observation<Case>): Observation<Case> {
    const { habit } = seen.outcome;
    if (!habit || !failsOutright(seen)) return seen;
    const answers = habit.answers.map((output) => asAnswered(this.ruleset, seen, output));
    const right = answers.find((each) => !failsOutright(each));
    const [likeliest = seen] = right ? [right] : answers;
    // An empty answer can be right by accident, and is what an early crash leaves.
    const isEmpty = likeliest.outcome.output.trim() === '';
    if (right && !isEmpty && !this.proven.has(habit.id)) {
      this.proven.set(habit.id, { text: habit.note, breaksContract: true });
      this.outdated ||= this.refused.has(habit.id);
    }
    if (!right && isEmpty) return seen;
    if (this.proven.has(habit.id)) return likeliest;
    this.refused.add(habit.id);
    return seen;
  }
}
