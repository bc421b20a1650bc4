/** Given the direction that the program chose, was the amount right? */

import { distance, gaitOf } from '../../../engine/insects/play.ts';
import type { Insect } from '../../../engine/insects/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Breach, rulesWhere } from '../../shared/breach.ts';
import { encounters, nameOf, reached, roomAhead } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';

import { found, mostParticular, type Turn, takenByOthers } from './turn.ts';

export function totalBreach(turn: Turn, total: number): Breach<RuleId> {
  const { board, made } = turn;
  const { insect, direction, killer } = made;
  const way = encounters(board, made, direction);
  const eats = `Going ${direction.name}, ${nameOf(insect)} eats ${made.total}, not ${total}`;
  const dies = killer && `${eats}: it dies on ${nameOf(killer)} at ${placeOf(killer)}.`;
  const [jumped] = reached(made, [...way.jumpedInsects, ...way.jumpedFood]);
  const [friend] = reached(made, way.friends);
  const [gone] = reached(made, way.goneInsects);
  const [eaten] = reached(made, way.goneFood);
  const tooMuch = total > made.total;
  const particular = mostParticular(
    tooMuch &&
      eaten &&
      found('eating', 'Food is eaten twice.', `${eats}: the food at ${placeOf(eaten)} was eaten before.`),
    tooMuch && !!dies && found('kill', 'An insect eats too much when it meets another colour.', dies),
    !tooMuch &&
      gone &&
      found(
        'turn-order',
        'An insect that has moved is still in the way.',
        `${eats}: ${nameOf(gone)} is no longer at ${placeOf(gone)}.`,
      ),
    !tooMuch &&
      friend &&
      found(
        'same-colour',
        'An insect eats too little when it meets its own colour.',
        `${eats}: it passes ${nameOf(friend)} unharmed.`,
      ),
    jumped &&
      found(
        'grasshopper-jump',
        'What a grasshopper jumps over changes its amount.',
        `${eats}: it jumps over ${placeOf(jumped)}.`,
      ),
    !tooMuch && !!dies && found('kill', 'An insect that dies reports too little.', dies),
    ...(tooMuch ? [] : takenByOthers(turn, made.eaten, eats)),
  );
  if (particular) return particular;
  const last = made.eaten.at(-1);
  if (last && total === made.total - last.amount && roomAhead(last, direction, board.size) === 0)
    return found(
      'moves',
      'An insect misses food at the edge of the board.',
      `${eats}: it goes on to ${placeOf(last)}.`,
      'eating',
      ...(gaitOf(insect).stride > 1 ? (['grasshopper-jump'] as const) : []),
    );
  if (gaitOf(insect).stride > 1)
    return found(
      'grasshopper-jump',
      'A grasshopper eats the wrong amount.',
      `${eats}.`,
      'moves',
      'eating',
      'most-food',
    );
  return made.eaten.length === 0 || total === 0
    ? found('moves', 'The amount is not what lies in the direction taken.', `${eats}.`, 'eating', 'most-food')
    : found('eating', 'The amount is not the sum of the food on the way.', `${eats}.`);
}

/** What a right amount shows. An amount of 0 can be printed without a move. */
export function keptByTotal({ board, made }: Turn): RuleId[] {
  const { insect, direction, total, killer, eaten } = made;
  if (total === 0) return [];
  const way = encounters(board, made, direction);
  const passed = (insects: readonly Insect[]): boolean =>
    insects.some((other) => eaten.some((food) => distance(insect, food) > distance(insect, other)));
  const jumps = gaitOf(insect).stride > 1;
  return rulesWhere<RuleId>({
    moves: !jumps,
    'grasshopper-jump': jumps && reached(made, [...way.jumpedFood, ...way.jumpedInsects]).length > 0,
    eating: eaten.length > 1 || way.goneFood.length > 0,
    kill: killer && eaten.length < way.food.length,
    'same-colour': passed(way.friends),
    'turn-order': passed(way.goneInsects),
  });
}
