/**
 * Finds the simplest layout that fits all samples. A state is how far each sample has been read, and the cheapest
 * state is taken further first, by one line or one loop.
 */
import { sum } from '../../base/lists.ts';
import { counterFor, countersOf, doubtOf, extremes, isCount, type Known, ROUND, withUsed } from './counts.ts';
import { type Block, type Count, inQuotes } from './layout.ts';
import { type Fit, fitLine, isNumeric, type Line, type Places } from './line.ts';

export interface State extends Fit<readonly Block[]> {
  /** The lines read of each sample. */
  readonly read: readonly number[];
}

export interface Searched {
  /** The simplest first. */
  readonly layouts: readonly State[];
  readonly furthest: State;
}

interface Leanings extends Pick<Known, 'trustsCounts'> {
  /** The solution seems to read on until its input ends. */
  readonly readsToEnd?: boolean;
}

/** One line of a round, or as many as a word of an earlier line of the round says. */
type Step = 'line' | { readonly step: number; readonly word: number; readonly less: number };
/** The lines of each step. */
type Round = readonly (readonly Line[])[];

interface Ending {
  readonly cost: number;
  readonly count?: Count;
  readonly counts?: readonly number[];
  readonly sentinel?: string;
}

const COST = { loop: 0.3, step: 0.6, fixed: 3.5, sentinel: 3, end: 7 };
/** A layout that costs this much more than the best is no rival. */
const MARGIN = 2.5;
const MAX_LAYOUTS = 4;
const MAX_STATES = 400;
/** In lines and words looked at. */
const MAX_WORK = 6_000_000;
const WORK_PER_FIT = 1000;
const BLANK: Line = { text: '', words: [] };

const inner = (step: number): Step[] =>
  [0, 1, 2].flatMap((word) => [0, 1].map((less) => ({ step, word, less })));
const BODIES: readonly (readonly Step[])[] = [
  ...[1, 2, 3, 4].map((length) => Array<Step>(length).fill('line')),
  ...inner(0).flatMap((loop): Step[][] => [
    ['line', loop],
    ['line', loop, 'line'],
    ['line', 'line', loop],
    ...inner(0).map((second): Step[] => ['line', loop, second]),
    ...inner(2).map((second): Step[] => ['line', loop, 'line', second]),
  ]),
  ...inner(1).map((loop): Step[] => ['line', 'line', loop]),
];

function linesIn(text: string): Line[] {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  return lines.map((line) => ({ text: line.trim(), words: line.match(/\S+/g) ?? [] }));
}

class Search {
  private work = 0;
  /** What a layout may cost, given those that have been met so far. */
  private ceiling = Infinity;

  constructor(
    private readonly samples: readonly (readonly Line[])[],
    private readonly readsToEnd: boolean,
  ) {}

  run(known: Known): Searched {
    const scopes = this.samples.map(() => undefined);
    const start = { shape: [], cost: 0, known, scopes, read: scopes.map(() => 0) };
    const [waiting, layouts, seen] = [[start] as State[], [] as State[], new Map<string, number>()];
    let furthest: State = start;
    for (let turn = 0; turn < MAX_STATES && this.work < MAX_WORK && layouts.length < MAX_LAYOUTS; ) {
      const state = waiting.sort((one, other) => other.cost - one.cost).pop();
      if (!state || state.cost > this.ceiling) break;
      const times = seen.get(state.read.join()) ?? 0;
      seen.set(state.read.join(), times + 1);
      if (this.isWhole(state.read)) layouts.push(state);
      else if (times < 2) {
        turn++;
        if (!state.isLoose && sum(state.read) > sum(furthest.read)) furthest = state;
        waiting.push(...this.withLine(state), ...this.withLoops(state));
      }
    }
    return { layouts, furthest };
  }

  private isWhole(read: readonly number[]): boolean {
    return this.samples.every(({ length }, at) => read[at] === length);
  }

  private withLine(state: State): State[] {
    const lines = this.samples.map((each, at) => each[state.read[at] as number] ?? BLANK);
    const fit = fitLine(lines, state);
    this.work += sum(lines.map(({ words }) => words.length));
    // Only an empty row or text may be missing at the end, and only once.
    const isPast = this.samples.some(({ length }, at) => state.read[at] === length);
    const read = this.samples.map(({ length }, at) => Math.min(length, (state.read[at] as number) + 1));

    if (!fit || (isPast && (fit.isLoose || (fit.cost > COST.fixed && !this.isWhole(read))))) return [];
    return [this.after(state, { ...fit, cost: fit.cost + (isPast ? 1 : 0) }, read)];
  }

  private after(state: State, fit: Fit<Block>, read: readonly number[]): State {
    const isLoose = state.isLoose || fit.isLoose;
    if (this.isWhole(read)) this.ceiling = Math.min(this.ceiling, state.cost + fit.cost + MARGIN);
    return { ...fit, read, isLoose, shape: [...state.shape, fit.shape], cost: state.cost + fit.cost };
  }

