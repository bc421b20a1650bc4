/** Tries edits on a few cases. Most end at the first, the failure's own; one that helps there goes on to the others. */
import { sameOutput } from '../../base/text.ts';
import type { AnswerSource } from '../../model/program.ts';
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
  /** Of the other failing cases that it ran. */
  readonly failing: { ran: number; mended: number };
  readonly passing: { ran: number; broken: number };
}

/** The failing and the passing cases of each round, and the flaws so far with which an edit still goes on to the next. */
const ROUNDS = [
  [2, 2, 2],
  [4, 5, 0],
  [10, 20, 0],
] as const;
/** Of the edits on one line that change the answer without mending it, so many are tried on further cases. */
const CHANGES_PER_LINE = 4;
/** A run counts as one more for each so many blocks, and as many where it needs a new virtual machine. */
const [STEPS_PER_RUN, SLOW_RUN] = [50_000, 60];

/** How many choices a run may pass before it is taken for endless. */
export const stepsFor = ({ steps, stopped }: Spectrum, times: number = 1): number =>
  stopped || steps === 0 ? 100_000 * times : Math.min(2 ** 30, (2000 + 20 * steps) * times);

export const isFlawless = ({ effect, failing, passing }: Trial): boolean =>
  effect === 'mended' && failing.mended === failing.ran && passing.broken === 0;

export class Trials {
  readonly done: Trial[] = [];
  /** The inputs that had a part in choosing an edit. */
  readonly used = new Set<string>();
  private own: Run;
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
    this.own = target.latest;
    this.passing = spectrum.passing;
  }

  private get hasRoom(): boolean {
    return this.session.runsLeft > this.floor && !this.session.isStuck;
  }

  /** False where the build without an edit does not have the failure, as may happen with undefined behaviour. */
  async tryAll(board: Switchboard): Promise<boolean> {
    const { target, spectrum } = this;
    const isSlow = board.program.pace() === 'slow';
    this.slowness =
      (isSlow && this.session.current.pace() === 'fast' ? SLOW_RUN : 1) +
      (spectrum.stopped ? 0 : Math.floor(spectrum.steps / STEPS_PER_RUN));
    const [few, many] = [stepsFor(spectrum), stepsFor(spectrum, 20)];
    const [first, second] = await this.ask(board.with(undefined, few), [this.own, this.own]);
    if (!first || !second || (target.isRight(first) && target.isRight(second))) return false;
    if (first.outcome.status !== 'answered' && this.own.outcome.status === 'answered') return false;
    this.varies = !sameOutput(first.outcome.output, second.outcome.output);
    if (!hitLimit(this.own) && !target.isRight(first)) this.own = first;
    // A case that fails without any edit, by chance or at the limit of steps, would count against all of them.
    const passing = this.passing.slice(0, this.slowness > 1 || isSlow ? 2 : 40);
    const again = await this.ask(
      board.with(undefined, many / 4),
      passing.map(({ run }) => run),
    );
    this.passing = passing.filter((_, at) => again[at] && target.isRight(again[at]));

    const changes: Trial[] = [];
    for (const edit of board.edits) {
      if (!this.hasRoom) break;
      const trial = await this.begin(edit, board.with(edit, few));
      if (trial.effect === 'mended') await this.follow(trial, board.with(edit, many), ROUNDS.length);
      else if (trial.effect === 'changed') changes.push(trial);
    }
    const followed = new Map<string, number>();
    for (const trial of this.done.some(isFlawless)
      ? []
      : changes.sort((one, other) => other.progress - one.progress)) {
      const count = followed.get(keyOf(trial.edit)) ?? 0;
      followed.set(keyOf(trial.edit), count + 1);
      if (count < CHANGES_PER_LINE && this.hasRoom) await this.follow(trial, board.with(trial.edit, many), 1);
    }
    return true;
  }

  /** An edit in a build of its own. */
  async tryOne(edit: Proposal, source: AnswerSource): Promise<Trial> {
    const trial = await this.begin(edit, source);
    if (trial.effect === 'mended') await this.follow(trial, source, ROUNDS.length);
    return trial;
  }

  /** An edit failed its proof, perhaps on a case that other edits fail too. */
  async refute(refuted: Trial, against?: Run, board?: Switchboard): Promise<void> {
    for (const trial of this.done.filter(isFlawless)) {
      const source = trial === refuted ? undefined : board?.with(trial.edit, stepsFor(this.spectrum, 200));
      const [after] = source && against ? await this.ask(source, [against]) : [];
      if (trial === refuted || (against && after && !this.target.allows(against, after))) trial.failing.ran++;
    }
  }

  private ask(source: AnswerSource, runs: readonly Run[]): Promise<Run[]> {
    for (const { test } of runs) this.used.add(test.input);
    return this.session.spend(
      source,
      runs.map(({ test }) => test),
      this.slowness,
    );
  }

  private effectOf(after: Run): Trial['effect'] {
    const [was, is] = [this.own.outcome, after.outcome];
    if (this.target.isMended(this.own, after)) return 'mended';
    if (is.status !== 'answered') return was.status === 'answered' ? 'wrecked' : 'none';
    return was.status === 'answered' && (this.varies || sameOutput(was.output, is.output))
      ? 'none'
      : 'changed';
  }

  private async begin(edit: Proposal, source: AnswerSource): Promise<Trial> {
    const [after] = (await this.ask(source, [this.own])) as [Run];
    const effect = this.effectOf(after);
    const progress =
      effect === 'changed' ? this.target.progress(this.own, after) : Number(effect === 'mended');
    const trial = { edit, effect, progress, failing: { ran: 0, mended: 0 }, passing: { ran: 0, broken: 0 } };
    this.done.push(trial);
    return trial;
  }

  private async follow(
    { edit, failing, passing }: Trial,
    source: AnswerSource,
    rounds: number,
  ): Promise<void> {
    const { target, spectrum } = this;
    const key = keyOf(edit);
    // A case that does not run the line cannot be broken by it.
    const reaching = this.passing.filter(
      ({ counts }) => !counts || counts.has(key) || !spectrum.suspicion.has(key),
    );
    for (const [wrong, right, flaws] of ROUNDS.slice(0, rounds)) {
      const before = [
        ...spectrum.failing.slice(1 + failing.ran, 1 + failing.ran + wrong),
        ...reaching.slice(passing.ran, passing.ran + right),
      ].map(({ run }) => run);
      const after = await this.ask(source, before);
      for (const [at, was] of before.entries()) {
        const isGood = after[at] !== undefined && target.allows(was, after[at]);
        if (target.isRight(was))
          [passing.ran, passing.broken] = [passing.ran + 1, passing.broken + Number(!isGood)];
        else [failing.ran, failing.mended] = [failing.ran + 1, failing.mended + Number(isGood)];
      }
      if (failing.ran - failing.mended + passing.broken > flaws || !this.hasRoom) return;
    }
  }
}
