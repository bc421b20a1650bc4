/** Names for the columns: the solution's own where they can be told, and else by what each holds. */
import { type Block, type Column, columnsOf, type Names, type Placed, sizesOf } from './layout.ts';
import { isNumeric } from './line.ts';

const RESERVED =
  /^(index|times|until|if|else|one|of|and|or|not|word|line|pattern|separated|int|integer|float|double|decimal|number|str|string|text|char|true|false|null)$/i;
const SIZES = ['n', 'm', 'k', 'q'];
const NUMBERS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
const ITEMS = ['x', 'y', 'z', 'w', 'u', 'v'];

function choicesFor({ column, around }: Placed, isSize: boolean): readonly string[] {
  const { texts, isLine } = column;
  if (isSize) return SIZES;
  if (texts.every(isNumeric) && !texts.some((text) => /^0\d/.test(text)))
    return around.length > 0 ? ITEMS : NUMBERS;
  if (texts.every((text) => /^\d+$/.test(text))) return ['digits'];
  if (texts.every(({ length }) => length === 1))
    return [texts.some((text) => /\w/.test(text)) ? 'letter' : 'sign'];
  if (isLine && texts.some((text) => text.includes(' '))) return ['sentence'];
  return around.length > 0 && texts.some((text) => /[.#]/.test(text)) ? ['row'] : ['s', 't'];
}

/** `read` has the variables that the solution reads into, in the order of its source. */
export function namesFor(blocks: readonly Block[], read: readonly string[] = []): Names {
  const [placed, sizes] = [columnsOf(blocks), sizesOf(blocks)];
  const spread = (items: readonly unknown[]): string => [...new Set(items)].join();
  const lengths = placed
    .filter(({ column }) => !column.texts.every(isNumeric))
    .map(({ column }) => spread(column.texts.map(({ length }) => length)));
  const isSize = (column: Column): boolean => sizes.has(column) || lengths.includes(spread(column.texts));
  const isUsable = (name: string): boolean => /^[a-z]\w*$/i.test(name) && !RESERVED.test(name);
  const own = read.length === placed.length && new Set(read).size === read.length ? read : [];
  const taken = new Set(own);
  const names = new Map<Column, string>();
  for (const [at, each] of placed.entries()) {
    const choices = choicesFor(each, isSize(each.column));
    let name = isUsable(own[at] ?? '') ? own[at] : choices.find((choice) => !taken.has(choice));
    for (let number = 2; name === undefined; number++)
      if (!taken.has(`${choices[0]}${number}`)) name = `${choices[0]}${number}`;
    taken.add(name);
    names.set(each.column, name);
  }
  return names;
}
