/** Given the program's earlier moves, was this direction right? */

import { gaitOf, type Move } from '../../../engine/insects/play.ts';
import type { Direction } from '../../../engine/insects/vocabulary.ts';
import { type Breach, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { encounters, nameOf, rivals, shows } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';

import { found, mostParticular, PLAY, type Turn, takenByOthers } from './turn.ts';

function illegalWay({ due, made }: Turn): Breach<RuleId> {
  const reason = `${nameOf(due.insect)} cannot go ${made.direction.name}.`;
  if (gaitOf(due.insect).stride > 1)
    return found('grasshopper-jump', 'A grasshopper goes diagonally.', reason);
  return due.seen.some((amount) => amount > 0)
    ? found('moves', 'An insect goes in a direction that it does not have.', reason)
    : found(
        'direction-priority',
        'With no food in sight, an insect takes a direction that it does not have.',
        reason,
        'moves',
      );
}

function wrongWay(turn: Turn, sight: string): Breach<RuleId> {
  const { board, due, made } = turn;
  const ways = [due, made].map(({ direction }) => encounters(board, due, direction));
  const [best] = ways as [(typeof ways)[number]];
  const has = (what: keyof typeof best): boolean => ways.some((way) => way[what].length > 0);
  const isTie = shows(due, due.direction) === shows(due, made.direction);
  const blocked = best.food.length > 0 && `${sight}, whoever stands in the way.`;
  const particular = mostParticular(
    has('goneFood') &&
      found(
        'eating',
        'An insect still counts food that was eaten.',
        `${sight}, after what was eaten before.`,
      ),
    has('jumpedFood') &&
      found(
        'grasshopper-jump',
        'A grasshopper counts the wrong cells.',
        `${sight}; food that it jumps over does not count.`,
      ),
    !!blocked &&
      best.foes.length > 0 &&
      found('most-food', 'An insect in the way changes the choice of direction.', blocked),
    !!blocked &&
      best.friends.length > 0 &&
      found('same-colour', 'An insect of the same colour changes the choice of direction.', blocked),
    ...takenByOthers(turn, best.food, sight),
  );
  if (particular) return isTie ? weakBeside(particular, 'direction-priority', ...PLAY) : particular;
  if (isTie) {
    const reason = `${sight}, and ${due.direction.name} comes first.`;
    if (!has('food'))
      return found(
        'direction-priority',
        'With no food in sight, an insect takes the wrong direction.',
        reason,
        'moves',
      );
    return ways.some(({ food }) => food.length > 1)
      ? found(
          'direction-priority',
          'A tie between sums goes to the wrong direction.',
          reason,
          'most-food',
          'moves',
          'grasshopper-jump',
        )
      : found('direction-priority', 'A tie goes to the wrong direction.', reason);
  }
  if (shows(due, made.direction) > 0 || best.food.length > 1)
    return found('most-food', 'An insect goes where there is less food.', `${sight}.`);
  return gaitOf(due.insect).stride > 1
    ? found(
        'grasshopper-jump',
        'A grasshopper misses food that it would land on.',
        `${sight}.`,
        'moves',
        'most-food',
        'eating',
      )
    : found('most-food', 'An insect misses food that is in its line.', `${sight}.`, 'moves', 'eating');
}

export function directionBreach(turn: Turn): Breach<RuleId> {
  const { due, made } = turn;
  if (!gaitOf(due.insect).directions.includes(made.direction)) return illegalWay(turn);
  const [best, taken] = [shows(due, due.direction), shows(due, made.direction)];
  return wrongWay(
    turn,
    `${nameOf(due.insect)} sees ${best} to the ${due.direction.name} and ${taken} to the ${made.direction.name}`,
  );
}

/** It eats what lies in the right direction, and names another. */
export function misnamedWay({ insect, direction, total }: Move, named: Direction): Breach<RuleId> {
  const reason = `The ${total} that ${nameOf(insect)} eats lies to the ${direction.name}, not to the ${named.name}.`;
  return found('moves', 'The directions point the wrong way.', reason);
}

/** What a right direction shows. */
export function keptByDirection({ board, due }: Turn): RuleId[] {
  const withFood = gaitOf(due.insect).directions.filter((way) => shows(due, way) > 0);
  const isTie = rivals(due).length > 0;
  return rulesWhere<RuleId>({
    'most-food': withFood.length > 1 && !isTie && withFood[0] !== due.direction,
    'direction-priority': isTie && withFood.length > 0,
    'turn-order': withFood.some((way) => encounters(board, due, way).goneFood.length > 0),
  });
}
