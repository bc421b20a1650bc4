/** Says what is new in a trace, and keeps the smallest inputs that reach each thing. */
import { type Comparison, ORDER, type Trace } from '../../model/trace.ts';
import type { Chance } from './chance.ts';
import type { Constants } from './constants.ts';
import type { Entry } from './proposal.ts';

/** Something that a run can reach. */
interface Feature {
  /** The runs that reached it, and those that were made from its entries. */
  uses: number;
  readonly entries: Entry[];
  /** Only where no seed reached it: the latest entries that did. */
  latest?: Entry[];
  /** It is only counted now, and keeps one entry. */
  isRetired?: boolean;
}

export interface Sighting<Operand = number> extends Comparison<Operand> {
  readonly entry: Entry;
}

export interface Lead {
  readonly sighting: Sighting;
  readonly gap: number;
  /** Since it last came closer. */
  tries: number;
}

/** A comparison of numbers, over all runs. */
export interface Contest {
  /** No seed came to it, so it lies behind something rare. */
  readonly isDeep: boolean;
  runs: number;
  ties: number;
  orders: number;
  /** NaN once it has varied. */
  left: number;
  right: number;
  closest: Sighting;
  /** For each family, and for edited texts: the latest run that came as close as any. One family may be a dead end, and the latest crosses a plateau. */
  readonly leads: Map<string, Lead>;
  /** On small inputs, each with other operands. */
  readonly others: Sighting[];
}

/** What a run was the first to reach: a block, or only an outcome of a comparison. */
export type Ground = 'block' | 'outcome';

const ORDERS = Object.values(ORDER);
const ENTRIES = 4;
const LATEST = 24;
/** Beyond so many finds, the oldest retires. A search that never runs out of new ground would keep every case that it ran. */
const MAX_DEEP = 1000;
/** Error messages are reached by few cases each, and little lies behind them. */
const STOCK_WEIGHT = 0.03;
const MAX_TIES_FOLLOWED = 8;
const OTHERS = 6;
const THIN = 500;
const MAX_TEXT_PAIRS = 2000;
/** At one site. More are keys that the program makes from its input, and a match of those hides nothing. */
const MAX_UNSPELT = 4;

/** A run that also had a tie came closer than its unequal pair says. */
const gapOf = ({ left, right, orders }: Comparison<number>): number =>
  Math.abs(left - right) * (orders & ORDER.equal ? 0.5 : 1);
/** 1, 2, 3, and then two for each doubling. */
const bucketOf = (count: number): number => (count < 4 ? count : Math.floor(2 * Math.log2(count)));

function offer<Item>(kept: Item[], item: Item, room: number, costOf: (item: Item) => number): void {
  const cost = costOf(item);
  if (kept.length === room && cost >= costOf(kept[room - 1] as Item)) return;
  kept.splice(kept.findLastIndex((each) => costOf(each) <= cost) + 1, 0, item);
  if (kept.length > room) kept.pop();
}

function retire(feature: Feature): void {
  feature.isRetired = true;
  feature.latest = undefined;
  feature.entries.length = 1;
  (feature.entries[0] as Entry).hits = undefined;
}

const entryCost = ({ cost }: Entry): number => cost;
const sightingCost = ({ entry }: Sighting<unknown>): number => entry.cost;
/** A text that is too short leaves no room for the other. */
const textCost = ({ entry, left, right }: Sighting<string>): number =>
  entry.cost + (left.length < right.length ? 200 : 0);

export class Feedback {
  readonly blocks = new Map<number, Feature>();
  readonly contests = new Map<number, Contest>();
  /** By their site, and the operand that is not from the input. */
  readonly texts = new Map<string, Sighting<string>[]>();
  private readonly orders = new Map<number, Feature>();
  /** By block: the entry that runs it most often. */
  private readonly peaks = new Map<number, Feature & { bucket: number }>();
  isPastSeeds = false;
  /** The blocks and outcomes that no seed reached. */
  private readonly deep: Feature[] = [];
  private readonly unspelt = new Map<number, string[]>();

  constructor(private readonly constants: Pick<Constants, 'spells'>) {}

  get isBlind(): boolean {
    return this.blocks.size === 0;
  }

  observe(entry: Entry, trace: Trace): Ground | undefined {
    const [blocks, orders] = [this.blocks.size, this.orders.size];
    entry.hits = trace.hits;
    for (let at = 0; at < trace.hits.length; at += 2) {
      const [site, bucket] = [trace.hits[at] as number, bucketOf(trace.hits[at + 1] as number)];
      const { isRetired } = this.reach(this.blocks, site, entry);
      const peak = this.peaks.get(site);
      if (!peak || peak.bucket < bucket) this.peaks.set(site, { bucket, uses: 1, entries: [entry] });
      else if (peak.bucket === bucket) {
        peak.uses++;
        if (!isRetired) offer(peak.entries, entry, ENTRIES, entryCost);
      }
    }
    for (const comparison of trace.numbers) {
      for (const order of ORDERS)
        if (comparison.orders & order) this.reach(this.orders, 8 * comparison.site + order, entry);
      this.compare(entry, comparison);
    }
    for (const comparison of trace.texts) this.read(entry, comparison);
    return this.blocks.size > blocks ? 'block' : this.orders.size > orders ? 'outcome' : undefined;
  }

