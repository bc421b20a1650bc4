/** Names for what happens on a board. */

import { distance, gaitOf, type Move } from '../../engine/insects/play.ts';
import { resultOf } from '../../engine/insects/solve.ts';
import { HEADER } from '../../engine/insects/validate.ts';
import { type Case, LIMITS } from '../../engine/insects/vocabulary.ts';
import type { Position } from '../../engine/vocabulary.ts';
import { holding } from '../shared/situations.ts';
import {
  type Encounters,
  encounters,
  faultyLines,
  nameOf,
  reached,
  rivals,
  roomAhead,
  shows,
} from './common/encounters.ts';

function ofHeader(board: Case): string[] {
  return HEADER.flatMap((field) => {
    const { least, most } = LIMITS[field];
    const value = board[field];
    return holding({
      [`${field} ${value}`]: [least - 1, least, most, most + 1].includes(value),
      [`${field} far too low`]: value < least - 1,
      [`${field} far too high`]: value > most + 1,
    });
  });
}

function ofPosition(what: string, cell: Position, size: number): string[] {
  // With both coordinates wrong, a program that checks only one of them is right too.
  if (![cell.row, cell.column].some((at) => at >= 1 && at <= size)) return [];
  return (['row', 'column'] as const).flatMap((axis) =>
    holding({
      [`${what} in a negative ${axis}`]: cell[axis] < 0,
      [`${what} in ${axis} 0`]: cell[axis] === 0,
      [`${what} in the first ${axis}`]: cell[axis] === 1,
      [`${what} in the last ${axis}`]: cell[axis] === size,
      [`${what} one ${axis} too far`]: cell[axis] === size + 1,
    }),
  );
}

function ofFaults(board: Case): string[] {
  const [first, second] = faultyLines(board);
  if (!first) return [];
  const entities = [...board.insects, ...board.foods];
  const index = first.line - HEADER.length - 1;
  const what = (at: number): string => (at < board.insects.length ? 'insect' : 'food');
  const entity = entities[index];
  const sharer = entities.findIndex((each) => each.row === entity?.row && each.column === entity.column);
  return [
    `error ${first.faults.join(' and ')}`,
    ...(entity && first.faults.includes('position') ? ofPosition(what(index), entity, board.size) : []),
    ...holding({
      [`${what(index)} on ${what(sharer)}`]: first.faults.includes('sharedCell'),
      [`error ${first.faults[0]} before ${second?.faults[0]}`]: second !== undefined,
    }),
  ];
}

interface Made {
  readonly move: Move;
  readonly way: Encounters;
}

function ofMove(board: Case, { move, way }: Made, before: readonly Made[]): string[] {
  const { insect, direction, killer, eaten } = move;
  const { kind } = insect;
  const everyWay = gaitOf(insect).directions.map((each) => encounters(board, move, each));
  const best = shows(move, direction);
  const eatsAfter = (cells: readonly Position[]): boolean =>
    cells.some((cell) => eaten.some((food) => distance(insect, food) > distance(insect, cell)));
  const isFoe = (other: { colour: string }): boolean => other.colour !== insect.colour;
  const goneFoes = way.goneInsects.filter(isFoe);
  const largest = Math.max(0, ...way.food.map((food) => food.amount));
  const earlier = before.map((each) => each.move);
  const hides = killer !== undefined && move.total < best;
  return [
    `${nameOf(insect)} plays`,
    ...(best > 0 ? rivals(move).map((rival) => `${direction.name} ties with ${rival.name}`) : []),
    ...holding({
      [`${kind} eats to the ${direction.name}`]: move.total > 0,
      [`${kind} breaks a tie`]: best > 0 && rivals(move).length > 0,
      [`${kind} sees no food`]: best === 0,
      'leaves the board at once': best === 0 && roomAhead(insect, direction, board.size) === 0,
      [`${kind} eats several`]: eaten.length > 1,
      [`eats at the ${direction.name} edge`]: eaten.some(
        (food) => roomAhead(food, direction, board.size) === 0,
      ),
      'walks over 100 cells': eaten.some((food) => distance(insect, food) > 100),
      'walks 999 cells': eaten.some((food) => distance(insect, food) === 999),
      'eats more than 16 bits hold': move.total >= 2 ** 16,
      'eats more than 30 bits hold': move.total >= 2 ** 30,
      'sum beats a larger piece': everyWay.some((each) => each.food.some((food) => food.amount > largest)),
      'sum beats more pieces': everyWay.some((each) => each.food.length > way.food.length),
      [`${kind} dies short of food`]: hides,
      [`dies going ${direction.name}`]: hides,
      'dies on its own type': hides && killer?.kind === kind,
      'eats and then dies': killer !== undefined && move.total > 0,
      'two foes in line': way.foes.length > 1,
      [`${kind} passes a friend`]: eatsAfter(way.friends),
      'passes a friend and dies': hides && reached(move, way.friends).length > 0,
      [`jumps food to the ${direction.name}`]: reached(move, way.jumpedFood).length > 0,
      [`jumps a foe to the ${direction.name}`]: eatsAfter(way.jumpedInsects.filter(isFoe)),
      [`${kind} finds food gone`]: everyWay.some((each) => each.goneFood.length > 0),
      'crosses where a foe started': eatsAfter(goneFoes),
      'crosses where a dead foe started': eatsAfter(
        earlier.filter((each) => each.killer && goneFoes.includes(each.insect)).map((each) => each.insect),
      ),
      'eats what a dead insect left': before.some((each) =>
        each.way.food.some((food) => eaten.includes(food)),
      ),
      'eats what was jumped': before.some((each) => each.way.jumpedFood.some((food) => eaten.includes(food))),
      'dies on one that has killed before': hides && earlier.some((each) => each.killer === killer),
      'dies on one that was passed':
        hides && before.some((each) => each.way.friends.some((one) => one === killer)),
    }),
  ];
}

export function situations(board: Case): string[] {
  const result = resultOf(board);
  if (!result.valid) return [...(result.line <= HEADER.length ? ofHeader(board) : []), ...ofFaults(board)];
  const made = result.moves.map((move) => ({ move, way: encounters(board, move, move.direction) }));
  return [
    ...new Set([
      'valid',
      ...ofHeader(board),
      ...board.insects.flatMap((insect) => ofPosition('insect', insect, board.size)),
      ...board.foods.flatMap((food) => ofPosition('food', food, board.size)),
      ...made.flatMap((each, turn) => ofMove(board, each, made.slice(0, turn))),
    ]),
  ];
}
