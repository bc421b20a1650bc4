import { type Case, type Food, type Insect, KINDS } from '../../../engine/insects/vocabulary.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import { pairs, product, range } from '../../shared/lists.ts';
import { boardOf } from '../common/boards.ts';

const SIZE = 4;
const CELLS: readonly Position[] = product(range(1, SIZE), range(1, SIZE)).map(([row, column]) => ({
  row,
  column,
}));

function insectsOf(colour: string): Insect[] {
  return product(KINDS, CELLS).map(([kind, cell]) => ({ colour, kind, ...cell }));
}

/**
 * Every valid 4x4 board with one or two insects and one or two food points of amount 1 or 2. The first insect
 * is red, the second red or green, and food is listed in reading order.
 */
export function* exhaustive(): Generator<Case> {
  const firsts = insectsOf('Red');
  const couples = product(firsts, [...firsts, ...insectsOf('Green')]).filter(
    ([first, second]) =>
      !samePosition(first, second) && (first.colour !== second.colour || first.kind !== second.kind),
  );
  const foods = product(CELLS, [1, 2]).map(([cell, amount]): Food => ({ amount, ...cell }));
  const menus = [
    ...foods.map((food) => [food]),
    ...pairs(foods).filter(([first, second]) => !samePosition(first, second)),
  ];
  for (const insects of [...firsts.map((insect) => [insect]), ...couples]) {
    for (const menu of menus) {
      if (menu.every((food) => insects.every((insect) => !samePosition(insect, food))))
        yield boardOf(SIZE, insects, menu);
    }
  }
}
