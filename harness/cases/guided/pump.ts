/**
 * Finds long chains of one event. A list grows by a few items; if some block then runs as many times more, the same
 * growth is made again, as far as it will go. No comparison has to show the way, so it also finds a counter that wraps.
 */
import type { Trace } from '../../model/trace.ts';
import { Chance } from './chance.ts';
import type { List } from './layout.ts';
import { anyList, anyStyle, grown } from './moves.ts';
import type { Aiming, Entry, Proposal } from './proposal.ts';

/** Three of a kind is often all that the rules allow, as with the pieces of one colour. */
const PROBES = [3, 3, 4, 6] as const;
/** Each block is pumped so often, from as many different cases. */
const TIMES = 3;
/** For a list without a count. */
const LONG = 300;

function* upTo(amount: number, by: (amount: number) => Iterable<string>): Generator<string> {
  for (const share of [1, 0.5, 0.2]) yield* by(Math.ceil(share * amount));
}

export class Pump {
  private readonly pumped = new Map<number, { readonly times: number; readonly density: number }>();

  constructor(private readonly tools: Aiming) {}

  /** Without traces there is no telling which growth is worth it, so each goes all the way. */
  probe(parent: Entry): Proposal {
    const { tools } = this;
    const layout = tools.layoutOf(parent);
    const list = layout && anyList(layout, tools);
    if (!layout || !list) return { parent, versions: [] };
    const [style, seed, probe] = [
      anyStyle(tools),
      tools.chance.between(0, 2 ** 30),
      tools.chance.pick(PROBES),
    ];
    const by = (amount: number): Iterable<string> =>
      grown(layout, list, amount, style, { ...tools, chance: new Chance(seed) });
    const room = this.longest(parent, list) - list.size;
    const far = (): Proposal[] =>
      [room, tools.chance.between(probe + 1, room)].map((amount) => ({ parent, versions: upTo(amount, by) }));
    const cells =
      list.of === 'lines' ? Math.max(1, layout.line(list.from).tokens.length) : list.to - list.from;
    const { hits } = parent;
    if (!hits) return far()[0] as Proposal;
    return {
      parent,
      versions: by(probe),
      follow: (trace) => (room > probe && this.isPumped(hits, trace, probe, cells) ? far() : []),
    };
  }

  private longest({ layout }: Entry, { count }: List): number {
    const seen = count ? this.tools.vocabulary.largestIn(layout.slotOf(count)) : LONG;
    return Math.min(seen, 4 * LONG);
  }

  /** `cells` is how many values an item of the list has. The denser a chain is, the longer it can get. */
  private isPumped(before: Uint32Array, { hits }: Trace, amount: number, cells: number): boolean {
    const counts = new Map<number | undefined, number | undefined>();
    for (let at = 0; at < before.length; at += 2) counts.set(before[at], before[at + 1]);
    let isWorth = false;
    for (let at = 0; at < hits.length; at += 2) {
      const site = hits[at] as number;
      const gain = ((hits[at + 1] as number) - (counts.get(site) ?? 0)) / amount;
      const { times, density } = this.pumped.get(site) ?? { times: 0, density: 0 };
      // An event of a cycle comes once in each round, so not with every item.
      const own = gain >= 0.5 ? Math.min(1, gain) / cells : 0;
      if (!(gain >= 1 && times < TIMES) && own <= density) continue;
      this.pumped.set(site, { times: times + 1, density: Math.max(own, density) });
      isWorth = true;
    }
    return isWorth;
  }
}
