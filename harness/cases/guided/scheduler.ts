/** Decides what the search tries next: comparisons to aim at, constants to sweep, and rare ground to stir. */
import type { Game } from '../../model/game.ts';
import type { Source } from '../../source/source.ts';
import { choicesOf } from '../draw-cases.ts';
import type { Made } from '../steered-random.ts';
import type { Aiming } from './aim.ts';
import type { Candidates } from './candidates.ts';
import { Chance } from './chance.ts';
import { constantsIn } from './constants.ts';
import type { Feedback } from './feedback.ts';
import { textDials } from './mend.ts';
import { mutated } from './mutators.ts';
import type { Dials, Entry, Proposal } from './proposal.ts';
import { drawDials, steered } from './steer.ts';
import { sweep } from './sweep.ts';
import { Targets } from './targets.ts';
import { Vocabulary } from './vocabulary.ts';

/** Of a batch, at most. The rest is stirring. */
const SHARES = { aimed: 0.5, swept: 0.3 } as const;
/** Where text can be edited, families are steered only so often. */
const STEERING = 0.12;
/** Without traces, more rounds make up for not knowing which try came close. */
const SWEEPS = { traced: 1, blind: 4 } as const;

export class Scheduler<Case> {
  private readonly tools: Aiming;
  private readonly targets: Targets;
  private readonly sweeps: Iterator<Proposal>;
  private readonly ordinary: readonly Entry[];
  private readonly choices = new WeakMap<Entry, readonly Made[]>();
  private readonly followers: Proposal[] = [];
  /** The last batch held nothing but stirring. */
  isDone = false;

  constructor(
    {
      game,
      seed,
      sources,
      executor,
    }: { game: Game<Case>; seed: number; sources: readonly Source[]; executor: { traces: boolean } },
    private readonly candidates: Candidates<Case>,
    private readonly feedback: Feedback,
    seeds: readonly Entry[],
  ) {
    const layoutOf = (entry: Entry): Entry['layout'] | undefined => (game.admits ? entry.layout : undefined);
    const tools: Aiming = {
      ...{
        chance: new Chance(seed),
        constants: constantsIn(sources),
        vocabulary: new Vocabulary(),
        layoutOf,
      },
      dialsOf: (entry) => (game.admits ? [textDials(entry.layout, tools)] : this.drawDials(entry)),
    };
    this.tools = tools;
    this.targets = new Targets(feedback, tools);
    const byCost = seeds.toSorted((first, second) => first.cost - second.cost);
    this.ordinary = game.tasks.flatMap(({ id }) => {
      const own = byCost.filter(({ test }) => test.task === id);
      const plain = own.filter(({ isStock }) => !isStock);
      const some = plain.length > 0 ? plain : own;
      // The very smallest have too little in them for a fault to show.
      return some.slice(Math.floor(some.length / 8), Math.ceil(0.6 * some.length));
    });
    if (game.admits)
      for (const entry of byCost.filter(({ test }) => test.input.length < 1000))
        tools.vocabulary.learn(entry.layout);
    const { ordinary } = this;
    this.sweeps = (function* rounds(): Generator<Proposal> {
      for (let round = 0; round < SWEEPS[executor.traces ? 'traced' : 'blind']; round++)
        yield* sweep(ordinary, tools);
    })();
  }

  follow(proposal: Proposal | undefined): void {
    if (proposal) this.followers.push(proposal);
  }

  take(count: number): Proposal[] {
    const taken = [...this.followers.splice(0, count / 4), ...this.targets.take(SHARES.aimed * count)];
    const room = this.feedback.blocks.size > 0 ? taken.length + SHARES.swept * count : 0.85 * count;
    while (taken.length < room) {
      const { done, value } = this.sweeps.next();
      if (done) break;
      taken.push(value);
    }
    this.isDone = taken.length === 0;
    for (let left = count - taken.length; left > 0; left--) taken.push(...this.stirred());
    return taken;
  }

  private stirred(): Proposal[] {
    const { chance, layoutOf } = this.tools;
    const parent = (chance.happens(0.85) && this.feedback.pick(chance)) || chance.pick(this.ordinary);
    if (!parent) return [];
    const [layout, { draw }] = [layoutOf(parent), parent.test];
    if (draw && this.candidates.familyOf(parent.test) && (!layout || chance.happens(STEERING)))
      return [{ parent, versions: [steered(draw, this.choicesOf(parent), this.tools)], insists: !layout }];
    return layout ? [{ parent, versions: mutated(layout, this.tools), insists: chance.happens(0.15) }] : [];
  }

  private choicesOf(entry: Entry): readonly Made[] {
    const [family, { draw }] = [this.candidates.familyOf(entry.test), entry.test];
    const made = this.choices.get(entry) ?? (family && draw ? choicesOf(family, draw) : []);
    this.choices.set(entry, made);
    return made;
  }

  private drawDials(entry: Entry): Dials[] {
    return entry.test.draw ? [drawDials(entry.test.draw, this.choicesOf(entry))] : [];
  }
}
