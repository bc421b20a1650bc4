/** Changes the values that a condition speaks of until it holds. */
import type fc from 'fast-check';
import { boundsOf, evaluate, ORDERS, spanOf, valueIn } from '../evaluate.ts';
import { type Formula, namesIn, partsOf } from '../format.ts';
import { GRAPHS } from '../graphs.ts';
import { type Cell, cellAt, type Frame, listAt } from '../input.ts';
import { clamped, numeralOf, unitsOf } from '../numbers.ts';
import { COMPARISONS, compare } from '../operators.ts';
import { drawEdges } from './edges.ts';
import { oneIn, pick, shuffled } from './plan.ts';
import type { ValueDrawer } from './values.ts';

type ListCall = Extract<Formula, { kind: 'list' }>;

const NUDGES = 40;
/** Each nudge reads a whole list again. */
const READS = 1_000_000;
const REDRAWS = 50;

export class Mender {
  constructor(
    private readonly random: fc.Random,
    private readonly drawer: ValueDrawer,
    /** A count or a branch has already followed from it. */
    private readonly isFixed: (cell: Cell) => boolean,
  ) {}

  /** Whether it holds in the end. */
  mend(formula: Formula, frame: Frame): boolean {
    if (formula.kind === 'list') {
      this.rebuild(formula, frame);
      return evaluate(formula, frame) !== false;
    }
    const size = this.cellsOf(formula, frame).length;
    for (let left = Math.min(NUDGES + 3 * size, READS / size); left > 0; left--) {
      if (evaluate(formula, frame) !== false) return this.reorder(formula, frame);
      const part = this.culprit(formula, frame);
      if (part.kind === 'list') this.rebuild(part, frame);
      else this.nudge(part, frame);
    }
    return false;
  }

  /** A nudge may have put a sorted list out of order. */
  private reorder(nudged: Formula, frame: Frame): true {
    const names = namesIn(nudged);
    for (const { formula } of frame.format.checks) {
      if (formula.kind !== 'list' || !(formula.name in ORDERS) || !names.includes(formula.of[0] as string))
        continue;
      if (frame.depth + 1 === frame.format.homes.get(formula.of[0] as string)?.loops.length)
        this.rebuild(formula, frame);
    }
    return true;
  }

  private culprit(formula: Formula, frame: Frame): Formula {
    if (formula.kind !== 'call' || !['and', 'or'].includes(formula.name)) return formula;
    return this.culprit(
      pick(
        this.random,
        formula.args.filter((each) => evaluate(each, frame) === false),
      ),
      frame,
    );
  }

  private cellsOf(formula: Formula, frame: Frame): Cell[] {
    return [...partsOf(formula)]
      .flatMap((each) =>
        each.kind === 'name'
          ? (cellAt(frame, each.name) ?? [])
          : each.kind === 'list'
            ? each.of.flatMap((name) => listAt(frame, name))
            : [],
      )
      .filter((cell) => !this.isFixed(cell) && !cell.isInvalid);
  }

  private nudge(formula: Formula, frame: Frame): void {
    const all = this.cellsOf(formula, frame);
    // A value of an outer loop has to suit the earlier rounds too.
    const own = all.filter((cell) => cell.frame.depth >= frame.depth);
    const cell = pick(this.random, own.length > 0 ? own : all) as Cell | undefined;
    if (!cell) return;
    const [left, right] = formula.kind === 'call' && formula.name in COMPARISONS ? formula.args : [];
    const gap = (): number =>
      left && right ? Number(evaluate({ kind: 'call', name: '-', args: [left, right] }, frame)) : Number.NaN;
    const counted = [...partsOf(formula)].find((each): each is ListCall => 'wanted' in each && !!each.wanted);
    if (counted && !Number.isNaN(gap()))
      this.recount(all, String(evaluate(counted.wanted as Formula, frame)), gap);
    else if (oneIn(this.random, 4) || !this.solve(cell, gap, () => evaluate(formula, frame) === true))
      cell.text = this.drawer.afresh(cell.slot, cell.frame);
  }

  /** Takes the two sides to be linear in the cell, and moves it to where they meet. */
  private solve(cell: Cell, gap: () => number, holds: () => boolean): boolean {
    const { field } = cell.slot;
    const bounds = boundsOf(field, cell.frame);
    if (field.kind !== 'number' || !bounds) return false;
    const from = unitsOf(cell.text, field.places[1]);
    const before = gap();
    const stride = BigInt(Math.max(1, Math.floor(Math.abs(before || 0) / 2 ** 20)));
    cell.text = numeralOf(from + stride, field.places);
    const steps = Math.round((before / (before - gap())) * Number(stride));
    if (!Number.isFinite(steps)) return false;
    for (const more of [this.random.nextBoolean() ? 0n : this.random.nextBigInt(-9n, 9n), 1n, -1n, 0n]) {
      cell.text = numeralOf(clamped(from + BigInt(steps) + more, bounds), field.places);
      if (holds()) break;
    }
    return true;
  }

