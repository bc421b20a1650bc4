/** Says what is new in a trace, and keeps the smallest inputs that reach each thing. */
import { type Comparison, ORDER, type Trace } from '../../model/trace.ts';
import type { Chance } from './chance.ts';
import type { Entry } from './proposal.ts';

/** Something that a run can reach. */
interface Feature {
  /** The runs that reached it, and those that were made from its entries. */
  uses: number;
  readonly entries: Entry[];
}

export interface Sighting<Operand = number> extends Comparison<Operand> {
  readonly entry: Entry;
}

/** A comparison of numbers, over all runs. */
export interface Contest {
  runs: number;
  ties: number;
  /** NaN once it has varied. */
  left: number;
  right: number;
  closest: Sighting;
  /** On small inputs, each with other operands. */
  readonly others: Sighting[];
}

/** A block or an outcome of a comparison is `ground`; a nearer miss or a higher count is a `step`. */
export type Novelty = 'ground' | 'step' | undefined;

const ENTRIES = 4;
const OTHERS = 6;
const MAX_TEXT_PAIRS = 2000;

const gapOf = ({ left, right }: Comparison<number>): number => Math.abs(left - right);
/** 1, 2, 3, and then two for each doubling. */
const bucketOf = (count: number): number => (count < 4 ? count : Math.floor(2 * Math.log2(count)));

function offer<Item>(kept: Item[], item: Item, room: number, costOf: (item: Item) => number): void {
  if (kept.length === room && costOf(item) >= costOf(kept[room - 1] as Item)) return;
  kept.push(item);
  kept.sort((first, second) => costOf(first) - costOf(second));
  kept.length = Math.min(kept.length, room);
}

const entryCost = ({ cost }: Entry): number => cost;
const sightingCost = ({ entry }: Sighting<unknown>): number => entry.cost;

export class Feedback {
  readonly blocks = new Map<number, Feature>();
  readonly contests = new Map<number, Contest>();
  /** By their site, and the operand that is not from the input. */
  readonly texts = new Map<string, Sighting<string>[]>();
  private readonly orders = new Map<number, Feature>();
  /** By block: the entry that runs it most often. */
  private readonly peaks = new Map<number, Feature & { bucket: number }>();

  observe(entry: Entry, trace: Trace): Novelty {
    let [isGround, isStep] = [false, false];
    const reach = (features: Map<number, Feature>, key: number): void => {
      const feature = features.get(key);
      isGround ||= !feature;
      if (!feature) features.set(key, { uses: 1, entries: [entry] });
      else {
        feature.uses++;
        offer(feature.entries, entry, ENTRIES, entryCost);
      }
    };
    for (let at = 0; at < trace.hits.length; at += 2) {
      const [site, bucket] = [trace.hits[at] as number, bucketOf(trace.hits[at + 1] as number)];
      reach(this.blocks, site);
      const peak = this.peaks.get(site);
      if (peak && peak.bucket === bucket) {
        peak.uses++;
        offer(peak.entries, entry, 1, entryCost);
      } else if (!peak || peak.bucket < bucket) {
        this.peaks.set(site, { bucket, uses: 1, entries: [entry] });
        isStep = true;
      }
    }
    for (const comparison of trace.numbers) {
      for (const order of [ORDER.less, ORDER.equal, ORDER.greater])
        if (comparison.orders & order) reach(this.orders, 8 * comparison.site + order);
      isStep = this.compare(entry, comparison) || isStep;
    }
    for (const comparison of trace.texts) this.read(entry, comparison);
    return isGround ? 'ground' : isStep ? 'step' : undefined;
  }

  /** An entry for something that few runs have reached. */
  pick(chance: Chance): Entry | undefined {
    const features = chance.pick([this.blocks, this.blocks, this.orders, this.peaks, this.peaks]);
    const feature = chance.weighted([...features.values()], ({ uses }) => 1 / (uses * uses));
    if (feature) feature.uses++;
    return feature && chance.pick(feature.entries);
  }

  /** True for a nearer miss of a comparison that has never been a tie. */
  private compare(entry: Entry, comparison: Comparison<number>): boolean {
    const { site, orders, left, right } = comparison;
    const ties = orders & ORDER.equal ? 1 : 0;
    const contest = this.contests.get(site);
    if (!contest) {
      const closest = { ...comparison, entry };
      this.contests.set(site, { runs: 1, ties, left, right, closest, others: [closest] });
      return false;
    }
    contest.runs++;
    contest.ties += ties;
    if (left !== contest.left) contest.left = Number.NaN;
    if (right !== contest.right) contest.right = Number.NaN;
    const [gap, least] = [gapOf(comparison), gapOf(contest.closest) || Number.POSITIVE_INFINITY];
    if (gap === 0) return false;
    const isCloser = gap < least;
    if (isCloser || (gap === least && entry.cost < contest.closest.entry.cost))
      contest.closest = { ...comparison, entry };
    const { others } = contest;
    if (
      (others.length < OTHERS || entry.cost < sightingCost(others[OTHERS - 1] as Sighting)) &&
      !others.some((each) => each.left === left && each.right === right)
    )
      offer(others, { ...comparison, entry }, OTHERS, sightingCost);
    return isCloser && contest.ties === 0;
  }

  private read(entry: Entry, comparison: Comparison<string>): void {
    const { site, left, right } = comparison;
    // Of the two, the one that the program brought is the one that the input lacks.
    const own = left === right || !entry.test.input.includes(right) ? right : left;
    const key = `${site} ${own}`;
    const sightings = this.texts.get(key);
    if (!sightings && this.texts.size >= MAX_TEXT_PAIRS) return;
    if (left === right) this.texts.set(key, []);
    else if (sightings?.length !== 0) {
      const kept = sightings ?? [];
      offer(
        kept,
        { ...comparison, left: own === right ? left : right, right: own, entry },
        ENTRIES,
        sightingCost,
      );
      this.texts.set(key, kept);
    }
  }
}
