/** Forgives a way of ending, such as a chosen exit code, once it has followed a whole right answer. */
import type { Note } from '../model/program.ts';
import type { Ruleset } from '../model/readings.ts';
import { failsOutright, type Run, runOf } from '../model/run.ts';

/** The same case, had the program written this and ended well. */
export function asAnswered<Case>(
  ruleset: Ruleset<Case>,
  { test, instance, outcome }: Run<Case>,
  output: string,
): Run<Case> {
  return runOf(ruleset, test, instance, { status: 'answered', output, messages: outcome.messages });
}

const failsOnlyInForm = ({ judgements }: Run): boolean =>
  [...judgements.values()].some((judgement) => !judgement.right && judgement.ofForm);

export class Habits<Case> {
  private readonly proven = new Map<string, Note>();
  private readonly refused = new Set<string>();

  /** `outdate` is called when a habit proves harmless after it was held against an earlier case. */
  constructor(
    private readonly ruleset: Ruleset<Case>,
    private readonly outdate?: () => void,
  ) {}

  notes(): Note[] {
    return [...this.proven.values()];
  }

  /** Like `forgive`, for a run that must prove nothing. */
  excuse(run: Run<Case>): Run<Case> {
    return this.proven.has(run.outcome.habit?.id ?? '') ? this.forgive(run) : run;
  }

  /** After a proven habit, a wrong answer is a wrong answer and no crash, so that it can be diagnosed. */
  forgive(run: Run<Case>): Run<Case> {
    const { habit } = run.outcome;
    if (!habit || !failsOutright(run)) return run;
    const answers = habit.answers.map((output) => asAnswered(this.ruleset, run, output));
    const right = answers.find((each) => !failsOutright(each)) ?? answers.find(failsOnlyInForm);
    const [likeliest = run] = right ? [right] : answers;
    // An empty answer can be right by accident, and is what an early crash leaves.
    const isEmpty = likeliest.outcome.output.trim() === '';
    if (right && !isEmpty && !this.proven.has(habit.id)) {
      this.proven.set(habit.id, { text: habit.note, breaksContract: true });
      if (this.refused.has(habit.id)) this.outdate?.();
    }
    if (!right && isEmpty) return run;
    if (this.proven.has(habit.id)) return likeliest;
    this.refused.add(habit.id);
    return run;
  }
}
