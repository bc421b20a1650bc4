/** Decides what the search tries next: comparisons to aim at, constants to sweep, lists to pump, and rare ground to stir. */
import type { Game } from '../../model/game.ts';
import { choicesOf } from '../draw-cases.ts';
import type { Made } from '../steered-random.ts';
import type { Candidates } from './candidates.ts';
import { Chance } from './chance.ts';
import type { Constants } from './constants.ts';
import type { Feedback } from './feedback.ts';
import { textDials } from './mend.ts';
import { grow } from './moves.ts';
import { mutated } from './mutators.ts';
import type { Aiming, Entry, Proposal } from './proposal.ts';
import { Pump } from './pump.ts';
import { drawDials, steered } from './steer.ts';
import { sweep } from './sweep.ts';
import { Targets } from './targets.ts';
import { Vocabulary } from './vocabulary.ts';
import { Ways } from './ways.ts';

/** Of a batch, at most. The rest is stirring. */
const SHARES = { aimed: 0.45, swept: 0.4, pumped: 0.15 } as const;
/** Where text can be edited, families are steered only so often. */
const STEERING = 0.15;
/** Steering alone hits less often than edits do, so it gets so many times the runs for a comparison. */
const STEERED_EFFORT = 3;
/** Without traces, more rounds make up for not knowing which try came close. */
const BLIND_SWEEPS = 4;
const PUMP_PROBES = 160;
/** Changes to each case that breaks new ground. Reaching a fault is not yet showing it. */
const BURST = 32;
/** A smaller number is the most of some field by chance. */
const BOUNDS_FROM = 12;
const COUNTS = { least: 7, most: 300 } as const;
/** Of the stirring, while such a count is unexplained. */
const OUTGROWING = 0.6;
/** So many tries to outgrow a count, of which none was legal, put it out of any input's reach. */
const OUT_OF_REACH = 120;
/** Of the stirring, while something that no seed reached has seldom run. */
const DEEP = 0.5;

export class Scheduler<Case> {
  private readonly tools: Aiming;
  private readonly targets: Targets;
  private readonly pump: Pump;
  private readonly sweeps: Iterator<Proposal>;
  private readonly ordinary: readonly Entry[];
  private readonly choices = new WeakMap<Entry, readonly Made[]>();
  private readonly followers: Proposal[] = [];
  private readonly bursts: Entry[] = [];
  /** By the count, until one of them is legal. */
  private readonly vainTries = new Map<number, number>();
  private probes: number;
  /** The last batch held nothing but stirring. */
  isDone = false;

  constructor(
    {
      game,
      seed,
      constants,
    }: { readonly game: Game<Case>; readonly seed: number; readonly constants: Constants },
    private readonly candidates: Candidates<Case>,
    private readonly feedback: Feedback,
    seeds: readonly Entry[],
  ) {
    const vocabulary = new Vocabulary(seeds, game.admits !== undefined);
    const chance = new Chance(seed);
    const tools: Aiming = {
      ...{ chance, constants, vocabulary, ways: new Ways(chance) },
      affords: (length) => candidates.affords(length),
      layoutOf: (entry) => (game.admits ? entry.layout : undefined),
      dialsOf: (entry) =>
        game.admits ? textDials(entry.layout, tools) : drawDials(entry.test.draw, this.choicesOf(entry)),
      isUnmet: (constant) =>
        feedback.isUnmet(constant) &&
        !(typeof constant === 'number' && constant > BOUNDS_FROM && vocabulary.isBound(constant)),
      stirred: (entry) => this.stirred(entry),
      steered: (entry) => this.steered(entry),
    };
    this.tools = tools;
    this.targets = new Targets(feedback, tools, game.admits ? 1 : STEERED_EFFORT);
    this.pump = new Pump(tools);
    this.probes = game.admits ? PUMP_PROBES : 0;
    const byCost = seeds.toSorted((first, second) => first.cost - second.cost);
    const ordinary = game.tasks.flatMap(({ id }) => {
      const own = byCost.filter(({ test }) => test.task === id);
      const plain = own.filter(({ isStock }) => !isStock);
      const some = plain.length > 0 ? plain : own;
      // The very smallest have too little in them for a fault to show.
      return some.slice(Math.floor(some.length / 8), Math.ceil(0.6 * some.length));
    });
    this.ordinary = ordinary;
    this.sweeps = (function* rounds(): Generator<Proposal> {
      for (let round = 0; round < (feedback.isBlind ? BLIND_SWEEPS : 1); round++)
        yield* sweep(ordinary, tools);
    })();
  }

