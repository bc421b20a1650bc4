/** What the seeds hold: the values of each field, and the words of their answers. */
import { isNumber, type Layout, type Token } from './layout.ts';

interface Seed {
  readonly test: { readonly expected: string };
  readonly isStock: boolean;
  readonly layout: Layout;
}

const MAX_WORDS = 40;
const MAX_TOKENS = 120;

export class Vocabulary {
  private readonly words = new Map<string, Map<string, number>>();
  private readonly numbers = new Set<string>();
  private readonly largest = new Map<string, number>();
  private readonly timesLargest = new Map<string, number>();
  private readonly printed: string;

  constructor(seeds: readonly Seed[], readsText: boolean) {
    this.printed = seeds.map(({ test }) => test.expected.slice(0, 300)).join('\n');
    for (const { layout, isStock } of readsText ? seeds : [])
      for (const token of layout.tokens.slice(0, MAX_TOKENS))
        this.learn(layout.slotOf(token), token, isStock);
  }

  /** The usual words of its field. A rare one is most likely there to be refused. */
  wordsFor(layout: Layout, token: Token): string[] {
    const words = [...(this.words.get(layout.slotOf(token)) ?? [])];
    const most = Math.max(...words.map(([, times]) => times));
    return words.filter(([, times]) => 8 * times >= most).map(([word]) => word);
  }

  hasSeen(slot: string, value: number | string): boolean {
    return typeof value === 'number'
      ? this.numbers.has(`${slot} ${value}`)
      : this.words.get(slot)?.has(value) === true;
  }

  /** In a case that was not refused, if there is one. */
  largestIn(slot: string): number {
    return this.largest.get(slot) ?? this.largest.get(`stock ${slot}`) ?? 0;
  }

  /** Whether several seeds have it as the most of some field, give or take one, which makes it a bound of the assignment. */
  isBound(value: number): boolean {
    return [...this.largest].some(
      ([slot, most]) => Math.abs(most - value) <= 1 && (this.timesLargest.get(slot) ?? 0) > 1,
    );
  }

  isPrinted(word: string): boolean {
    return word.length > 1 && this.printed.includes(word);
  }

  private learn(slot: string, token: Token, isStock: boolean): void {
    if (isNumber(token)) {
      const key = isStock ? `stock ${slot}` : slot;
      this.numbers.add(`${slot} ${token.value}`);
      const most = this.largest.get(key) ?? 0;
      if (token.value >= most)
        this.timesLargest.set(key, token.value > most ? 1 : (this.timesLargest.get(key) ?? 0) + 1);
      this.largest.set(key, Math.max(token.value, most));
      return;
    }
    const words = this.words.get(slot) ?? new Map<string, number>();
    const times = words.get(token.text) ?? 0;
    if (times > 0 || words.size < MAX_WORDS) this.words.set(slot, words.set(token.text, times + 1));
  }
}
