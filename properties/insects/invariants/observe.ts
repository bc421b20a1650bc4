/** Invariants see a solver only through its answers, so they hold any program to the same laws. */

import { firstFaultyLine } from '../../../engine/insects/validate.ts';
import type { Case, Direction, Food, Insect } from '../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { linesOf } from '../../../harness/base/text.ts';
import type { Solver } from '../../../harness/model/game.ts';
import { lawsOver } from '../../shared/laws.ts';
import { type ClaimedMove, claimedMove } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';

export interface Played {
  readonly board: Case;
  readonly moves: readonly ClaimedMove[];
  /** The moves that the same solver makes on another board. */
  replay(board: Case): Promise<readonly ClaimedMove[]>;
}

async function playedOn(board: Case, solve: Solver<Case>): Promise<[Played] | undefined> {
  if (firstFaultyLine(board)) return undefined;
  const replay = async (other: Case): Promise<ClaimedMove[]> =>
    linesOf(await solve(other)).flatMap((line) => claimedMove(line) ?? []);
  return [{ board, moves: await replay(board), replay }];
}

/** Of a valid board, whatever the answer to it. */
export const layoutLaw = lawsOver<Case, RuleId, [Played]>(playedOn);

/** Of a valid board, where the answer has a move for each insect. */
export const law = lawsOver<Case, RuleId, [Played]>(async (board, solve) => {
  const seen = await playedOn(board, solve);
  return seen?.[0].moves.length === board.insects.length ? seen : undefined;
});

export function sameMoves(first: readonly ClaimedMove[], second: readonly ClaimedMove[]): boolean {
  const text = (moves: readonly ClaimedMove[]): string =>
    moves.map(({ name, direction, total }) => `${name} ${direction.name} ${total}`).join();
  return text(first) === text(second);
}

/** How many landings take the insect to the cell in that direction; 0 when none does. */
function landingsTo(insect: Insect, direction: Direction, cell: Position): number {
  const [rows, columns] = [cell.row - insect.row, cell.column - insect.column];
  const cells = Math.max(Math.abs(rows), Math.abs(columns));
  const landings = cells / (insect.kind === 'Grasshopper' ? 2 : 1);
  return rows === direction.row * cells && columns === direction.column * cells && Number.isInteger(landings)
    ? landings
    : 0;
}

export function totalOf(foods: readonly Food[]): number {
  return foods.reduce((total, food) => total + food.amount, 0);
}

interface Turn {
  readonly insect: Insect;
  readonly move: ClaimedMove;
  /** The food in a direction at the time. */
  sees(direction: Direction): number;
  /** The food that lies before the first foe in the direction that it took. */
  readonly reachable: number;
}

/** Follows the directions that an answer claims, keeping account of the food. */
export function turnsOf({ board, moves }: Played): Turn[] {
  let left = board.foods;
  return board.insects.map((insect, index) => {
    const foods = left;
    const move = moves[index] as ClaimedMove;
    const ahead = (cell: Position): number =>
      landingsTo(insect, move.direction, cell) || Number.POSITIVE_INFINITY;
    const end = Math.min(
      ...board.insects
        .slice(index + 1)
        .filter((other) => other.colour !== insect.colour)
        .map(ahead),
    );
    left = foods.filter((food) => ahead(food) >= end);
    const sees = (direction: Direction): number =>
      totalOf(foods.filter((food) => landingsTo(insect, direction, food) > 0));
    return { insect, move, sees, reachable: totalOf(foods) - totalOf(left) };
  });
}
