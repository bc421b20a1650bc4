/** Shares the aimed runs among the comparisons that have seldom or never been a tie. */
import { ORDER } from '../../model/trace.ts';
import { approach, type Miss, replacements } from './aim.ts';
import type { Contest, Feedback, Sighting } from './feedback.ts';
import type { Aiming, Proposal } from './proposal.ts';
import { rewordings } from './reword.ts';

/** One tie may not show the fault behind it. */
const ENOUGH_TIES = 4;
/** Runs for one comparison: against a number that the source spells out, against another fixed one, and between two variables. */
const ALLOWANCES = { spelt: 800, fixed: 80, variable: 5 } as const;
/** Once it has been a tie, only this share of its allowance holds. */
const AFTER_A_TIE = 0.12;
/** What a proposal costs if it has no legal version. */
const UNRUN = 0.3;
const FAR = 20;
const SURE_RUNS = 30;
const REWORDINGS = 3;
const EVERY_ORDER = ORDER.less | ORDER.equal | ORDER.greater;

interface Effort extends Pick<Miss, 'slopes' | 'gains'> {
  spent: number;
  gap: number;
  aimedFrom?: Sighting;
  direct: Proposal[];
}

export class Targets {
  private readonly efforts = new Map<Contest, Effort>();
  private readonly reworded = new Map<string, number>();
  private readonly spelt: ReadonlySet<number>;
  private readonly words: Proposal[] = [];

  constructor(
    private readonly feedback: Feedback,
    private readonly tools: Aiming,
    private readonly effort: number,
  ) {
    // A compiler may turn `> 9` into `>= 10`.
    this.spelt = new Set(
      tools.constants.numbers.flatMap((value) => (Math.abs(value) > 2 ? [value - 1, value, value + 1] : [])),
    );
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

  /** The operand that the input moves, where the other is fixed. */
  private movingIn({ left, right }: Contest): Miss['operand'] | undefined {
    if (Number.isNaN(left) !== Number.isNaN(right)) return Number.isNaN(left) ? 'left' : 'right';
    if (this.spelt.has(right) === this.spelt.has(left)) return undefined;
    return this.spelt.has(right) ? 'left' : 'right';
  }

  private isPassed({ left, right, runs, ties, closest }: Contest): boolean {
    const isFar = [left, right].some((value) => this.spelt.has(value) && value > FAR);
    return (
      isFar &&
      4 * ties < runs &&
      (closest.orders & ORDER.equal) !== 0 &&
      Math.abs(closest.left - closest.right) <= 2
    );
  }

  private leftFor(contest: Contest): number {
    const { left, right, runs, ties, orders, closest } = contest;
    const isSpelt = this.spelt.has(left) || this.spelt.has(right);
    const isSettled = runs > SURE_RUNS && !Number.isNaN(left - right);
    const isFixed = !Number.isNaN(left) || !Number.isNaN(right);
    // A limit that a few runs have touched, and none has passed.
    const isUnpassed = isFixed && orders !== EVERY_ORDER && 10 * ties < runs;
    const isOpen = isUnpassed || this.isPassed(contest);
    if ((ties >= ENOUGH_TIES && !isOpen) || isSettled || closest.left === closest.right) return 0;
    const kind = isSpelt ? 'spelt' : isFixed || contest.isDeep ? 'fixed' : 'variable';
    const share = ties === 0 || (isOpen && !isSpelt) ? 1 : isOpen ? 2 * AFTER_A_TIE : AFTER_A_TIE;
    const { spent = 0, gap = 0 } = this.efforts.get(contest) ?? {};
    return Math.max(0, share * this.effort * ALLOWANCES[kind] - (ties > 0 && gap > 0 ? 0 : spent));
  }

  private next(contest: Contest): Proposal {
    const { chance } = this.tools;
    const effort: Effort = this.efforts.get(contest) ?? {
      spent: 0,
      gap: 0,
      direct: [],
      slopes: new Map(),
      gains: new Map(),
    };
    this.efforts.set(contest, effort);
    // Progress earns some of the allowance back, and the first tie opens a new one.
    const progress = contest.ties > 0 ? 0 : Math.abs(contest.closest.left - contest.closest.right);
    if (progress < effort.gap) effort.spent = progress === 0 ? 0 : 0.9 * effort.spent;
    effort.gap = progress;
    effort.spent += UNRUN;
    const { slopes, gains } = effort;
    const ran = (): void => {
      effort.spent += 1 - UNRUN;
    };
    const aimAt = ({ entry, site, left, right }: Sighting): Miss => {
      const operand = this.movingIn(contest) ?? chance.pick(['left', 'right']);
      const [from, fixed] = operand === 'left' ? [left, right] : [right, left];
      const to =
        contest.ties > 0 && contest.orders !== EVERY_ORDER && chance.happens(0.6)
          ? fixed + Math.sign(fixed - from)
          : fixed;
      return { entry, site, operand, from, to, slopes, gains, isPassed: this.isPassed(contest) };
    };
    const { closest, others } = contest;
    if (
      effort.direct.length === 0 &&
      effort.aimedFrom !== closest &&
      (!effort.aimedFrom || chance.happens(0.3))
    ) {
      const sightings = effort.aimedFrom ? [closest] : [...others.slice(-2), closest, ...others.slice(0, 2)];
      effort.aimedFrom = closest;
      effort.direct = sightings.flatMap((each) => [...replacements(aimAt(each), this.tools)]);
    }
    return effort.direct.shift() ?? approach(aimAt(this.startIn(contest)), this.tools, ran);
  }

  private startIn(contest: Contest): Sighting {
    const { chance } = this.tools;
    const { closest, others, leads } = contest;
    // The nearest miss may be a long input, in which the number that matters is hard to hit.
    const near = this.isPassed(contest) ? 0.15 : closest.entry.test.input.length < 400 ? 0.75 : 0.4;
    if (!chance.happens(near)) return chance.pick(others) ?? closest;
    const lead =
      chance.happens(0.75) &&
      chance.weighted([...leads.values()], ({ gap, tries }) => 1 / (gap * gap * (10 + tries)));
    if (!lead) return closest;
    lead.tries++;
    return lead.sighting;
  }
}
