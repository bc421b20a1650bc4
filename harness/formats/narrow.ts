/** The ways to make a format narrower by changing or adding one line. */
import { groupBy } from '../base/lists.ts';
import type { Format, FormatSource, Home } from './format.ts';
import type { Cell, Input } from './input.ts';
import { characterSet } from './syntax/characters.ts';

export interface Narrowing {
  /** What is true of the inputs that it rules out. */
  readonly kind: string;
  /** The name whose line it replaces. Without one, it is a new condition. */
  readonly name?: string;
  readonly text: string;
}

/** Where a square, and then a value, no longer fits 32 bits. */
const CEILINGS = ['46340', '2147483647'];
const CLASSES = { 'a space': /\s/, 'a capital': /\p{Lu}/u, 'a digit': /\d/, 'a sign': /[^\p{L}\d\s]/u };
const MAX_PAIRED = 6;
/** Up to a comma that lies in no brackets. */
const RANGE = /^(.*?(?:length |^))((?:[^,(]|\([^)]*\))+?)\.\.((?:[^,(]|\([^)]*\))+)(.*)$/;

function* ofRange(name: string, text: string, { field }: Home, cells: readonly Cell[]): Generator<Narrowing> {
  const isNumber = field.kind === 'number';
  const at = isNumber ? 0 : text.lastIndexOf('length ');
  const [, head = '', low, high, rest] = RANGE.exec(text.slice(at)) ?? [];
  if (low === undefined || !(isNumber || 'length' in field)) return;
  const what = isNumber ? name : `the length of ${name}`;
  const seen = cells
    .map((cell) => (isNumber ? cell.text : `${[...cell.text].length}`))
    .sort((a, b) => Number(a) - Number(b));
  const places =
    isNumber && field.places[1] > 0 && !/ places?\b/.test(text) ? `, ${field.places[1]} places` : '';
  const line = (from: unknown, to: unknown): string =>
    `${text.slice(0, at)}${head}${from}..${to}${places}${rest}`;
  for (const least of new Set(['0', '1', '2', '3', ...seen.slice(0, 1)]))
    if (Number(least) > Number(low) || /\^|e/.test(low))
      yield { name, kind: `${what} is less than ${least}`, text: line(least, high) };
  for (const most of new Set([...CEILINGS, `${Number(high) - 1}`, ...seen.slice(-1)]))
    if (Number(most) < Number(high) || (most !== 'NaN' && /\^|e/.test(high as string)))
      yield { name, kind: `${what} is more than ${most}`, text: line(low, most) };
}

function* ofField(name: string, text: string, home: Home, cells: readonly Cell[]): Generator<Narrowing> {
  const { field, loops } = home;
  if (field.invalid.length > 0)
    yield { name, kind: `${name} is invalid`, text: text.replace(/, invalid .*?(?=, |$)/, '') };
  if (field.kind === 'number') yield { name, kind: `${name} is 0`, text: `${text}, not 0` };
  yield* ofRange(name, text, home, cells);
  if (field.kind === 'choice')
    for (const word of field.words)
      yield { name, kind: `${name} is ${word}`, text: `${text}, not ${JSON.stringify(word)}` };
  if ('characters' in field)
    for (const [what, pattern] of Object.entries(CLASSES)) {
      const set = characterSet(field.characters.filter((each) => !pattern.test(each)));
      yield { name, kind: `${name} holds ${what}`, text: text.replace(/\[(?:[^\]\\]|\\.)+\]/, () => set) };
    }
  if (loops.length === 0) return;
  yield { name, kind: `a value of ${name} comes twice`, text: `${text}, distinct` };
  for (const order of ['sorted', 'sorted descending'])
    yield { name, kind: `${name} is not ${order}`, text: `${text}, ${order}` };
}

function* ofPairs(names: readonly string[]): Generator<Narrowing> {
  if (names.length > 2)
    yield { kind: `two of ${names.join(', ')} are equal`, text: `different(${names.join(', ')})` };
  for (const [at, one] of names.entries())
    for (const other of names.slice(at + 1)) {
      yield { kind: `${one} equals ${other}`, text: `${one} != ${other}` };
      yield { kind: `${one} is more than ${other}`, text: `${one} <= ${other}` };
      yield { kind: `${one} is less than ${other}`, text: `${one} >= ${other}` };
    }
}

/** Some may rule out nothing, or a sample, or not be readable. */
export function narrowingsOf({ source, homes }: Format, samples: readonly Input[]): Narrowing[] {
  const cells = groupBy(
    samples.flatMap((input) => input.cells.filter((cell) => !cell.isInvalid)),
    ({ slot }) => slot.name,
  );
  const named = [...homes].filter(([name]) => source.values?.[name] !== undefined);
  const numbers = named.filter(([, { field }]) => field.kind === 'number');
  const neighbours = groupBy(numbers, ([, { loops }]) => `${loops.at(-1)?.place}`);
  return [
    ...named.flatMap(([name, home]) => [
      ...ofField(name, String(source.values?.[name]), home, cells.get(name) ?? []),
    ]),
    ...[...neighbours.values()].flatMap((group) => [
      ...ofPairs(group.slice(0, MAX_PAIRED).map(([name]) => name)),
    ]),
  ];
}

export function narrowed(source: FormatSource, { name, text }: Narrowing): FormatSource {
  return name === undefined
    ? { ...source, conditions: [...(source.conditions ?? []), text] }
    : { ...source, values: { ...source.values, [name]: text } };
}
