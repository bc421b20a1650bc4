import { distance, gaitOf, type Move } from '../../engine/insects/play.ts';
import { moveLine, type Result, resultOf } from '../../engine/insects/solve.ts';
import { asRead } from '../../engine/insects/validate.ts';
import {
  type Case,
  type Direction,
  type Fault,
  type Insect,
  LIMITS,
  MESSAGES,
} from '../../engine/insects/vocabulary.ts';
import { placeOf } from '../../engine/print.ts';
import type { Position } from '../../engine/vocabulary.ts';
import { linesOf } from '../../harness/base/text.ts';
import type { Choice } from '../../harness/model/game.ts';
import type { Drawing, Step, Trail } from '../../harness/model/scene.ts';
import { range } from '../shared/lists.ts';
import { claimedMove } from './common/answer.ts';
import { cellAlong, encounters, nameOf, reached, rivals, roomAhead, shows } from './common/encounters.ts';
import { sceneOf } from './draw/scene.ts';

const CAUSES: Readonly<Record<Fault, string>> = {
  size: 'The side must be from 4 to 1000.',
  insectCount: 'There must be 1 to 16 insects.',
  foodCount: 'There must be 1 to 200 food points.',
  colour: 'The colour is not Red, Green, Blue or Yellow.',
  kind: 'The type is not Ant, Butterfly, Spider or Grasshopper.',
  position: 'The position is off the board.',
  duplicate: 'An earlier insect has the same colour and type.',
  sharedCell: 'An earlier line has taken that cell.',
};

function trailOf(
  size: number,
  from: Insect,
  way: Direction,
  stop: Position | undefined,
): Pick<Trail, 'cells' | 'cut'> {
  const { stride } = gaitOf(from);
  const length = stop ? distance(from, stop) : roomAhead(from, way, size) + 1;
  // A grasshopper's landings are listed, so that its jumps show.
  const stops = stride === 1 ? [0] : range(0, Math.ceil(length / stride) - 1).map((hop) => hop * stride);
  return { cells: [...stops, length].map((cells) => cellAlong(from, way, cells)), cut: stop !== undefined };
}

function expectedTrail(size: number, move: Move): Trail {
  return {
    ...trailOf(size, move.insect, move.direction, move.killer),
    role: 'expected',
    title: moveLine(move),
  };
}

/** An output gives only a direction and a total, so the path ends on the first insect that fits that total. */
function actualTrail(board: Case, move: Move, line: string): Trail[] {
  const claim = claimedMove(line);
  if (!claim) return [];
  const { insect } = move;
  const way = encounters(board, move, claim.direction);
  const eatenBefore = (cell: Position): number =>
    way.food.reduce(
      (total, food) => total + (distance(insect, food) < distance(insect, cell) ? food.amount : 0),
      0,
    );
  const obstacles = [...way.foes, ...way.friends, ...way.jumpedInsects, ...way.goneInsects];
  const stop =
    claim.total < shows(move, claim.direction)
      ? obstacles.find((each) => eatenBefore(each) === claim.total)
      : undefined;
  return [{ ...trailOf(board.size, insect, claim.direction, stop), role: 'actual', title: line }];
}

function trailsOf(board: Case, move: Move, printed: string | undefined): Trail[] {
  return [expectedTrail(board.size, move), ...actualTrail(board, move, printed ?? '')];
}

function whyThisWay(move: Move): string {
  const { name } = move.direction;
  const tied = rivals(move).map((way) => way.name);
  if (shows(move, move.direction) === 0) return `No food is in sight, and ${name} is first in priority.`;
  return tied.length > 0
    ? `${name} ties with ${tied.join(' and ')}, and comes first in priority.`
    : `${name} shows the most food.`;
}

/** `printed` is a program's line for this insect, where that differs. It is empty if there is none. */
function stepOf(board: Case, move: Move, printed: string | undefined): Step {
  const { insect, killer } = move;
  const way = encounters(board, move, move.direction);
  const events = [
    ...reached(move, way.food).map((food) => [food, `Eats ${food.amount}`] as const),
    ...reached(move, way.friends).map(
      (friend) => [friend, `Passes ${nameOf(friend)}, of its own colour,`] as const,
    ),
    ...reached(move, way.jumpedFood).map((food) => [food, `Jumps over food ${food.amount}`] as const),
    ...reached(move, way.jumpedInsects).map((other) => [other, `Jumps over ${nameOf(other)}`] as const),
  ].sort(([first], [second]) => distance(insect, first) - distance(insect, second));
  const sight = gaitOf(insect).directions.map((each) => `${each.name} ${shows(move, each)}`);
  return {
    scene: sceneOf(board.size, [insect, ...move.others], move.foods, trailsOf(board, move, printed)),
    title: moveLine(move),
    reasons: [
      ...(printed === undefined
        ? []
        : [printed ? `The program printed "${printed}" instead.` : 'The program printed no line for it.']),
      `From ${placeOf(insect)} it sees: ${sight.join(', ')}.`,
      whyThisWay(move),
      ...events.map(([cell, what]) => `${what} at ${placeOf(cell)}.`),
      killer ? `Is killed by ${nameOf(killer)} at ${placeOf(killer)}.` : 'Leaves the board.',
    ],
  };
}

function drawFaulty(board: Case, result: Result & { valid: false }): Drawing {
  const hasBoard = board.size >= 1 && board.size <= LIMITS.size.most;
  const reasons = result.faults.map((fault) => `Line ${result.line}: ${CAUSES[fault]}`);
  return {
    overview: hasBoard ? sceneOf(board.size, board.insects, board.foods, []) : undefined,
    steps: [{ title: MESSAGES[result.reported], reasons: [...reasons, 'Nobody moves.'] }],
  };
}

export function draw(written: Case, choice: Choice, actual?: string): Drawing {
  const board = asRead(written, choice);
  const result = resultOf(board, { ...choice, 'letter-case': 'exact' });
  if (!result.valid) return drawFaulty(board, result);
  const lines = linesOf(actual ?? '');
  // A line belongs to the insect that it names, wherever it stands.
  const printed = result.moves.map((move) => {
    const line = lines.find((each) => each.startsWith(`${nameOf(move.insect)} `)) ?? '';
    return actual === undefined || line === moveLine(move) ? undefined : line.slice(0, 80);
  });
  const trails = result.moves.flatMap((move, turn) => trailsOf(board, move, printed[turn]));
  return {
    overview: sceneOf(board.size, board.insects, board.foods, trails),
    steps: result.moves.map((move, turn) => stepOf(board, move, printed[turn])),
  };
}
