/** Generates inputs that fit a format. Each is parsed before it is given out, so a fault here costs a draw and no more. */
import type fc from 'fast-check';
import { countOf } from '../evaluate.ts';
import { type Check, type Format, isOpen, namesIn, type Part, type Repeat, type Slot } from '../format.ts';
import { type Cell, cellAt, type Frame, type Input, printInput } from '../input.ts';
import { InputError, tryInput } from '../parse.ts';
import { type Filler, walk } from '../walk.ts';
import { Aims } from './aims.ts';
import { Allowances } from './allowances.ts';
import { Mender } from './mend.ts';
import type { Plan } from './plan.ts';
import { Tuples } from './tuples.ts';
import { ValueDrawer } from './values.ts';

export const MAX_ROUNDS = 100_000;
const MAX_VALUES = 400_000;
const CHARACTERS_PER_VALUE = 10;
const ATTEMPTS = 12;
/** For all attempts at one input. */
const MAX_WORK = 2 * MAX_VALUES;
const TOO_LARGE = `an input would have more than ${MAX_VALUES.toLocaleString('en-US')} values`;

const branchNames = (parts: readonly Part[]): string[] =>
  parts.flatMap((part) => {
    if (part.kind === 'branch') return [...namesIn(part.test), ...branchNames([...part.yes, ...part.no])];
    return part.kind === 'repeat' ? branchNames(part.body) : [];
  });

/** Counts the values that were drawn, in attempts that failed too. */
export interface Work {
  values: number;
}

class Drawing implements Filler {
  private readonly drawer: ValueDrawer;
  private readonly mender: Mender;
  private readonly counted = new Set<Cell | undefined>();
  private readonly allowances: Allowances;
  private readonly inAll = new Map<Repeat | undefined, number>();
  private spent = 0;
  private readonly aims: Aims;
  private readonly tuples: Tuples | undefined;

  constructor(
    format: Format,
    random: fc.Random,
    plan: Plan,
    private readonly work: Work,
  ) {
    const steering = new Set(branchNames(format.parts));
    const isFixed = (cell: Cell): boolean =>
      this.counted.has(cell) || (steering.has(cell.slot.name) && cell !== cell.frame.cells.at(-1));
    this.allowances = new Allowances(format);
    this.drawer = new ValueDrawer(random, plan);
    this.mender = new Mender(random, this.drawer, isFixed);
    this.aims = new Aims(format, random, plan);
    this.tuples = plan.tuples ? new Tuples(format, random) : undefined;
  }

  value(slot: Slot, frame: Frame): string {
    const invalid = this.aims.invalidText(slot, frame);
    const text = invalid ?? this.validText(slot, frame);
    this.tuples?.note(slot, frame, invalid === undefined ? text : undefined);
    return text;
  }

  newline(): void {
    this.aims.newline();
  }

  private validText(slot: Slot, frame: Frame): string {
    const end = this.aims.endOf(slot.name, frame);
    const inTuple = this.tuples?.draw(slot, frame);
    let text = (end && this.drawer.atEnd(slot, frame, end)) ?? inTuple ?? this.drawer.draw(slot, frame);
    if (text === frame.loop?.until) text = this.drawer.afresh(slot, frame);
    this.spend(slot.field.kind === 'number' ? 1 : Math.max(1, text.length / CHARACTERS_PER_VALUE), slot);
    return this.allowances.capped(slot, frame, text, end !== undefined);
  }

  rounds(repeat: Repeat, frame: Frame): (done: number) => boolean {
    for (const name of namesIn(repeat.count.low, repeat.count.high)) this.counted.add(cellAt(frame, name));
    const bounds = countOf(repeat.count, frame);
    const end = isOpen(repeat.count) ? this.aims.endOf(repeat, frame) : 'low';
    const count = Number(end ? bounds[end] : this.drawer.size(bounds));
    // Seen from the first round, so that an input which is too large is not drawn to its end.
    const inAll = count * (this.inAll.get(frame.loop) ?? 1);
    if (count > MAX_ROUNDS || (frame.index === 1 && inAll > MAX_VALUES))
      throw new InputError(1, TOO_LARGE, repeat.place);
    this.inAll.set(repeat, inAll);
    this.spend(0.1, repeat);
    this.allowances.begin(repeat, count);
    this.aims.begin(repeat, count);
    return (done) => done < count;
  }

  broken({ formula, text, place }: Check, frame: Frame): void {
    if (!this.mender.mend(formula, frame)) throw new InputError(1, `${text} does not hold`, place);
  }

  private spend(values: number, { place }: Slot | Repeat): void {
    this.spent += values;
    this.work.values += values;
    if (this.spent > MAX_VALUES) throw new InputError(1, TOO_LARGE, place);
  }
}

function attempt(format: Format, random: fc.Random, plan: Plan, work: Work): string | InputError {
  const { ending = 'newline' } = format.source;
  let input: Input;
  try {
    input = walk(
      format,
      new Drawing(format, random, plan, work),
      ending === 'either' ? random.nextBoolean() : ending === 'newline',
    );
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  const parsed = tryInput(format, printInput(input));
  return parsed instanceof InputError ? parsed : printInput(parsed);
}

/** The text of an input, or why the last attempt failed. Later attempts give up more of the plan. */
export function generateInput(
  format: Format,
  random: fc.Random,
  plan: Plan,
  work: Work = { values: 0 },
): string | InputError {
  const limit = work.values + MAX_WORK;
  let { room } = plan;
  for (let tries = 1; ; tries++) {
    const isLate = tries > ATTEMPTS / 2;
    const made = attempt(
      format,
      random,
      { ...plan, room, ...(isLate && { values: 'any', fills: false, tuples: false }) },
      work,
    );
    if (typeof made === 'string' || tries === ATTEMPTS || work.values > limit) return made;
    room = room > 50 ? Math.floor(room / 3) : isLate ? room + 3 : room;
  }
}