  /** Adds or takes away occurrences, whichever brings the two sides closer. */
  private recount(cells: readonly Cell[], wanted: string, gap: () => number): void {
    const spots = shuffled(
      this.random,
      cells.flatMap((cell) =>
        ('characters' in cell.slot.field ? [...cell.text] : ['']).map((_, at) => ({ cell, at })),
      ),
    );
    const read = ({ cell, at }: (typeof spots)[number]): string | undefined =>
      'characters' in cell.slot.field ? [...cell.text][at] : cell.text;
    const flip = (spot: (typeof spots)[number]): void => {
      const { cell, at } = spot;
      const { field } = cell.slot;
      const adds = read(spot) !== wanted;
      if (!('characters' in field)) cell.text = adds ? wanted : this.drawer.afresh(cell.slot, cell.frame);
      else {
        const others = field.characters.filter((each) => each !== wanted);
        const spare = spots
          .slice(0, 9)
          .map(read)
          .filter((each) => each !== wanted) as string[];
        const letter = adds ? wanted : pick(this.random, spare.length > 1 ? spare : others);
        cell.text = [...cell.text].with(at, letter ?? wanted).join('');
      }
    };
    const [first] = spots;
    if (!first) return;
    const [before, hadIt] = [gap(), read(first) === wanted];
    flip(first);
    const helped = Math.abs(gap()) < Math.abs(before);
    const alike = spots.slice(1).filter((spot) => (read(spot) === wanted) === (hadIt === helped));
    for (const spot of before === 0 ? [] : alike.slice(0, Math.abs(gap()))) flip(spot);
  }

  private rebuild({ name, of }: ListCall, frame: Frame): void {
    const lists = of.map((each) => listAt(frame, each, name in ORDERS));
    const [list = []] = lists;
    const assign = (cells: readonly Cell[], texts: readonly unknown[]): void => {
      for (const [at, cell] of cells.entries()) cell.text = String(texts[at]);
    };
    if (name in ORDERS) {
      const sorted = list.toSorted((a, b) => compare(valueIn(a), valueIn(b)) * (ORDERS[name] as number));
      assign(
        list,
        sorted.map(({ text }) => text),
      );
    } else if (name === 'distinct') this.separate(lists);
    else {
      const { low = 0n, high = 0n } = spanOf(of, frame) ?? {};
      if (name === 'permutation')
        assign(
          list,
          shuffled(
            this.random,
            list.map((_, at) => low + BigInt(at)),
          ),
        );
      else {
        const edges = this.edges(lists, frame, Math.min(Number(high - low) + 1, 2 ** 30));
        for (const [end, cells] of lists.entries())
          assign(
            cells,
            edges.map((edge) => low + BigInt(edge[end] as number)),
          );
      }
    }
  }

  /** Meets all conditions on this graph at once. Edges that all ran from lower to higher, or back, may have had to. */
  private edges(
    [from = [], to = []]: readonly (readonly Cell[])[],
    frame: Frame,
    vertices: number,
  ): number[][] {
    const laws = frame.format.checks
      .flatMap(({ formula }) => [...partsOf(formula)])
      .flatMap((each) =>
        each.kind === 'list' && each.name in GRAPHS && each.of[0] === from[0]?.slot.name ? each.name : [],
      );
    const ways = new Set(from.map((cell, at) => compare(valueIn(cell), valueIn(to[at] ?? cell))));
    const way = ways.has(1) === ways.has(-1) ? 0 : ways.has(1) ? -1 : 1;
    const count = from.length;
    if (vertices > count + 1 && (laws.includes('tree') || laws.includes('connected')))
      return from.map(() => [0, 0]);
    return drawEdges(this.random, Math.max(1, vertices), count, laws).map((edge) =>
      edge.sort((a, b) => (a - b) * way),
    );
  }

  private separate(lists: readonly (readonly Cell[])[]): void {
    const seen = new Set<string>();
    for (const at of lists[0]?.keys() ?? []) {
      const row = lists.flatMap((list) => list[at] ?? []);
      const key = (): string => row.map(valueIn).join('\n');
      for (let tries = 0; tries < REDRAWS && seen.has(key()); tries++)
        for (const cell of row) cell.text = this.drawer.afresh(cell.slot, cell.frame);
      if (seen.size === seen.add(key()).size) return;
    }
  }
}
