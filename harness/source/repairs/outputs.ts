/** Lays a wrong output beside the right one, so that a stretch of the one can be looked up in the other. */
import { diffArrays } from 'diff';

/** For each offset of the wrong output, one of the right: before what is missing there, and after it. */
export interface Alignment {
  readonly before: readonly number[];
  readonly after: readonly number[];
}

export interface Outputs {
  /** Both are cut to a stretch around their first difference. */
  readonly actual: string;
  readonly expected: string;
  readonly firstDifference: number;
  /** One takes any number for any other, which suits a wrong format, and one does not. */
  readonly alignments: readonly Alignment[];
  /** Texts that the wrong output may have left out. */
  readonly lacking: readonly string[];
}

const [LEAD, REACH, MAX_LACKING] = [200, 400, 60];
const TOKEN = /-?\d+(\.\d+)?|\p{L}+|./gsu;
const NUMBER = /\d/;

function aligned(
  actual: string,
  expected: string,
  comparator: (one: string, other: string) => boolean,
): Alignment {
  const [given, wanted]: [string[], string[]] = [actual.match(TOKEN) ?? [], expected.match(TOKEN) ?? []];
  const [before, after] = [[0], [0]];
  let [at, reached, gap] = [0, 0, 0];
  for (const { added, removed, count } of diffArrays(given, wanted, { comparator })) {
    for (let left = count; left > 0; left--) {
      const from = reached;
      if (!removed) reached += (wanted[at++] as string).length;
      if (added) after.fill(reached, gap);
      else {
        for (let letters = (given.shift() as string).length; letters > 0; letters--) {
          before.push(letters > 1 ? from : reached);
          after.push(reached);
        }
        if (!removed) gap = after.length - 1;
      }
    }
  }
  return { before, after };
}

export function outputsOf(wrong: string, right: string): Outputs {
  const [whole, wanted] = [wrong, right].map((text) => text.replaceAll('\r\n', '\n')) as [string, string];
  let same = 0;
  while (same < whole.length && whole[same] === wanted[same]) same++;
  const lineStart = whole.indexOf('\n', same - LEAD) + 1;
  const start = same <= LEAD ? 0 : lineStart > 0 && lineStart <= same ? lineStart : same - LEAD;
  const [actual, expected] = [whole, wanted].map((text) => text.slice(start, same + REACH)) as [
    string,
    string,
  ];
  const strict = aligned(actual, expected, (one, other) => one === other);
  const loose = aligned(
    actual,
    expected,
    (one, other) => one === other || (NUMBER.test(one) && NUMBER.test(other)),
  );
  const firstDifference = same - start;
  const gaps = strict.before
    .map((from, at) => expected.slice(from, strict.after[at]))
    .filter((text) => text !== '');
  const isShort = actual.trimEnd().length < expected.trimEnd().length;
  const lacking = isShort
    ? [...new Set([...gaps.slice(0, 1).filter(({ length }) => length <= MAX_LACKING), '\n'])]
    : [];
  return { actual, expected, firstDifference, alignments: [loose, strict], lacking };
}

/** As a string in double quotes, which the five languages write alike. */
export const literalOf = (text: string): string => JSON.stringify(text);
