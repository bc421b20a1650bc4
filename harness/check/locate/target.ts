/** One failure to be mended: what counts as having it, and how near an answer comes to not having it. */
import { distance } from 'fastest-levenshtein';
import { sameOutput, tidyOutput } from '../../base/text.ts';
import { type Fault, faultsOf, kindOf } from '../../model/fault.ts';
import type { Choice } from '../../model/game.ts';
import type { Failure } from '../../model/result.ts';
import { failsOutright, type Run } from '../../model/run.ts';
import type { Charge } from '../charges.ts';
import type { Session } from './session.ts';

/** Of two outputs, only so much is compared. */
const COMPARED = 1500;

/** From right, over a fault of form and a wrong answer, to no answer. */
const gravity = (faults: readonly Fault[]): number =>
  Math.max(0, ...faults.map(({ rule, ofForm }) => (rule === null ? 3 : ofForm ? 1 : 2)));

export class Target {
  readonly failure: Failure;
  /** Its smallest case. */
  readonly run: Run;
  readonly choice: Choice;
  readonly fault: Fault;
  /** The program's other failures that no edit mends so far. */
  others: readonly Target[] = [];
  /** An edit has only to mend its smallest case and make no other worse, since further edits are to follow. */
  isPartial = false;

  constructor(
    private readonly session: Session,
    { failure, run, choice, fault }: Required<Pick<Charge, 'failure' | 'run' | 'choice' | 'fault'>>,
  ) {
    this.failure = failure;
    this.run = run;
    this.choice = choice;
    // A known mistake or a group gives the finding its own rule, which the judge does not name.
    const faults = faultsOf(run, choice);
    this.fault =
      faults.find((each) => kindOf(each) === kindOf(fault)) ??
      faults.find(({ title }) => title === fault.title) ??
      (faults[0] as Fault);
  }

  /** The same failure, with this case as its smallest. */
  at(run: Run): Target {
    const { failure, choice, fault, others } = this;
    return Object.assign(new Target(this.session, { failure, run, choice, fault }), { others });
  }

  /** What the program does on that case, with the edits made so far. */
  get latest(): Run {
    return this.session.runs.get(this.run.test.input) ?? this.run;
  }

  /** An edit for another failure has mended it too, on all the cases of that edit's proof. */
  get isGone(): boolean {
    return this.isRight(this.latest) && ![...this.session.runs.values()].some((run) => this.shows(run));
  }

  faultsIn(run: Run, choice: Choice = this.choice): Fault[] {
    return this.session.faultsOf(run, choice);
  }

  isRight(run: Run, choice?: Choice): boolean {
    return this.faultsIn(run, choice).length === 0;
  }

  shows(run: Run, choice?: Choice): boolean {
    return (
      run.test.task === this.run.test.task &&
      this.faultsIn(run, choice).some((each) => kindOf(each) === kindOf(this.fault))
    );
  }

  /** Whether an edit that turns the one run into the other may be this failure's repair, if it keeps to these readings. */
  allowsUnder(choice: Choice, before: Run, after: Run): boolean {
    const [was, is] = [this.faultsIn(before), this.faultsIn(after, choice)];
    if (is.length === 0) return true;
    if (this.isPartial) return gravity(is) <= gravity(was);
    if (gravity(is) > gravity(was) || this.shows(after, choice)) return false;
    if (after.test.task !== this.run.test.task) return true;
    // What is left has to be another failure's, or one that a missing answer hid.
    const wasHidden = this.fault.rule === null && gravity(is) < gravity(was);
    return wasHidden || this.others.some(({ run }) => run.test.task === after.test.task);
  }

  /** The mistake may have made the program seem to keep to other readings than it does, so a new answer may fit any. */
  allows(before: Run, after: Run): boolean {
    const isNew = !sameOutput(before.outcome.output, after.outcome.output);
    return this.allowsUnder(this.choice, before, after) || (isNew && !failsOutright(after));
  }

  /** The same for a case that shows the failure plainly, where it may not just turn into another. */
  isMended(before: Run, after: Run): boolean {
    const had = this.faultsIn(before).map(kindOf);
    const isLesser = (each: Fault): boolean =>
      each.ofForm === true
        ? !this.fault.ofForm || had.includes(kindOf(each))
        : this.fault.ofForm === true && had.includes(kindOf(each));
    return this.allows(before, after) && (!failsOutright(after) || this.faultsIn(after).every(isLesser));
  }

  /** The share of the way to the right answer that an edit has gone; 0 where it has gone none. */
  progress(before: Run, after: Run): number {
    const [was, is] = [before, after].map((run) => gravity(this.faultsIn(run))) as [number, number];
    if (is !== was) return is < was && after.outcome.output.trim() !== '' ? 0.5 : 0;
    const [right, old, now] = [before.test.expected, before.outcome.output, after.outcome.output].map(
      (text) => tidyOutput(text.slice(0, COMPARED)),
    ) as [string, string, string];
    return Math.max(0, 1 - distance(now, right) / Math.max(1, distance(old, right)));
  }
}
