import fc from 'fast-check';
import { built } from '../../properties/shared/dice.ts';

const NUMBERS = [
  -(2 ** 31),
  -1,
  0,
  1,
  2,
  3,
  7,
  16,
  25,
  50,
  100,
  255,
  999,
  1000,
  10_000,
  10 ** 6,
  2 ** 31 - 1,
];
const ODD_WORDS = ['Purple', '+1', '0x1', '1e3', 'é', '%s', 'x'.repeat(80)];

function editOnce(dice, lines, words) {
  const at = dice.between(0, lines.length - 1);
  const line = lines[at];
  if (dice.chance(0.15)) return lines.toSpliced(at, 1, ...dice.pick([[], [line, line]]));
  const place = dice.between(0, line.length - 1);
  const word = line[place];
  const [from, to] = [dice.between(0, word.length - 1), dice.between(0, word.length - 1)];
  const other = dice.pick([
    `${dice.pick(NUMBERS)}`,
    `${dice.pick(NUMBERS)}`,
    `${Number(word) + dice.pick([-1, 1])}`,
    dice.pick(dice.chance(0.7) ? words : ODD_WORDS),
    [...word].with(to, word[from]).join(''),
  ]);
  return lines.with(at, line.with(place, other));
}

/** Cases that the guided search could give a program: a few edits of the text of each of `instances`. */
export function admittedEdits(game, instances, seed) {
  const edits = built((dice) =>
    instances.flatMap((instance) => {
      const text = game.print(instance);
      let lines = text
        .trimEnd()
        .split('\n')
        .map((line) => line.split(' '));
      let last: unknown;
      dice.repeat(3, 8, () => {
        const next = editOnce(dice, lines, lines.flat());
        const edited = admitted(game, next.map((line) => `${line.join(' ')}\n`).join(''));
        if (edited) [lines, last] = [next, edited];
      });
      return last && game.print(last) !== text ? [last] : [];
    }),
  );
  return fc.sample(edits, { seed, numRuns: 1 })[0];
}

function admitted(game, text) {
  let instance: unknown;
  try {
    instance = game.parse(text);
  } catch {
    return undefined;
  }
  return game.whyNotAllowed(instance) === undefined && game.admits(instance) ? instance : undefined;
}