  private *endings({ known, scopes, read }: State): Generator<Ending> {
    const left = this.samples.map(({ length }, at) => length - (read[at] as number));
    for (const counter of countersOf(known)) {
      const counts = scopes.map(counter.valueIn);
      if (counts.every((each, at) => each >= 0 && each <= (left[at] as number) + 1))
        yield { count: counter.count, counts, cost: doubtOf(counts, counter, known) };
    }
    const [least, most] = extremes(left);
    const longest = this.samples[left.indexOf(most)] as readonly Line[];
    const like = longest.slice(-most, longest.length - most + least).map(({ words }) => words.length);
    const same = [...like, -1].findIndex((each) => each !== like[0]);
    if (same >= 3 && same * (like[0] as number) > 8)
      yield { count: [`${same}`], counts: left.map(() => same), cost: COST.fixed };
    const [sentinel = '', ...others] = this.samples.map((lines) => lines.at(-1)?.words.join(' '));
    const looksFinal = /^((0|-1)( |$))+$|^(end|quit|exit|stop|done|q|[#.*])$/i.test(sentinel);
    if (least > 0 && others.every((each) => each === sentinel) && (looksFinal || least < most))
      yield { sentinel, cost: looksFinal ? COST.sentinel : COST.sentinel + 2 };
    if (least < most || this.readsToEnd) yield { cost: COST.end - (this.readsToEnd ? 2 : 0) };
  }

  /** Undefined where the sample does not fall into such rounds. */
  private roundsOf(at: number, from: number, body: readonly Step[], ending: Ending): Round[] | undefined {
    const lines = this.samples[at] as readonly Line[];
    const end = lines.length - (ending.sentinel === undefined ? 0 : 1);
    const rounds: Round[] = [];
    let next = from;
    while (ending.counts ? rounds.length < (ending.counts[at] as number) : next < end) {
      if (lines[next]?.words.join(' ') === (ending.sentinel ?? null)) return undefined;
      const round: (readonly Line[])[] = [];
      for (const step of body) {
        const word = step === 'line' ? '1' : (round[step.step]?.[0]?.words[step.word] ?? '');
        const count = isCount(word) ? Number(word) - (step === 'line' ? 0 : step.less) : -1;
        if (count < 0 || next + count > end) return undefined;
        round.push(lines.slice(next, next + count));
        next += count;
        this.work += count + 1;
      }
      rounds.push(round);
    }
    return rounds;
  }

  private *withLoops(state: State): Generator<State> {
    for (const ending of this.endings(state))
      for (const body of BODIES) {
        if (state.cost + ending.cost + body.length > this.ceiling) continue;
        const all: Round[][] = [];
        for (const [at, from] of state.read.entries()) {
          const rounds = this.work < MAX_WORK && this.roundsOf(at, from, body, ending);
          if (rounds) all.push(rounds);
          else break;
        }
        const fit = all.length === state.read.length && this.loopOf(state, body, all, ending);
        if (!fit) continue;
        const closing = ending.sentinel === undefined ? 0 : 1;
        const read = all.map((rounds, at) => (state.read[at] as number) + rounds.flat(2).length + closing);
        yield this.after(state, fit, read);
      }
  }

  private loopOf(
    outer: State,
    body: readonly Step[],
    all: Round[][],
    ending: Ending,
  ): Fit<Block> | undefined {
    const [least, most] = extremes(all.map(({ length }) => length));
    if (most < (ending.counts ? 1 : 2)) return undefined;
    const count = ending.count ?? [`${least}..${most}`];
    const rounds = all.flat();
    let fit: Fit<Block[]> = { ...within(outer, count, all), shape: [], cost: COST.loop + ending.cost };
    for (const [at, step] of body.entries()) {
      const lines = rounds.map((round) => round[at] as readonly Line[]);
      if (outer.cost + fit.cost + body.length - at > this.ceiling) return undefined;
      this.work += WORK_PER_FIT + sum(lines.flat().map(({ words }) => words.length));
      const next = step === 'line' ? fitLine(lines.flat(), fit) : innerLoop(lines, fit);
      if (!next || (next.isLoose && (body.length > 1 || !(ending.counts || this.readsToEnd))))
        return undefined;
      const cost = fit.cost + next.cost + (at > 0 ? COST.step : 0);
      fit = { ...next, shape: [...fit.shape, next.shape], cost };
    }
    const isOpen = !ending.counts && ending.sentinel === undefined;
    if (isOpen && fit.shape.some(isText) && rounds.flat(2).some(isData) && !this.readsToEnd) return undefined;
    const until = ending.counts ? undefined : isOpen ? 'the end' : inQuotes(ending.sentinel as string);
    const known = { ...outer.known, used: fit.known.used };
    const shape: Block = { kind: 'loop', count, until, body: fit.shape };
    return { shape, known, scopes: outer.scopes, cost: fit.cost, isLoose: fit.isLoose || isOpen };
  }
}

const isData = ({ words }: Line): boolean => words.length > 0 && words.every(isNumeric);
const isText = (block: Block): boolean =>
  block.kind === 'line' &&
  block.items.some((item) => item.kind === 'value' && !item.column.texts.every(isNumeric));

function within({ known, scopes }: Places, count: Count, rounds: readonly (readonly unknown[])[]): Places {
  return {
    known: { ...withUsed(known, count), inLoop: true },
    scopes: rounds.flatMap((each, at) =>
      each.map((_, round) => ({ column: ROUND, value: round + 1, outer: scopes[at] })),
    ),
  };
}

function innerLoop(lines: readonly (readonly Line[])[], outer: Places): Fit<Block> | undefined {
  const counts = lines.map(({ length }) => length);
  const counter = counts.some(Boolean) ? counterFor(outer.known, outer.scopes, counts) : undefined;
  const fit = counter && fitLine(lines.flat(), within(outer, counter.count, lines));
  if (!fit) return undefined;
  return {
    ...{ ...fit, scopes: outer.scopes, known: { ...outer.known, used: fit.known.used } },
    shape: { kind: 'loop', count: counter.count, body: [fit.shape] },
    cost: COST.loop + doubtOf(counts, counter, outer.known) + fit.cost,
  };
}

export function searchLayouts(
  texts: readonly string[],
  { readsToEnd = false, trustsCounts }: Leanings = {},
): Searched {
  return new Search(texts.map(linesIn), readsToEnd).run({ columns: [], used: [], trustsCounts });
}