  /** Something hints at a fault that has not shown yet. */
  get isSuspicious(): boolean {
    return this.feedback.hasThinGround || this.unmetCounts.length > 0;
  }

  /** The program's numbers that may be the size of an array or of a key, and that no run so far explains. */
  private get unmetCounts(): number[] {
    const { constants, isUnmet } = this.tools;
    const isInReach = (value: number): boolean =>
      value >= COUNTS.least && value <= COUNTS.most && (this.vainTries.get(value) ?? 0) < OUT_OF_REACH;
    return constants.numbers.filter((value) => isInReach(value) && isUnmet(value));
  }

  follow(proposals: readonly Proposal[]): void {
    this.followers.push(...proposals);
  }

  dwellOn(entry: Entry): void {
    this.bursts.push(...Array(BURST).fill(entry));
  }

  take(count: number): Proposal[] {
    const { chance } = this.tools;
    const taken = [...this.followers.splice(0, count / 4), ...this.targets.take(SHARES.aimed * count)];
    for (
      const room = taken.length + count * (this.feedback.isBlind ? 0.8 : SHARES.swept);
      taken.length < room;
    ) {
      const { done, value } = this.sweeps.next();
      if (done) break;
      taken.push(value);
    }
    for (let left = SHARES.pumped * count; left >= 1 && this.probes > 0; left--, this.probes--)
      taken.push(this.pump.probe(chance.pick(this.ordinary) as Entry));
    // The latest finds are the deepest.
    for (const entry of this.bursts.splice(-Math.ceil(count / 4))) taken.push(this.stirred(entry));
    this.isDone = taken.length === 0;
    const { unmetCounts } = this;
    for (let left = Math.max(count / 8, count - taken.length); left > 0; left--) {
      const deep = chance.happens(DEEP) ? this.feedback.pickDeep(chance) : undefined;
      const size = !deep && chance.happens(OUTGROWING) ? chance.pick(unmetCounts) : undefined;
      const isRare = chance.happens(size === undefined ? 0.85 : 0.3);
      const parent = deep || (isRare && this.feedback.pick(chance)) || (chance.pick(this.ordinary) as Entry);
      taken.push((size !== undefined && this.outgrowing(parent, size)) || this.stirred(parent));
    }
    return taken;
  }

  /** Tries for more than so many of something. A chain of events may take two items for each. */
  private outgrowing(parent: Entry, size: number): Proposal | undefined {
    const { chance, layoutOf } = this.tools;
    const layout = layoutOf(parent);
    const amount = Math.ceil(size) * chance.pick([1, 1, 2]) + chance.between(0, 3);
    if (!layout) return undefined;
    if (chance.happens(0.4)) return this.pump.probe(parent);
    this.vainTries.set(size, (this.vainTries.get(size) ?? 0) + 1);
    const follow = (): Proposal[] => {
      this.vainTries.set(size, Number.NEGATIVE_INFINITY);
      return [];
    };
    return { parent, versions: grow(layout, this.tools, amount), follow };
  }

  private stirred(parent: Entry): Proposal {
    const { chance, layoutOf } = this.tools;
    const layout = layoutOf(parent);
    if (!layout || (parent.test.draw && chance.happens(STEERING))) return this.steered(parent);
    return { parent, versions: mutated(layout, this.tools), insists: chance.happens(0.1) };
  }

  private steered(parent: Entry): Proposal {
    const { draw } = parent.test;
    const versions =
      draw && this.candidates.familyOf(parent.test) ? steered(draw, this.choicesOf(parent), this.tools) : [];
    return { parent, versions, insists: !this.tools.layoutOf(parent) };
  }

  private choicesOf(entry: Entry): readonly Made[] {
    const [family, { draw }] = [this.candidates.familyOf(entry.test), entry.test];
    const made = this.choices.get(entry) ?? (family && draw ? choicesOf(family, draw) : []);
    this.choices.set(entry, made);
    return made;
  }
}
