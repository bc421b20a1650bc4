/** Tries edits on a few cases. Most end at the first, the failure's own; one that helps there goes on to the others. */
import { groupBy, sum } from '../../base/lists.ts';
import { sameOutput } from '../../base/text.ts';
import type { AnswerSource, Outcome } from '../../model/program.ts';
import { hitLimit, type Run } from '../../model/run.ts';
import type { Proposal } from '../../source/repairs/code.ts';
import type { Session } from './session.ts';
import { keyOf, type Sample, type Spectrum } from './spectrum.ts';
import type { Switchboard } from './switchboard.ts';
import type { Target } from './target.ts';

export interface Trial {
  readonly edit: Proposal;
  /** On the failure's own case. `wrecked` no longer answers. */
  readonly effect: 'none' | 'wrecked' | 'changed' | 'mended';
  /** How much nearer to the right answer it came there, from 0 to 1. */
  readonly progress: number;
  /** Of the other failing cases that it ran. `changed` are answered otherwise, but still wrongly. */
  readonly failing: { ran: number; mended: number; changed: number };
  readonly passing: { ran: number; broken: number };
}

/** An edited program, given how many steps it may take. */
type Runnable = (steps: number) => AnswerSource;

/** The failing and the passing cases of each round, and the flaws so far with which an edit still goes on to the next. */
const ROUNDS = [
  [2, 2, 2],
  [4, 5, 0],
  [10, 20, 0],
] as const;
/** Of the edits on one line that change the answer without mending it, so many are tried on further cases. */
const CHANGES_PER_LINE = 3;
/** So many edits are still tried after one that may be the repair, since another line may have one too. */
const AFTER_FLAWLESS = 80;
/** A run counts as one more for each so many blocks, and as many where it needs a new virtual machine. */
const [STEPS_PER_RUN, SLOW_RUN] = [2000, 30];
/** Edits that share a batch, since sending one costs about as much as a run. */
const AHEAD = 16;
const MAX_PASSING = 40;
/** Of the runs that are left, the passing cases may take this share before any edit is tried, if there are more than the least. */
const [CALIBRATING, LEAST_PASSING] = [0.15, 4];

/** How many choices a run may pass before it is taken for endless. */
export const stepsFor = (samples: readonly Sample[]): number =>
  Math.min(
    2 ** 30,
    Math.max(0, ...samples.map(({ steps }) => (steps === undefined ? 50_000 : 2000 + 6 * steps))),
  );

export const isFlawless = ({ effect, failing, passing }: Trial): boolean =>
  effect === 'mended' && failing.mended === failing.ran && passing.broken === 0;

export class Trials {
  readonly done: Trial[] = [];
  /** The inputs that had a part in choosing an edit. */
  readonly used = new Set<string>();
  private own: Sample;
  private passing: readonly Sample[];
  private slowness = 1;
  /** The program answers the same case now one way and now another, so a changed answer means nothing. */
  private varies = false;

  /** The trials end when the session has only `floor` runs left. */
  constructor(
    private readonly session: Session,
    private readonly target: Target,
    private readonly spectrum: Spectrum,
    private readonly floor: number,
  ) {
    this.own = spectrum.failing[0] as Sample;
    this.passing = spectrum.passing;
  }

  private get hasRoom(): boolean {
    return this.session.runsLeft > this.floor && !this.session.isStuck;
  }

  /** False where the build without an edit does not have the failure, as may happen with undefined behaviour. */
  async calibrate(board: Switchboard): Promise<boolean> {
    const { target } = this;
    const isSlow = board.program.pace() === 'slow';
    this.slowness = isSlow && this.session.current.pace() === 'fast' ? SLOW_RUN : 1;
    // Where chance has a part, the smallest case may well pass, and a larger one serves better.
    const repeats = isSlow ? 2 : 4;
    let most = 0;
    for (const sample of this.spectrum.failing.slice(0, 4)) {
      const again = await this.ask(board.with(), Array(repeats).fill(sample));
      this.varies ||= again.some(
        ({ outcome }) => !sameOutput(outcome.output, again[0]?.outcome.output ?? ''),
      );
      const wrong = again.filter(
        (run) =>
          !target.isRight(run) &&
          (run.outcome.status === 'answered' || sample.run.outcome.status !== 'answered'),
      );
      if (wrong.length > most) this.own = hitLimit(sample.run) ? sample : { ...sample, run: wrong[0] as Run };
      most = Math.max(most, wrong.length);
      if (most === repeats || this.session.isStuck) break;
    }
    // A case that fails without any edit would count against all of them.
    let room = CALIBRATING * (this.session.runsLeft - this.floor) * STEPS_PER_RUN;
    const passing = this.passing.slice(0, isSlow ? 8 : MAX_PASSING).filter(({ steps = 0 }, at) => {
      room -= steps;
      return at < LEAST_PASSING || room > 0;
    });
    const runs = most > 0 ? await this.ask(board.with(), passing) : [];
    if (most > 0) this.passing = passing.filter((_, at) => runs[at] && target.isRight(runs[at]));
    return most > 0;
  }

