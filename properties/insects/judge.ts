/**
 * Decides whether an output is right and, if not, which rule the case turns on. The rule is read from what is
 * on the board, so it is sharpest on a shrunk case, where nothing is left that the failure does not need.
 */

import { gaitOf, type Move } from '../../engine/insects/play.ts';
import { moveLine, type Result, resultOf } from '../../engine/insects/solve.ts';
import { asRead } from '../../engine/insects/validate.ts';
import type { Fault } from '../../engine/insects/vocabulary.ts';
import { type Case, MESSAGES } from '../../engine/insects/vocabulary.ts';
import { placeOf } from '../../engine/print.ts';
import type { Choice, Judgement } from '../../harness/game.ts';
import { plural } from '../../harness/text.ts';
import { type ClaimedMove, claimedMove, faultNamed, linesOf } from './common/answer.ts';
import { encounters, faultyLines, nameOf, reached, shows } from './common/encounters.ts';
import type { RuleId } from './rules.ts';

type Blame = readonly [rule: RuleId, reason: string];

const RIGHT: Judgement = { right: true };

function wrong(symptom: string, [rule, reason]: Blame): Judgement {
  return { right: false, rule, reason, symptom };
}

function ruleOfFault(fault: Fault): RuleId {
  return fault === 'size' || fault === 'insectCount' || fault === 'foodCount' ? 'limits' : 'entity-checks';
}

function judgeFaulty(
  board: Case,
  result: Result & { valid: false },
  lines: string[],
  choice: Choice,
): Judgement {
  const accepted = choice['line-errors'] === 'any' ? result.faults : [result.reported];
  const named = faultNamed(lines[0]);
  const message = `"${MESSAGES[result.reported]}"`;
  if (lines.some((line) => accepted.some((fault) => MESSAGES[fault] === line))) {
    if (lines.length === 1) return RIGHT;
    return wrong('more than the error', ['validation-order', 'The first error must be the whole output.']);
  }
  const symptom = `misses ${result.reported}`;
  if (named && faultyLines(board).some(({ faults }) => faults.includes(named))) {
    return wrong(symptom, ['validation-order', `The first error is ${message}, on line ${result.line}.`]);
  }
  return wrong(symptom, [
    ruleOfFault(result.reported),
    `Line ${result.line} is faulty, so the answer is ${message}.`,
  ]);
}

function blameDirection(board: Case, move: Move, { name, direction }: ClaimedMove): Blame {
  const jumps = gaitOf(move.insect).stride > 1;
  if (!gaitOf(move.insect).directions.includes(direction)) {
    return [jumps ? 'grasshopper-jump' : 'moves', `${name} cannot go ${direction.name}.`];
  }
  const [best, taken] = [shows(move, move.direction), shows(move, direction)];
  const sight = `${name} sees ${best} to the ${move.direction.name} and ${taken} to the ${direction.name}`;
  const ways = [move.direction, direction].map((way) => encounters(board, move, way));
  if (ways.some((way) => way.goneFood.length > 0))
    return ['eating', `${sight}, after what was eaten before.`];
  if (ways.some((way) => way.jumpedFood.length > 0)) {
    return ['grasshopper-jump', `${sight}; food that it jumps over does not count.`];
  }
  if (best === taken) return ['direction-priority', `${sight}, and ${move.direction.name} comes first.`];
  return ['most-food', `${sight}.`];
}

function blameTotal(board: Case, move: Move, { name, total }: ClaimedMove): Blame {
  const way = encounters(board, move, move.direction);
  const eats = `${name} eats ${move.total}, not ${total}`;
  const [jumped] = reached(move, [...way.jumpedInsects, ...way.jumpedFood]);
  const [friend] = reached(move, way.friends);
  const [gone] = reached(move, way.goneInsects);
  if (move.killer && (total > move.total || !(jumped ?? friend ?? gone))) {
    return ['kill', `${eats}: it dies on ${nameOf(move.killer)} at ${placeOf(move.killer)}.`];
  }
  if (jumped) return ['grasshopper-jump', `${eats}: it jumps over ${placeOf(jumped)}.`];
  if (friend) return ['same-colour', `${eats}: it passes ${nameOf(friend)} unharmed.`];
  if (gone) return ['turn-order', `${eats}: ${nameOf(gone)} is no longer at ${placeOf(gone)}.`];
  return ['eating', `${eats}.`];
}

function judgeMoves(board: Case, moves: readonly Move[], lines: string[]): Judgement {
  const fault = faultNamed(lines[0]);
  if (fault) {
    return wrong(`invents ${fault}`, [
      ruleOfFault(fault),
      `The board is valid; "${lines[0]}" does not apply.`,
    ]);
  }
  if (lines.length !== moves.length) {
    const reason = `Expected ${plural(moves.length, 'line')}, one for each insect, and found ${lines.length}.`;
    return wrong('layout', ['output-format', reason]);
  }
  const turn = moves.findIndex((move, index) => moveLine(move) !== lines[index]);
  const move = moves[turn];
  if (!move) return RIGHT;
  const claim = claimedMove(lines[turn]);
  if (claim?.name !== nameOf(move.insect)) {
    return wrong('layout', ['output-format', `Line ${turn + 1} should read "${moveLine(move)}".`]);
  }
  return wrong(
    'moves',
    (claim.direction === move.direction ? blameTotal : blameDirection)(board, move, claim),
  );
}

export function judge(written: Case, output: string, choice: Choice): Judgement {
  const board = asRead(written, choice);
  const result = resultOf(board, { 'line-errors': choice['line-errors'] ?? 'listed' });
  const lines = linesOf(output);
  return result.valid ? judgeMoves(board, result.moves, lines) : judgeFaulty(board, result, lines, choice);
}
