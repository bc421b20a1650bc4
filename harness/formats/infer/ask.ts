/** What only the solution can tell: which values it treats alike, and whether a value that never changes is a count. */
import { type Cell, cellAt, type Input, printInput } from '../input.ts';
import { InputError, parseInput, tryInput } from '../parse.ts';
import { readFormat } from '../syntax/read-format.ts';
import { type Draft, formatOf, someInputs, type Value } from './draft.ts';
import { numbersIn } from './fields.ts';

/** The solution's answer, or undefined where it has none. */
export type Ask = (input: string) => Promise<string | undefined>;

const PROBES = 24;
const MAX_POOLED = 8;

function withTexts(input: Input, texts: ReadonlyMap<Cell | undefined, string>): string {
  const cells = input.cells.map((cell) => ({ ...cell, text: texts.get(cell) ?? cell.text }));
  return printInput({ ...input, cells });
}

const pooled = (values: readonly Value[]): Value['guess'] =>
  numbersIn(values.flatMap(({ column }) => column.texts)) as Value['guess'];

async function areAlike(draft: Draft, one: Value, other: Value, ask: Ask): Promise<boolean> {
  const { guess } = one;
  const before = [guess, other.guess] as const;
  one.guess = other.guess = pooled([one, other]);
  const format = readFormat(draft.source);
  [one.guess, other.guess] = before;
  const inputs = [...draft.texts, ...someInputs(format, PROBES)].map((text) => parseInput(format, text));
  /** Whether the answer ever differs between two ways of giving the two values their texts. */
  async function differs(...ways: (readonly [number, number])[]): Promise<boolean> {
    const all = inputs.map((input) => {
      const cells = [one, other].map(({ name }) => cellAt(input.root, name) as Cell);
      const given = (way: readonly number[]): string =>
        withTexts(input, new Map(cells.map((cell, at) => [cell, (cells[way[at] as number] as Cell).text])));
      return Promise.all(ways.map(given).map(ask));
    });
    return (await Promise.all(all)).some(([first, second]) => first !== second);
  }
  // Values that make no difference at all within these bounds may well do so beyond them.
  return !(await differs([0, 1], [1, 0])) && (await differs([0, 0], [1, 1]));
}

/** Where swapping two values never changes the answer, what one of them may be, the other may be too. */
export async function poolAlike(draft: Draft, ask: Ask): Promise<void> {
  const isFree = ({ around, isSize, guess }: Value): boolean =>
    around.length === 0 && !isSize && guess.kind === 'number';
  const groups: Value[][] = [];
  for (const value of draft.values.filter(isFree).slice(0, MAX_POOLED)) {
    const group = groups.at(-1);
    if (group && (await areAlike(draft, group[0] as Value, value, ask))) group.push(value);
    else groups.push([value]);
  }
  for (const peers of groups.filter(({ length }) => length > 1))
    for (const value of peers) {
      Object.assign(value, { peers, guess: pooled(peers) });
      value.notes.push(`the solution treats ${peers.map(({ name }) => name).join(', ')} alike`);
    }
}

/**
 * Whether the solution follows a count that is the same in every sample: with the count one higher, the value that
 * this adds has to matter.
 */
export async function followsCount(draft: Draft, ask: Ask): Promise<boolean> {
  const size = draft.values.find(({ isSize, column }) => isSize && new Set(column.texts).size === 1);
  if (!size) return false;
  const { source } = draft;
  const format = formatOf({
    ...source,
    values: { ...source.values, [size.name]: Number(size.column.texts[0]) + 1 },
  });
  const inputs = format ? someInputs(format, PROBES).map((text) => tryInput(format, text)) : [];
  const changes = inputs.flatMap((input) => {
    if (input instanceof InputError) return [];
    const last = input.cells.at(-1);
    const others = draft.values.find(({ name }) => name === last?.slot.name)?.column.texts ?? [];
    const withLast = (text: string): string => withTexts(input, new Map([[last, text]]));
    return Promise.all([...new Set(others)].slice(0, 3).map(withLast).map(ask));
  });
  return (await Promise.all(changes)).some((answers) => new Set(answers.filter(Boolean)).size > 1);
}

/** Such as one that cuts off the last character of a line. Its answer to an input without the break would be wrong. */
export async function needsLineBreak({ texts }: Draft, ask: Ask): Promise<boolean> {
  const bare = texts.map((text) => text.replace(/\n$/, ''));
  const pairs = await Promise.all(bare.map((text) => Promise.all([text, `${text}\n`].map(ask))));
  return pairs.some(([without, whole]) => whole !== undefined && without?.trimEnd() !== whole.trimEnd());
}
