/** Changes an input by its structure. Counts and bounds are made true again; conditions may be left broken. */
import { boundsOf, countOf, invalidTexts } from './evaluate.ts';
import { type Field, isOpen, type Repeat } from './format.ts';
import { type Cell, type Frame, type Input, printInput } from './input.ts';
import { clamped, isNumeral, numeralOf, smaller, unitsOf } from './numbers.ts';
import { walk } from './walk.ts';

export interface Edit {
  readonly texts?: ReadonlyMap<Cell, string>;
  /** Rounds to leave out. */
  readonly dropped?: ReadonlySet<Frame>;
}

/** An edit may add so many rounds to a loop, or characters to a text. */
const GROWTH = 100n;

/** The nearest text that fits; the simplest, if there was none. */
function fitted(field: Field, text: string | undefined, frame: Frame): string {
  if (field.kind === 'choice') return text ?? (field.words[0] as string);
  const bounds = boundsOf(field, frame);
  if (field.kind === 'pattern' || !bounds) return text ?? '';
  if (field.kind === 'number') {
    const units = text !== undefined && isNumeral(text) ? unitsOf(text, field.places[1]) : 0n;
    return numeralOf(clamped(units, bounds), field.places);
  }
  const characters = [...(text ?? '')];
  const length = BigInt(characters.length);
  const wanted = Number(smaller(clamped(length, bounds), length + GROWTH));
  return Array.from({ length: wanted }, (_, at) => characters[at] ?? field.characters[0]).join('');
}

export function edited(input: Input, { texts, dropped }: Edit): string {
  const kept = new Map<Frame | undefined, Map<Repeat | undefined, Frame[]>>();
  const originOf = ({ parent, loop, index }: Frame): Frame | undefined =>
    parent ? kept.get(parent)?.get(loop)?.[index - 1] : input.root;
  const made = walk(
    input.root.format,
    {
      value({ name, field }, frame) {
        const old = originOf(frame)?.cells.find(({ slot }) => slot.name === name);
        const text = old && (texts?.get(old) ?? old.text);
        // A value just beyond a bound moves with that bound.
        const invalid =
          old?.isInvalid && invalidTexts(field, frame)[invalidTexts(field, old.frame).indexOf(text)];
        return invalid || fitted(field, text, frame);
      },
      rounds(repeat, frame) {
        const rounds = (originOf(frame)?.rounds?.get(repeat) ?? []).filter((each) => !dropped?.has(each));
        kept.set(frame, (kept.get(frame) ?? new Map()).set(repeat, rounds));
        const [bounds, had] = [countOf(repeat.count, frame), BigInt(rounds.length)];
        const count = smaller(isOpen(repeat.count) ? clamped(had, bounds) : bounds.low, had + GROWTH);
        return (done) => done < count;
      },
      broken() {},
    },
    input.endsLine,
  );
  return printInput(made);
}
