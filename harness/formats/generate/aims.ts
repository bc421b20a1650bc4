/** Puts the values that a plan asks for into an input: those at their bounds, and the invalid ones. */
import type fc from 'fast-check';
import { invalidTexts } from '../evaluate.ts';
import type { Format, Repeat, Slot } from '../format.ts';
import type { Frame } from '../input.ts';
import { type End, oneIn, type Plan, pick } from './plan.ts';

export class Aims {
  private readonly counts = new Map<Repeat | undefined, number>();
  private readonly met = new Set<string | Repeat>();
  /** What is still to be the first invalid value. */
  private spoil: Plan['spoil'];
  private readonly spoiled = new Set<string>();
  private isLineSpoiled = false;

  constructor(
    private readonly format: Format,
    private readonly random: fc.Random,
    private readonly plan: Plan,
  ) {
    const spoilable = [...format.homes].filter(([, { field }]) => field.invalid.length > 0);
    this.spoil = plan.invalid ? { name: pick(random, spoilable)[0] } : plan.spoil;
  }

  begin(repeat: Repeat, count: number): void {
    this.counts.set(repeat, count);
  }

  newline(): void {
    this.isLineSpoiled = false;
  }

  /** A value or a count is at its end once, in any round. */
  endOf(what: string | Repeat, frame: Frame): End | undefined {
    const end = this.plan.ends?.get(what);
    const roundsLeft = (this.counts.get(frame.loop) ?? 1) - frame.index + 1;
    if (!end || this.met.has(what) || !oneIn(this.random, roundsLeft)) return undefined;
    this.met.add(what);
    return end;
  }

  invalidText({ name, field }: Slot, frame: Frame): string | undefined {
    const { random, spoil } = this;
    if (
      spoil
        ? name !== spoil.name || (frame.depth > 0 && !oneIn(random, 2))
        : !this.spoilsAgain(name, field.invalid.length)
    )
      return undefined;
    const texts = invalidTexts(field, frame);
    const text = spoil?.at === undefined ? pick(random, texts) : texts[spoil.at];
    if (text === undefined && !spoil) return undefined;
    this.spoil = undefined;
    this.spoiled.add(name);
    this.isLineSpoiled = true;
    return text ?? '';
  }

  private spoilsAgain(name: string, choices: number): boolean {
    const mayHaveMore =
      this.format.source.invalid === 'several' && this.plan.spoilsMore && this.spoiled.size > 0;
    return (
      !!mayHaveMore && choices > 0 && !this.isLineSpoiled && !this.spoiled.has(name) && oneIn(this.random, 2)
    );
  }
}
