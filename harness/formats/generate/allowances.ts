/** Keeps a list within a condition such as `sum(n) <= 1000` as it is drawn. Afterwards, its values may already be counts. */
import { boundsOf, evaluate } from '../evaluate.ts';
import type { Format, Formula, Repeat, Slot } from '../format.ts';
import type { Frame } from '../input.ts';
import { larger, smaller } from '../numbers.ts';

export class Allowances {
  /** The most that each name's list may add up to. */
  private readonly limits = new Map<string, Formula>();
  private readonly counts = new Map<Repeat | undefined, number>();
  private readonly sums = new Map<string, bigint>();

  constructor({ checks }: Format) {
    for (const { formula } of checks) {
      const [total, limit] = formula.kind === 'call' && formula.name === '<=' ? formula.args : [];
      if (limit && total?.kind === 'list' && total.name === 'sum')
        this.limits.set(total.of[0] as string, limit);
    }
  }

  begin(repeat: Repeat, count: number): void {
    this.counts.set(repeat, count);
  }

  /** No value takes more than twice its share of what is left, unless it is greedy. */
  capped({ name, field }: Slot, frame: Frame, text: string, isGreedy: boolean): string {
    const formula = this.limits.get(name);
    const limit = formula && evaluate(formula, frame);
    if (typeof limit !== 'bigint' || field.kind !== 'number' || field.places[1] > 0) return text;
    const used = frame.index > 1 ? (this.sums.get(name) ?? 0n) : 0n;
    const later = BigInt((this.counts.get(frame.loop) ?? 0) - frame.index);
    const low = boundsOf(field, frame)?.low ?? 0n;
    const most = smaller((2n * (limit - used)) / (isGreedy ? 1n : later + 1n), limit - used - later * low);
    const value = low < 0n ? BigInt(text) : smaller(BigInt(text), larger(low, most));
    this.sums.set(name, used + value);
    return String(value);
  }
}
