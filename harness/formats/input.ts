/** One input as a tree of values. Parsing, generating and shrinking all build it by the same walk. */
import type { Field, Format, Repeat, Slot } from './format.ts';

export interface Cell {
  readonly slot: Slot;
  readonly frame: Frame;
  /** From 1. */
  readonly line: number;
  /** On purpose. */
  readonly isInvalid: boolean;
  text: string;
}

/** One round of a row or loop, or the whole input. */
export interface Frame {
  readonly format: Format;
  readonly parent?: Frame;
  readonly loop?: Repeat;
  /** From 1. */
  readonly index: number;
  readonly depth: number;
  readonly cells: Cell[];
  rounds?: Map<Repeat, Frame[]>;
}

export interface Input {
  readonly root: Frame;
  /** In the order of the text. */
  readonly cells: readonly Cell[];
  readonly lines: number;
  readonly endsLine: boolean;
}

export function cellAt(frame: Frame | undefined, name: string): Cell | undefined {
  return frame && (frame.cells.find(({ slot }) => slot.name === name) ?? cellAt(frame.parent, name));
}

export function framesUnder(frame: Frame, loops: readonly Repeat[]): Frame[] {
  return loops.reduce((frames, loop) => frames.flatMap((each) => each.rounds?.get(loop) ?? []), [frame]);
}

/** The list of a name, as seen from a frame. With `byRow`, a grid does not count as one list. */
export function listAt(frame: Frame, name: string, byRow: boolean = false): Cell[] {
  const { loops = [], listDepth = 0 } = frame.format.homes.get(name) ?? {};
  let owner = frame;
  while (owner.parent && owner.depth > (byRow ? loops.length - 1 : listDepth)) owner = owner.parent;
  return framesUnder(owner, loops.slice(owner.depth)).flatMap(({ cells }) =>
    cells.filter(({ slot }) => slot.name === name),
  );
}

export function separatorBefore(slot: Slot, { loop, index }: Frame): string {
  return (index > 1 && loop?.body[0] === slot ? loop.separator : undefined) ?? slot.before;
}

export function writtenAs(field: Field, text: string): string {
  return field.kind === 'number' ? text.padStart(field.width ?? 0, '0') : text;
}

export function printInput(input: Input): string {
  const { notation } = input.root.format.source;
  return notation ? notation.write(input.cells.map(({ text }) => text)) : printLines(input);
}

export function printLines({ cells, lines, endsLine }: Input): string {
  const texts: (string | undefined)[] = Array(lines).fill(undefined);
  for (const { slot, frame, line, text: bare, isInvalid } of cells) {
    const text = isInvalid ? bare : writtenAs(slot.field, bare);
    const before = texts[line - 1];
    if (text !== '')
      texts[line - 1] = before === undefined ? text : before + separatorBefore(slot, frame) + text;
  }
  return texts.join('\n') + (endsLine && lines > 0 ? '\n' : '');
}