  /** Goes on through the edits of the build, to a little after one that may be the repair. */
  async nextFlawless(board: Switchboard): Promise<Trial | undefined> {
    let left = this.done.some(isFlawless) ? 0 : Number.POSITIVE_INFINITY;
    let ahead: Outcome[] = [];
    for (const edit of board.edits.slice(this.done.length)) {
      if (!this.hasRoom || left-- <= 0) break;
      if (ahead.length === 0) ahead = await this.runAhead(board, left + 1);
      const outcomes = ahead.splice(0, 1);
      if (isFlawless(await this.tryOne(edit, board.with(edit), () => ({ answer: async () => outcomes }))))
        left = Math.min(left, AFTER_FLAWLESS / this.slowness);
    }
    return this.done.find(isFlawless);
  }

  /** Without a repair, an edit that moves the failing cases and leaves the passing ones still tells of its line. */
  async followChanges(board: Switchboard): Promise<void> {
    const changes = this.done
      .filter(({ effect }) => effect === 'changed')
      .sort((one, other) => other.progress - one.progress);
    const lines = [...groupBy(changes, ({ edit }) => keyOf(edit)).values()];
    for (let at = 0; at < CHANGES_PER_LINE; at++)
      for (const trial of lines.flatMap((trials) => trials[at] ?? []))
        if (this.hasRoom) await this.follow(trial, board.with(trial.edit), 2);
  }

  /** `onOwn` stands in for the edited program on the failure's own case. */
  async tryOne(edit: Proposal, edited: Runnable, onOwn: Runnable = edited): Promise<Trial> {
    const { run: own } = this.own;
    const [after] = (await this.ask(onOwn, [this.own])) as [Run];
    const isWrecked = after.outcome.status !== 'answered' && own.outcome.status === 'answered';
    const moved = this.isChanged(own, after) ? 'changed' : isWrecked ? 'wrecked' : 'none';
    const effect = this.target.isMended(own, after) ? 'mended' : moved;
    const progress = effect === 'changed' ? this.target.progress(own, after) : Number(effect === 'mended');
    const trial: Trial = {
      edit,
      effect,
      progress,
      failing: { ran: 0, mended: 0, changed: 0 },
      passing: { ran: 0, broken: 0 },
    };
    this.done.push(trial);
    if (effect === 'mended') await this.follow(trial, edited, ROUNDS.length);
    return trial;
  }

  /** An edit failed its proof, perhaps on a case that other edits fail too. Later ones meet that case as well. */
  async refute(refuted: Trial, against?: Run, board?: Switchboard): Promise<void> {
    refuted.failing.ran++;
    if (!against || !board) return;
    if (this.target.isRight(against)) this.passing = [{ run: against }, ...this.passing];
    for (const trial of this.done.filter(isFlawless)) {
      const [after] = await this.ask(board.with(trial.edit), [{ run: against }]);
      if (!after || !this.target.allows(against, after)) trial.failing.ran++;
    }
  }

  /** What the next edits make of the failure's own case. Each is paid for only once it is looked at. */
  private runAhead(board: Switchboard, most: number): Promise<Outcome[]> {
    const count = board.program.pace() === 'slow' ? 1 : Math.min(most, AHEAD);
    const edits = board.edits.slice(this.done.length, this.done.length + count);
    const source = board.with(...edits)(stepsFor([this.own]));
    return source.answer(edits.map(() => this.own.run.test.input));
  }

  private async ask(edited: Runnable, samples: readonly Sample[]): Promise<Run[]> {
    const tests = samples.map(({ run }) => run.test);
    for (const { input } of tests) this.used.add(input);
    const most = stepsFor(samples);
    const runs = await this.session.spend(edited(most), tests, this.slowness);
    // A run without an answer may have taken all the steps that it was allowed.
    const steps = runs.map(({ outcome }, at) =>
      outcome.status === 'answered' ? (samples[at]?.steps ?? 0) : most / 2,
    );
    this.session.runsLeft -= Math.floor(sum(steps) / STEPS_PER_RUN);
    return runs;
  }

  private isChanged({ outcome: was }: Run, { outcome: is }: Run): boolean {
    if (is.status !== 'answered') return false;
    return was.status !== 'answered' || (!this.varies && !sameOutput(was.output, is.output));
  }

  private async follow(
    { edit, effect, failing, passing }: Trial,
    edited: Runnable,
    rounds: number,
  ): Promise<void> {
    const { target, spectrum } = this;
    const key = keyOf(edit);
    // A case that does not run the line cannot be broken by it.
    const reaching = this.passing.filter(
      ({ counts }) => !counts || counts.has(key) || !spectrum.suspicion.has(key),
    );
    const others = spectrum.failing.filter(({ run }) => run.test !== this.own.run.test);
    for (const [wrong, right, most] of ROUNDS.slice(0, rounds)) {
      const before = [
        ...others.slice(failing.ran, failing.ran + wrong),
        ...reaching.slice(passing.ran, passing.ran + right),
      ];
      const runs = await this.ask(edited, before);
      for (const [at, { run: was }] of before.entries()) {
        const after = runs[at];
        const isGood = after !== undefined && target.allows(was, after);
        (target.isRight(was) ? passing : failing).ran++;
        if (target.isRight(was)) passing.broken += Number(!isGood);
        else if (isGood) failing.mended++;
        else if (after && this.isChanged(was, after)) failing.changed++;
      }
      const flaws = failing.ran - failing.mended + passing.broken;
      const isHarmless = passing.broken === 0 && most > 0;
      if (!isHarmless && (effect !== 'mended' || flaws > most)) return;
    }
  }
}
