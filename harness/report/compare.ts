/** Two outputs line by line, with each difference in sight however long or invisible it is. */
import { tidyOutput } from '../base/text.ts';
import { alignLines, type Pair } from './align.ts';

/** A line split round the part that differs, with invisible characters spelled out. */
export interface Excerpt {
  readonly before: string;
  readonly changed: string;
  readonly after: string;
}

export type Row =
  | { readonly kind: 'same'; readonly line: number; readonly text: string }
  | {
      readonly kind: 'different';
      readonly line: number;
      /** Absent where that output has no such line. */
      readonly expected?: Excerpt;
      readonly actual?: Excerpt;
    }
  | { readonly kind: 'skipped'; readonly lines: number; readonly different: number };

const CONTEXT_LINES = 2;
const ALWAYS_WHOLE = 16;
const MOST_DIFFERENT = 16;
const CONTEXT_LETTERS = 40;
const LONGEST_WORD = 20;
const MOST_CHANGED = 60;

const SIGNS: Readonly<Record<string, string>> = { ' ': '␣', '\t': '<TAB>', '\r': '<CR>' };
const INVISIBLE = /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

function spelled(character: string): string {
  const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  return SIGNS[character] ?? `<U+${code}>`;
}

function shown(characters: readonly string[], isHidden: (character: string) => boolean): string {
  return characters.map((each) => (isHidden(each) ? spelled(each) : each)).join('');
}

function plain(characters: readonly string[]): string {
  return shown(characters, (each) => each !== ' ' && INVISIBLE.test(each));
}

function opening(characters: readonly string[], most: number, show = plain): string {
  return show(characters.slice(0, most)) + (characters.length > most ? '…' : '');
}

/** `room` multiplies how much is kept of a long line. */
export function lineBeside(line: string, other: string, room: number = 1): Excerpt {
  const [own, theirs] = [[...line], [...other]];
  const shorter = Math.min(own.length, theirs.length);
  let [start, end] = [0, 0];
  while (start < shorter && own[start] === theirs[start]) start++;
  while (start + end < shorter && own.at(-1 - end) === theirs.at(-1 - end)) end++;
  // A changed word or number is easier to read whole than from its middle.
  const inWord = (character: string | undefined): boolean => /[\w-]/.test(character ?? '');
  const meet = (left: number, right: number): boolean =>
    inWord(own.at(left)) && (inWord(own.at(right)) || inWord(theirs.at(right)));
  for (let step = 0; step < LONGEST_WORD && start > 0 && meet(start - 1, start); step++) start--;
  for (let step = 0; step < LONGEST_WORD && end > 0 && meet(-end, -end - 1); step++) end--;
  const changed = own.slice(start, own.length - end);
  const blank = changed.every((each) => each === ' ');
  // Beside ASCII, a foreign letter may be a look-alike: Cyrillic "А" for "A", or a dash for a hyphen.
  const lookAlikes = /^[ -~]*$/.test(other) && changed.filter((each) => each > '~').length <= 4;
  const show = (characters: readonly string[]): string =>
    shown(characters, (each) => (each === ' ' ? blank : INVISIBLE.test(each) || (lookAlikes && each > '~')));
  const from = Math.max(0, start - room * CONTEXT_LETTERS);
  return {
    before: (from > 0 ? '…' : '') + plain(own.slice(from, start)),
    changed: opening(changed, room * MOST_CHANGED, show).replace(/^ +| +$| {2,}/g, (run) =>
      '␣'.repeat(run.length),
    ),
    after: opening(own.slice(own.length - end), room * CONTEXT_LETTERS),
  };
}

function rawLines(output: string): string[] {
  return output === '' ? [] : output.replace(/\n$/, '').split('\n');
}

/** One output by itself, with invisible characters spelled out. */
export function spelledOut(output: string): string {
  return rawLines(output.replaceAll('\r\n', '\n'))
    .map((line) => plain([...line]))
    .join('\n');
}

/** Line ends and trailing spaces count only where nothing else differs, since no judge minds them. */
export function compareOutputs(expected: string, actual: string): Row[] {
  const tidy = [tidyOutput(expected), tidyOutput(actual)] as const;
  const [wanted, got] = (tidy[0] === tidy[1] ? [expected, actual] : tidy).map(rawLines) as [
    string[],
    string[],
  ];
  const pairs = alignLines(wanted, got);
  const count = pairs.length;
  const differs = (index: number): boolean => pairs[index]?.wanted !== pairs[index]?.got;
  const kept = new Set(Array.from({ length: count <= ALWAYS_WHOLE ? count : 1 }, (_, index) => index));
  for (let index = 0, found = 0; index < count && found < MOST_DIFFERENT; index++) {
    if (!differs(index)) continue;
    found++;
    for (let near = index - CONTEXT_LINES; near <= index + CONTEXT_LINES; near++) kept.add(near);
  }
  const rows: Row[] = [];
  let skipped: { kind: 'skipped'; lines: number; different: number } | undefined;
  for (let index = 0; index < count; index++) {
    if (!kept.has(index)) {
      if (!skipped) {
        skipped = { kind: 'skipped', lines: 0, different: 0 };
        rows.push(skipped);
      }
      skipped.lines++;
      if (differs(index)) skipped.different++;
      continue;
    }
    skipped = undefined;
    rows.push(rowOf(pairs[index] as Pair));
  }
  return rows;
}

function rowOf({ line, wanted, got }: Pair): Row {
  if (wanted === got)
    return { kind: 'same', line, text: opening([...(wanted as string)], 3 * CONTEXT_LETTERS) };
  return {
    kind: 'different',
    line,
    expected: wanted === undefined ? undefined : lineBeside(wanted, got ?? ''),
    actual: got === undefined ? undefined : lineBeside(got, wanted ?? ''),
  };
}
