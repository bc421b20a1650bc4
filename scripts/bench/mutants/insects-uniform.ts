/** The baseline that anyone would write first: valid Insects boards, every choice uniform over its range. */
import fc from 'fast-check';
import { COLOURS, TYPES } from '../../../oracle/insects/board.ts';

const KINDS = COLOURS.flatMap((colour) => TYPES.map((type) => `${colour} ${type}`));

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const exactly = (length: number): { minLength: number; maxLength: number } => ({
  minLength: length,
  maxLength: length,
});

const board = fc
  .tuple(between(4, 1000), between(1, 16), between(1, 200))
  .filter(([side, insects, food]) => insects + food <= side * side)
  .chain(([side, insects, food]) =>
    fc
      .tuple(
        fc.shuffledSubarray(KINDS, exactly(insects)),
        fc.array(between(1, 100), exactly(food)),
        fc.uniqueArray(between(0, side * side - 1), exactly(insects + food)),
      )
      .map(([kinds, amounts, cells]) => {
        const places = cells.map((cell) => `${Math.floor(cell / side) + 1} ${(cell % side) + 1}`);
        const lines = [...kinds, ...amounts].map((what, index) => `${what} ${places[index]}`);
        return `${[side, insects, food, ...lines].join('\n')}\n`;
      }),
  );

export function uniformBoards(seed: number, count: number): string[] {
  return fc.sample(board, { seed, numRuns: count, unbiased: true });
}
