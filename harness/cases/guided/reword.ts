/** Changes that aim to make one comparison of texts a match. `left` is the input's text, and `right` the program's. */
import { groupBy } from '../../base/lists.ts';
import type { Sighting } from './feedback.ts';
import type { Aiming, Proposal } from './proposal.ts';

const NUMERALS = /-?\d+/g;
const MATCHES = 3;

/** Texts that differ only in their numbers, such as keys, were made of numbers. */
function* renumberings({ entry: parent, left, right }: Sighting<string>, tools: Aiming): Generator<Proposal> {
  const [had = [], wanted = []] = [left, right].map((text) => text.match(NUMERALS)?.map(Number));
  if (had.length === 0 || left.replace(NUMERALS, '0') !== right.replace(NUMERALS, '0')) return;
  const { values, turned } = tools.dialsOf(parent);
  for (const slack of [0, 1]) {
    const starts = values.flatMap((_, at) =>
      had.every((value, index) => values[at + index] === value + slack) ? at : [],
    );
    for (const at of starts.slice(0, MATCHES))
      yield {
        parent,
        versions: turned(wanted.map((value, index) => [at + index, value + slack])),
        insists: true,
      };
  }
}

/** Where some of a generator's choices spell the text, a value for each character, they are made to begin with the other. */
export function* respellings(
  { entry: parent, left, right }: Pick<Sighting<string>, 'entry' | 'left' | 'right'>,
  tools: Aiming,
): Generator<Proposal> {
  const { values, turned, fieldOf } = tools.dialsOf(parent);
  if (left.length < Math.max(4, right.length)) return;
  for (const field of groupBy(values.keys(), fieldOf).values()) {
    for (let start = 0; start + left.length <= field.length; start++) {
      const run = field.slice(start, start + left.length);
      const key = new Map(run.map((at, index) => [left[index], values[at] as number]));
      const spells =
        new Set(key.values()).size === key.size &&
        run.every((at, index) => key.get(left[index]) === values[at]);
      if (!spells || [...right].some((character) => !key.has(character))) continue;
      yield {
        parent,
        versions: turned(
          [...right].map((character, index) => [run[index] as number, key.get(character) as number]),
        ),
        insists: true,
      };
      return;
    }
  }
}

export function* rewordings(sighting: Sighting<string>, tools: Aiming): Generator<Proposal> {
  const { entry: parent, left, right } = sighting;
  yield* renumberings(sighting, tools);
  const layout = tools.layoutOf(parent);
  if (!layout) return yield* respellings(sighting, tools);
  if (left === '' || /[^\P{C}\n]/u.test(right)) return;
  const token = tools.chance.pick(
    layout.words.filter((each) => each.text.toLowerCase() === left.toLowerCase()),
  );
  if (!token) {
    // Of a line, it may ask only for the first or the last fields.
    const [had, wanted] = [left, right].map((text) => text.trim().split(' ')) as [string[], string[]];
    const parts =
      had.length > wanted.length
        ? [
            [...wanted, ...had.slice(wanted.length)],
            [...had.slice(0, -wanted.length), ...wanted],
          ]
        : [];
    for (const text of [right, ...parts.map((fields) => fields.join(' '))])
      yield { parent, versions: [layout.text.replace(left, () => text)], insists: true };
    return;
  }
  const { text } = token;
  const putting = (...words: string[]): Proposal => ({
    parent,
    versions: words.map((word) => layout.with(new Map([[token, word]]))),
    insists: true,
  });
  // The program may have changed the case of the letters before it compared them.
  yield text === left
    ? putting(right)
    : putting(
        right.replace(/./, (first) => first.toUpperCase()),
        right.toUpperCase(),
        right,
      );
  // It may ask only how the word begins or ends.
  if (text.length > right.length)
    yield tools.chance.happens(0.5)
      ? putting(right + text.slice(right.length))
      : putting(text.slice(0, -right.length) + right);
}
