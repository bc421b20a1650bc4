/** For a valid board. */

import { gaitOf, type Move } from '../../../engine/insects/play.ts';
import { moveLine } from '../../../engine/insects/solve.ts';
import type { Case } from '../../../engine/insects/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { plural } from '../../../harness/base/text.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { type ClaimedMove, claimedMove, faultNamed } from '../common/answer.ts';
import { encounters, nameOf, reached, shows } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';
import { ruleOfFault } from './error.ts';

function directionBreach(board: Case, move: Move, { name, direction }: ClaimedMove): Breach<RuleId> {
  const jumps = gaitOf(move.insect).stride > 1;
  if (!gaitOf(move.insect).directions.includes(direction)) {
    return breach(jumps ? 'grasshopper-jump' : 'moves', `${name} cannot go ${direction.name}.`);
  }
  const [best, taken] = [shows(move, move.direction), shows(move, direction)];
  const sight = `${name} sees ${best} to the ${move.direction.name} and ${taken} to the ${direction.name}`;
  const ways = [move.direction, direction].map((way) => encounters(board, move, way));
  if (ways.some((way) => way.goneFood.length > 0))
    return breach('eating', `${sight}, after what was eaten before.`);
  if (ways.some((way) => way.jumpedFood.length > 0)) {
    return breach('grasshopper-jump', `${sight}; food that it jumps over does not count.`);
  }
  if (best === taken)
    return breach('direction-priority', `${sight}, and ${move.direction.name} comes first.`);
  return breach('most-food', `${sight}.`);
}

function totalBreach(board: Case, move: Move, { name, total }: ClaimedMove): Breach<RuleId> {
  const way = encounters(board, move, move.direction);
  const eats = `${name} eats ${move.total}, not ${total}`;
  const [jumped] = reached(move, [...way.jumpedInsects, ...way.jumpedFood]);
  const [friend] = reached(move, way.friends);
  const [gone] = reached(move, way.goneInsects);
  if (move.killer && (total > move.total || !(jumped ?? friend ?? gone))) {
    return breach('kill', `${eats}: it dies on ${nameOf(move.killer)} at ${placeOf(move.killer)}.`);
  }
  if (jumped) return breach('grasshopper-jump', `${eats}: it jumps over ${placeOf(jumped)}.`);
  if (friend) return breach('same-colour', `${eats}: it passes ${nameOf(friend)} unharmed.`);
  if (gone) return breach('turn-order', `${eats}: ${nameOf(gone)} is no longer at ${placeOf(gone)}.`);
  return breach('eating', `${eats}.`);
}

export function movesBreach(
  board: Case,
  moves: readonly Move[],
  lines: string[],
): Breach<RuleId> | undefined {
  const fault = faultNamed(lines[0]);
  if (fault) {
    return breach(
      ruleOfFault(fault),
      `The board is valid; "${lines[0]}" does not apply.`,
      `invents ${fault}`,
    );
  }
  if (lines.length !== moves.length) {
    const reason = `Expected ${plural(moves.length, 'line')}, one for each insect, and found ${lines.length}.`;
    return breach('output-format', reason, 'layout');
  }
  const turn = moves.findIndex((move, index) => moveLine(move) !== lines[index]);
  const move = moves[turn];
  if (!move) return undefined;
  const claim = claimedMove(lines[turn]);
  if (claim?.name !== nameOf(move.insect)) {
    return breach('output-format', `Line ${turn + 1} should read "${moveLine(move)}".`, 'layout');
  }
  return {
    ...(claim.direction === move.direction ? totalBreach : directionBreach)(board, move, claim),
    symptom: 'moves',
  };
}
