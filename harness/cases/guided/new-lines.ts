/** Makes further lines for a list, like those that it has. */
import { isNumber, type Layout, type Line, type List, lineWith, numeralLike, type Token } from './layout.ts';
import type { Tools } from './proposal.ts';

/** New items repeat one, repeat a few in turn, go on from one in equal steps, or are like the others but differ from all. */
export const STYLES = ['copies', 'cycles', 'steps', 'fresh'] as const;
export type Style = (typeof STYLES)[number];

/** Where a line ends in two numbers, they are most often a place. */
const placeOf = ({ tokens, shape }: Line): readonly Token[] =>
  shape.endsWith('nn') ? tokens.slice(-2) : tokens.filter(isNumber).slice(-1);
const valuesOf = (line: Line): number[] => placeOf(line).map(({ value }) => value);
const keyOf = (place: readonly number[]): string => `${place[0]} ${place[1]}`;
const wordsOn = ({ tokens }: Line): string =>
  tokens
    .filter((token) => !isNumber(token))
    .map(({ text }) => text)
    .join();

/** Words that no line has together yet, for as long as there are such. One may be held, as with pieces of one colour. */
function renamer(
  layout: Layout,
  model: Line,
  { chance, vocabulary }: Tools,
): (changes: Map<Token, string>) => void {
  const words = model.tokens.filter((token) => !isNumber(token));
  const choices = words.map((token) => vocabulary.wordsFor(layout, token));
  const taken = new Set(
    words.length > 0 ? layout.lines.filter(({ shape }) => shape.includes('w')).map(wordsOn) : [],
  );
  const held = chance.between(-1, words.length - 1);
  let patience = 80;
  return (changes) => {
    if (words.length === 0) return;
    for (let tries = 0; ; tries++) {
      const picked = words.map(({ text }, at) =>
        at === held && tries < 16 ? text : (chance.pick(choices[at] ?? []) ?? text),
      );
      if (taken.size === taken.add(picked.join()).size && tries < patience) continue;
      if (tries === patience) patience = 0;
      for (const [at, token] of words.entries()) changes.set(token, picked[at] as string);
      return;
    }
  };
}

/** From one piece towards another of another kind that lies in line with it, since that is the way it may well go; or else any way. */
function rayFrom(layout: Layout, model: Line, { chance }: Tools): { start: Line; step: number[] } {
  const { length } = placeOf(model);
  const pieces = layout.lines.filter(
    (line, at) => at > 0 && line.tokens.length > 1 && placeOf(line).length === length,
  );
  const stride = chance.pick([1, 1, 2]);
  for (let tries = chance.happens(0.7) && pieces.length > 1 ? 30 : 0; tries > 0; tries--) {
    const [start, end] = [chance.pick(pieces) as Line, chance.pick(pieces) as Line];
    const gaps = valuesOf(end).map((value, axis) => value - (valuesOf(start)[axis] as number));
    const span = Math.max(...gaps.map(Math.abs));
    const isFit =
      span > 0 &&
      gaps.every((gap) => gap % span === 0) &&
      (tries < 10 || (pieces.indexOf(start) < pieces.indexOf(end) && start.shape !== end.shape));
    if (isFit) return { start, step: gaps.map((gap) => stride * Math.sign(gap)) };
  }
  const step = placeOf(model).map((): number => stride * chance.between(-1, 1));
  if (length > 0 && !step.some(Boolean)) step[chance.between(0, length - 1)] = stride * chance.sign();
  return { start: (chance.happens(0.5) && chance.pick(pieces)) || model, step };
}

/** What is drawn before the first line does not hang on `amount`, so the same choices give the same lines, and more. */
export function newLines(
  layout: Layout,
  { from, to }: List,
  at: number,
  amount: number,
  style: Style,
  tools: Tools,
): string[] {
  const { chance } = tools;
  const { start, step } = rayFrom(layout, layout.line(at), tools);
  const model = style === 'steps' && start.shape === layout.line(at).shape ? start : layout.line(at);
  const [place, origin] = [placeOf(model), valuesOf(start)];
  const taken = new Set(layout.lines.map((line) => keyOf(valuesOf(line))));
  const alike = layout.lines.slice(from, to).filter(({ shape }) => shape === model.shape);
  const side = alike.reduce(
    (most, line) => Math.max(most, ...valuesOf(line)),
    Math.ceil(Math.sqrt(2 * (layout.lines.length + amount))),
  );
  const rename = renamer(layout, model, tools);
  const redrawn = style === 'fresh' ? model.tokens.filter(isNumber) : [];
  const lines: string[] = [];
  const changes = new Map<Token, string>();
  for (let turn = 1; lines.length < amount; turn++) {
    const values = origin.map((value, axis) =>
      style === 'steps' ? value + turn * (step[axis] as number) : chance.between(1, side),
    );
    const isTaken = taken.size === taken.add(keyOf(values)).size;
    if (place.length > 0 && isTaken && turn < 3 * amount + 20) continue;
    rename(changes);
    for (const token of redrawn)
      changes.set(token, chance.pick(alike)?.tokens[token.index]?.text ?? token.text);
    for (const [axis, token] of place.entries())
      changes.set(token, numeralLike(token, values[axis] as number));
    lines.push(lineWith(model, changes));
  }
  return lines;
}
