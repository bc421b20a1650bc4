/** The layout of some samples, as the search finds it, and its text in a description. */

/** All that the samples have in one place. It becomes a name. */
export interface Column {
  readonly texts: readonly string[];
  /** It takes the rest of its line. */
  readonly isLine?: boolean;
}

/** A formula, with its names still to be filled in. */
export type Count = readonly (string | Column)[];

export type Item =
  | { readonly kind: 'value'; readonly column: Column; readonly before: string }
  | { readonly kind: 'word'; readonly text: string; readonly before: string }
  | {
      readonly kind: 'row';
      readonly group: readonly Column[];
      readonly count: Count;
      readonly before: string;
      readonly separator: string;
    };

export type Block =
  | { readonly kind: 'line'; readonly items: readonly Item[] }
  | { readonly kind: 'commands'; readonly lines: readonly (readonly Item[])[] }
  | {
      readonly kind: 'loop';
      readonly count: Count;
      readonly until?: string;
      readonly body: readonly Block[];
    };

/** A column, with the rows, loops and commands around it. */
export interface Placed {
  readonly column: Column;
  readonly around: readonly object[];
  readonly counts: readonly Count[];
}

export type Names = ReadonlyMap<Column, string>;

export const inQuotes = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replaceAll('\t', '\\t')}"`;

export const spanText = (low: number | string, high: number | string): string =>
  low === high ? `${low}` : `${low}..${high}`;

/** In the order of the text. */
export function columnsOf(
  blocks: readonly Block[],
  around: Placed['around'] = [],
  counts: readonly Count[] = [],
): Placed[] {
  const inLine = (items: readonly Item[], outer: Placed['around']): Placed[] =>
    items.flatMap((item) => {
      if (item.kind === 'word') return [];
      if (item.kind === 'value') return { column: item.column, around: outer, counts };
      return item.group.map((column) => ({
        ...{ column, around: [...outer, item] },
        counts: [...counts, item.count],
      }));
    });
  return blocks.flatMap((block) => {
    if (block.kind === 'line') return inLine(block.items, around);
    if (block.kind === 'commands') return block.lines.flatMap((items) => inLine(items, [...around, items]));
    return columnsOf(block.body, [...around, block], [...counts, block.count]);
  });
}

/** The columns that say how long something is. */
export function sizesOf(blocks: readonly Block[]): Set<Column> {
  const parts = columnsOf(blocks).flatMap(({ counts }) => counts.flat());
  return new Set(parts.filter((part) => typeof part !== 'string'));
}

/** Whether the later column can speak of the earlier. */
export const sees = (later: Placed, earlier: Placed): boolean =>
  earlier.around.every((each, at) => later.around[at] === each);

export const areSiblings = (one: Placed, other: Placed): boolean => sees(one, other) && sees(other, one);

export function layoutLines(blocks: readonly Block[], names: Names): string[] {
  const formula = (parts: Count): string =>
    parts.map((part) => (typeof part === 'string' ? part : names.get(part))).join('');
  function itemText(item: Item): string {
    if (item.kind === 'word') return inQuotes(item.text);
    if (item.kind === 'value') return formula([item.column]);
    const { group, count, separator } = item;
    const inner = group.map((column) => names.get(column)).join(separator);
    const row = `${group.length > 1 ? `(${inner})` : inner}[${formula(count)}]`;
    return separator === ' ' ? row : `${row} separated by ${inQuotes(separator)}`;
  }
  const line = (items: readonly Item[]): string =>
    items.map((item, at) => (at > 0 ? item.before : '') + itemText(item)).join('') || '""';
  const indented = (lines: readonly string[]): string[] => lines.map((each) => `  ${each}`);
  return blocks.flatMap((block) => {
    if (block.kind === 'line') return line(block.items);
    if (block.kind === 'commands') return ['one of:', ...indented(block.lines.map(line))];
    const until = block.until === undefined ? '' : `, until ${block.until}`;
    return [`${formula(block.count)} times${until}:`, ...indented(layoutLines(block.body, names))];
  });
}
