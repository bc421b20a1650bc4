/** What has stood in each field of the inputs so far. */
import { isNumber, type Layout, type Token } from './layout.ts';

const MAX_WORDS = 40;
const MAX_TOKENS = 200;

export class Vocabulary {
  private readonly words = new Map<string, Map<string, number>>();
  private readonly numbers = new Set<string>();

  learn(layout: Layout): void {
    for (const token of layout.tokens.slice(0, MAX_TOKENS)) {
      const slot = layout.slotOf(token);
      if (isNumber(token)) this.numbers.add(`${slot} ${token.value}`);
      else {
        const words = this.words.get(slot) ?? new Map<string, number>();
        const times = words.get(token.text) ?? 0;
        if (times > 0 || words.size < MAX_WORDS) this.words.set(slot, words.set(token.text, times + 1));
      }
    }
  }

  /** The usual words of its field. A rare one is most likely there to be refused. */
  wordsFor(layout: Layout, token: Token): string[] {
    const words = [...(this.words.get(layout.slotOf(token)) ?? [])];
    const most = Math.max(...words.map(([, times]) => times));
    return words.flatMap(([word, times]) => (8 * times >= most ? word : []));
  }

  hasSeen(slot: string, value: number | string): boolean {
    return typeof value === 'number'
      ? this.numbers.has(`${slot} ${value}`)
      : this.words.get(slot)?.has(value) === true;
  }
}
