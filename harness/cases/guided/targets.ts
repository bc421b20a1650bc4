/** Shares the aimed runs among the comparisons that have seldom or never been a tie. */
import { type Aiming, approach, type Miss, missOf, replacements, rewordings } from './aim.ts';
import type { Contest, Feedback, Sighting } from './feedback.ts';
import type { Proposal } from './proposal.ts';

/** One tie may not show the fault behind it. */
const ENOUGH_TIES = 4;
/** Proposals for one comparison: against a number that the source spells out, against another fixed one, and between two variables. */
const ALLOWANCES = { spelt: 400, fixed: 80, variable: 12 } as const;
/** Once it has been a tie, only this share of its allowance holds. */
const AFTER_A_TIE = 0.15;
const SURE_RUNS = 30;
const REWORDINGS = 3;

interface Effort {
  spent: number;
  aimedFrom?: Sighting;
  direct: Iterator<Proposal>;
}

export class Targets {
  private readonly efforts = new Map<Contest, Effort>();
  private readonly reworded = new Map<string, number>();
  private readonly spelt: ReadonlySet<number>;
  private words: Proposal[] = [];

  constructor(
    private readonly feedback: Feedback,
    private readonly tools: Aiming,
  ) {
    // A compiler may turn `> 9` into `>= 10`.
    const spelt = tools.constants.numbers.flatMap((value) =>
      Math.abs(value) > 2 ? [value - 1, value, value + 1] : [],
    );
    this.spelt = new Set(spelt);
  }

  /** Up to so many proposals. None when every comparison has had its turn. */
  take(count: number): Proposal[] {
    const taken = this.takeWords(count / 2);
    const open = [...this.feedback.contests.values()].filter((contest) => this.leftFor(contest) > 0);
    while (taken.length < count) {
      const contest = this.tools.chance.weighted(open, (each) => this.leftFor(each));
      if (!contest) break;
      taken.push(this.next(contest));
    }
    return taken;
  }

  private takeWords(count: number): Proposal[] {
    for (const [key, sightings] of this.words.length > 0 ? [] : this.feedback.texts) {
      const done = this.reworded.get(key) ?? 0;
      const sighting = done < REWORDINGS && sightings[done];
      if (!sighting) continue;
      this.reworded.set(key, done + 1);
      this.words.push(...rewordings(sighting, this.tools));
    }
    return this.words.splice(0, count);
  }

  private wantedIn({ left, right }: Contest): 'left' | 'right' | undefined {
    if (this.spelt.has(right) !== this.spelt.has(left)) return this.spelt.has(right) ? 'right' : 'left';
    if (Number.isNaN(left) === Number.isNaN(right)) return undefined;
    return Number.isNaN(left) ? 'right' : 'left';
  }

  private leftFor(contest: Contest): number {
    const { left, right, runs, ties, closest } = contest;
    const isSettled = runs > SURE_RUNS && !Number.isNaN(left - right);
    if (ties >= ENOUGH_TIES || isSettled || closest.left === closest.right) return 0;
    const wanted = this.wantedIn(contest);
    const isFixed = wanted !== undefined || !Number.isNaN(left - right);
    const kind = this.spelt.has(left) || this.spelt.has(right) ? 'spelt' : isFixed ? 'fixed' : 'variable';
    return Math.max(
      0,
      ALLOWANCES[kind] * (ties > 0 ? AFTER_A_TIE : 1) - (this.efforts.get(contest)?.spent ?? 0),
    );
  }

  private next(contest: Contest): Proposal {
    const { chance } = this.tools;
    const aimAt = (sighting: Sighting): Miss =>
      missOf(sighting, this.wantedIn(contest) ?? chance.pick(['left', 'right']));
    const effort = this.efforts.get(contest) ?? { spent: 0, direct: [].values() };
    this.efforts.set(contest, effort);
    effort.spent++;
    const direct = effort.direct.next();
    if (!direct.done) return direct.value;
    const { closest, others } = contest;
    if (effort.aimedFrom !== closest && (!effort.aimedFrom || chance.happens(0.3))) {
      const sightings = effort.aimedFrom ? [closest] : [...others.slice(-2), closest, ...others.slice(0, 2)];
      effort.aimedFrom = closest;
      effort.direct = sightings.flatMap((each) => [...replacements(aimAt(each), this.tools)]).values();
    }
    // The nearest miss may be a long input, in which the number that matters is hard to hit.
    const isShort = closest.entry.test.input.length < 400;
    return approach(
      aimAt(chance.happens(isShort ? 0.6 : 0.25) ? closest : (chance.pick(others) ?? closest)),
      this.tools,
    );
  }
}
