/** Changes to a whole board whose effect on the answer is known. */

import { gaitOf } from '../../../engine/insects/play.ts';
import {
  type Case,
  COLOURS,
  DIRECTIONS,
  type Direction,
  LIMITS,
} from '../../../engine/insects/vocabulary.ts';
import { MAX_INT, type Position } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { moved } from '../common/boards.ts';
import { law, type Played, sameMoves, totalOf, turnsOf } from './observe.ts';

function nextColour(text: string): string {
  return text.replace(
    /^\S+/,
    (colour) => COLOURS[((COLOURS as readonly string[]).indexOf(colour) + 1) % COLOURS.length] as string,
  );
}

/** `map` takes a step to a step; cells are mapped as steps from the centre of the board. */
async function isSymmetric(played: Played, map: (step: Position) => Position): Promise<boolean> {
  const hasTie = turnsOf(played).some(({ insect, move, sees }) =>
    gaitOf(insect).directions.some((way) => way !== move.direction && sees(way) === sees(move.direction)),
  );
  if (hasTie) return true;
  const { board, moves, replay } = played;
  const centre = (board.size + 1) / 2;
  const image = moved(board, board.size, (cell) => {
    const { row, column } = map({ row: cell.row - centre, column: cell.column - centre });
    return { row: row + centre, column: column + centre };
  });
  const turned = (way: Direction): Direction =>
    DIRECTIONS.find(({ row, column }) => row === map(way).row && column === map(way).column) as Direction;
  return sameMoves(
    await replay(image),
    moves.map((move) => ({ ...move, direction: turned(move.direction) })),
  );
}

export const symmetryInvariants: readonly Invariant<Case>[] = [
  law(
    'colour-names',
    'same-colour',
    'Renaming the colours renames the output and changes nothing else.',
    async ({ board, moves, replay }) => {
      const insects = board.insects.map((insect) => ({ ...insect, colour: nextColour(insect.colour) }));
      return sameMoves(
        await replay({ ...board, insects }),
        moves.map((move) => ({ ...move, name: nextColour(move.name) })),
      );
    },
  ),
  law(
    'food-line-order',
    'eating',
    'The order of the food lines does not matter.',
    async ({ board, moves, replay }) =>
      sameMoves(await replay({ ...board, foods: board.foods.toReversed() }), moves),
  ),
  law(
    'scaling',
    'most-food',
    'Tripling every amount triples every total.',
    async ({ board, moves, replay }) => {
      if (3 * totalOf(board.foods) > MAX_INT) return true;
      const foods = board.foods.map((food) => ({ ...food, amount: 3 * food.amount }));
      return sameMoves(
        await replay({ ...board, foods }),
        moves.map((move) => ({ ...move, total: 3 * move.total })),
      );
    },
  ),
  law(
    'shifting',
    'moves',
    'Shifting everything on a larger board changes nothing.',
    async ({ board, moves, replay }) => {
      const size = board.size + 4;
      if (size > LIMITS.size.most) return true;
      return sameMoves(
        await replay(moved(board, size, ({ row, column }) => ({ row: row + 1, column: column + 2 }))),
        moves,
      );
    },
  ),
  law('turning', 'moves', 'Turning a board without ties turns the directions.', (played) =>
    isSymmetric(played, ({ row, column }) => ({ row: column, column: -row })),
  ),
  law('mirroring', 'moves', 'Mirroring a board without ties mirrors the directions.', (played) =>
    isSymmetric(played, ({ row, column }) => ({ row, column: -column })),
  ),
];
