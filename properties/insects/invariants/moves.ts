/** Laws of single moves. */

import { gaitOf } from '../../../engine/insects/play.ts';
import { isOnBoard } from '../../../engine/insects/validate.ts';
import { type Case, type Insect, LIMITS } from '../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { sum } from '../../shared/lists.ts';
import { holds } from '../../shared/places.ts';
import type { ClaimedMove } from '../common/answer.ts';
import { boardOf, IDENTITIES } from '../common/boards.ts';
import { cellAlong, nameOf } from '../common/encounters.ts';
import { law, layoutLaw, type Played, sameMoves, totalOf, turnsOf } from './observe.ts';

function isFree(board: Case, cell: Position): boolean {
  return isOnBoard(cell, board.size) && !holds([...board.insects, ...board.foods], cell);
}

/** The board with one more insect, last in line, where the cell and a fitting colour and type are free. */
function withBystander(board: Case, cell: Position, fits: (colour: string) => boolean): Case[] {
  const [colour, kind] =
    IDENTITIES.find(
      ([each, type]) => fits(each) && !board.insects.some((one) => nameOf(one) === `${each} ${type}`),
    ) ?? [];
  if (colour === undefined || kind === undefined || !isFree(board, cell)) return [];
  return [boardOf(board.size, [...board.insects, { colour, kind, ...cell }], board.foods)];
}

async function firstMoveStays({ moves, replay }: Played, boards: readonly Case[]): Promise<boolean> {
  const replays = await Promise.all(boards.map(replay));
  return replays.every((again) => sameMoves(again.slice(0, 1), moves.slice(0, 1)));
}

function first({ board, moves }: Played): [Insect, ClaimedMove] {
  return [board.insects[0] as Insect, moves[0] as ClaimedMove];
}

export const moveInvariants: readonly Invariant<Case>[] = [
  layoutLaw(
    'one-line-each',
    'output-format',
    'A valid board gets one line for each insect, in input order.',
    ({ board, moves }) => board.insects.map(nameOf).join() === moves.map((move) => move.name).join(),
  ),
  law('own-direction', 'moves', 'An insect takes a direction that its type has.', (played) =>
    turnsOf(played).every(({ insect, move }) => gaitOf(insect).directions.includes(move.direction)),
  ),
  law('no-richer-direction', 'most-food', 'No direction shows more food than the one taken.', (played) =>
    turnsOf(played).every(({ insect, move, sees }) =>
      gaitOf(insect).directions.every((way) => sees(way) <= sees(move.direction)),
    ),
  ),
  law(
    'direction-priority',
    'direction-priority',
    'No earlier direction shows as much food as the one taken.',
    (played) =>
      turnsOf(played).every(({ insect, move, sees }) => {
        const equals = gaitOf(insect).directions.filter((way) => sees(way) === sees(move.direction));
        return !equals.includes(move.direction) || equals[0] === move.direction;
      }),
  ),
  law(
    'eats-what-it-reaches',
    'kill',
    'An insect eats all that it saw, unless it dies, and then what lay before its killer.',
    (played) => turnsOf(played).every(({ move, reachable }) => move.total === reachable),
  ),
  law(
    'food-is-conserved',
    'eating',
    'All that is eaten and all that is left add up to what was placed.',
    (played) => {
      const left = totalOf(played.board.foods) - sum(turnsOf(played).map((turn) => turn.reachable));
      return sum(played.moves.map((move) => move.total)) + left === totalOf(played.board.foods);
    },
  ),
  law(
    'one-colour-nobody-dies',
    'same-colour',
    'With one colour on the board, each insect eats all that it saw.',
    async (played) => {
      const { board, replay } = played;
      const alone = boardOf(
        board.size,
        board.insects.filter(({ colour }) => colour === first(played)[0].colour),
        board.foods,
      );
      const moves = await replay(alone);
      return (
        moves.length === alone.insectCount &&
        turnsOf({ board: alone, moves, replay }).every(
          ({ move, sees }) => move.total === sees(move.direction),
        )
      );
    },
  ),
  law(
    'same-colour-ignore',
    'same-colour',
    "A friend put in the first insect's way does not change its line.",
    (played) => {
      const [insect, { direction }] = first(played);
      const cells = [1, 2].map((hops) => cellAlong(insect, direction, hops * gaitOf(insect).stride));
      return firstMoveStays(
        played,
        cells.flatMap((cell) => withBystander(played.board, cell, (colour) => colour === insect.colour)),
      );
    },
  ),
  law(
    'grasshopper-jump-immunity',
    'grasshopper-jump',
    'A foe or food on a cell that the first mover jumps over does not change its line.',
    (played) => {
      const { board } = played;
      const [insect] = first(played);
      if (insect.kind !== 'Grasshopper') return true;
      const cells = gaitOf(insect).directions.flatMap((way) => [
        cellAlong(insect, way, 1),
        cellAlong(insect, way, 3),
      ]);
      const fed = cells
        .filter((cell) => isFree(board, cell) && board.foodCount < LIMITS.foodCount.most)
        .map((cell) => boardOf(board.size, board.insects, [...board.foods, { amount: 50, ...cell }]));
      return firstMoveStays(played, [
        ...fed,
        ...cells.flatMap((cell) => withBystander(board, cell, (colour) => colour !== insect.colour)),
      ]);
    },
  ),
  law(
    'insects-are-unseen',
    'most-food',
    "The first insect's direction does not depend on the other insects.",
    async (played) => {
      const [insect, { direction }] = first(played);
      const [alone] = await played.replay(boardOf(played.board.size, [insect], played.board.foods));
      return alone?.direction === direction;
    },
  ),
  law(
    'movers-are-gone',
    'turn-order',
    'After a first move that eats nothing, the rest play as if that insect had never been there.',
    async ({ board, moves, replay }) => {
      if (moves.length < 2 || moves[0]?.total !== 0) return true;
      return sameMoves(
        await replay(boardOf(board.size, board.insects.slice(1), board.foods)),
        moves.slice(1),
      );
    },
  ),
];