  isUnmet(constant: number | string): boolean {
    if (typeof constant === 'string') {
      const own = [...this.texts].filter(
        ([key]) =>
          key
            .slice(key.indexOf(' ') + 1)
            .trim()
            .toLowerCase() === constant.toLowerCase(),
      );
      return own.length > 0 && own.every(([, sightings]) => sightings.length > 0);
    }
    // A compiler may turn `> 9` into `>= 10`.
    const isMet = ({ left, right, ties }: Contest): boolean =>
      ties > 0 && [left, right].some((operand) => Math.abs(operand - constant) <= 1);
    return !this.isBlind && ![...this.contests.values()].some(isMet);
  }

  /** Reaching a fault is not yet showing it, so what lies behind something rare is worth going round in. */
  pickDeep(chance: Chance): Entry | undefined {
    const feature = chance.weighted(this.deep, ({ latest, uses }) =>
      latest?.length && uses < THIN ? 1 / uses : 0,
    );
    return chance.pick((chance.happens(0.5) ? feature?.latest : feature?.entries) ?? []);
  }

  /** Whether a block that no seed reached has yet to run often. */
  get hasThinGround(): boolean {
    return [...this.blocks.values()].some(({ latest, uses }) => latest?.length && uses < THIN);
  }

  /** An entry for something that few runs have reached. */
  pick(chance: Chance): Entry | undefined {
    const features = chance.pick([this.blocks, this.blocks, this.orders, this.peaks, this.peaks]);
    const feature = chance.weighted(
      [...features.values()],
      ({ uses, entries }) => (entries[0]?.isStock ? STOCK_WEIGHT : 1) / (uses * uses),
    );
    if (feature) feature.uses++;
    return feature && chance.pick(feature.entries);
  }

  private reach(features: Map<number, Feature>, key: number, entry: Entry): Feature {
    const feature = features.get(key) ?? this.newFeature(features, key);
    feature.uses++;
    if (!feature.isRetired) offer(feature.entries, entry, ENTRIES, entryCost);
    if (feature.latest && !entry.isStock && feature.latest.push(entry) > LATEST) feature.latest.shift();
    return feature;
  }

  private newFeature(features: Map<number, Feature>, key: number): Feature {
    const feature: Feature = { uses: 0, entries: [], ...(this.isPastSeeds && { latest: [] }) };
    features.set(key, feature);
    if (feature.latest && this.deep.push(feature) > MAX_DEEP) retire(this.deep.shift() as Feature);
    return feature;
  }

  private compare(entry: Entry, comparison: Comparison<number>): void {
    const { site, orders, left, right } = comparison;
    const ties = orders & ORDER.equal ? 1 : 0;
    const contest = this.contests.get(site);
    if (!contest) {
      const closest = { ...comparison, entry };
      this.contests.set(site, {
        isDeep: this.isPastSeeds,
        runs: 1,
        ties,
        orders,
        left,
        right,
        closest,
        leads: new Map(),
        others: [closest],
      });
      return;
    }
    contest.runs++;
    contest.ties += ties;
    contest.orders |= orders;
    if (left !== contest.left) contest.left = Number.NaN;
    if (right !== contest.right) contest.right = Number.NaN;
    const [gap, least] = [gapOf(comparison), gapOf(contest.closest) || Number.POSITIVE_INFINITY];
    if (gap === 0) return;
    if (gap < least || (gap === least && entry.cost < contest.closest.entry.cost))
      contest.closest = { ...comparison, entry };
    const line = entry.test.draw ? entry.test.source : '';
    const lead = contest.ties < MAX_TIES_FOLLOWED ? contest.leads.get(line) : { gap: 0, tries: 0 };
    if (!lead || gap <= lead.gap)
      contest.leads.set(line, {
        sighting: { ...comparison, entry },
        gap,
        tries: lead?.gap === gap ? lead.tries : 0,
      });
    const { others } = contest;
    if (
      (others.length < OTHERS || entry.cost < sightingCost(others[OTHERS - 1] as Sighting)) &&
      !others.some((each) => each.left === left && each.right === right)
    )
      offer(others, { ...comparison, entry }, OTHERS, sightingCost);
  }

  private takesUp(site: number, text: string): boolean {
    if (this.texts.size >= MAX_TEXT_PAIRS) return false;
    if (this.constants.spells(text)) return true;
    const made = this.unspelt.get(site) ?? [];
    if (made.length > MAX_UNSPELT) return false;
    this.unspelt.set(site, [...made, text]);
    if (made.length < MAX_UNSPELT) return true;
    for (const each of made) this.texts.delete(`${site} ${each}`);
    return false;
  }

  private read(entry: Entry, comparison: Comparison<string>): void {
    const { site, orders, left, right } = comparison;
    // Of the two, the one that the program brought is the one that the input lacks.
    const own = left === right || !entry.test.input.includes(right) ? right : left;
    const key = `${site} ${own}`;
    const sightings = this.texts.get(key);
    if (!sightings && !this.takesUp(site, own)) return;
    if (left === right) this.texts.set(key, []);
    else if (sightings?.length !== 0) {
      const kept = sightings ?? [];
      offer(kept, { site, orders, left: own === right ? left : right, right: own, entry }, ENTRIES, textCost);
      if (!sightings) this.texts.set(key, kept);
    }
  }
}
