/** Each value of a case at its bounds. */

import { greedyArmy } from '../../engine/heroes/preset.ts';
import {
  type Case,
  COLUMNS,
  FIRST_COLUMN,
  HEIGHT,
  LIMITS,
  type Offer,
  type Side,
  WIDTH,
} from '../../engine/heroes/vocabulary.ts';
import type { Point } from '../../engine/vocabulary.ts';
import { atBounds, type BoundaryFacts } from '../shared/boundaries.ts';
import type { Facts } from '../shared/situations.ts';

/** In an army's columns, or without a side anywhere on the field. */
function standing(name: string, cells: readonly Point[], side?: Side): Facts {
  const least = side ? FIRST_COLUMN[side] : 0;
  const most = least + (side ? COLUMNS : WIDTH) - 1;
  return {
    ...atBounds(`x of ${name}`, { least, most }, ...cells.map(({ x }) => x)),
    ...atBounds(`y of ${name}`, { least: 0, most: HEIGHT - 1 }, ...cells.map(({ y }) => y)),
  };
}

function figures(name: string, units: readonly Omit<Offer, 'cost'>[]): Facts {
  return {
    ...atBounds(`the health of ${name}`, LIMITS.figure, ...units.map(({ health }) => health)),
    ...atBounds(`the attack of ${name}`, LIMITS.figure, ...units.map(({ attack }) => attack)),
  };
}

function factsOf(instance: Case): Facts {
  switch (instance.task) {
    case 'preset': {
      const bought = greedyArmy(instance).flatMap(({ offer, count }) => (count > 0 ? offer : []));
      return {
        ...atBounds('the budget', LIMITS.budget, instance.budget),
        ...figures('a type that is bought', bought),
        ...atBounds('the cost of a type that is bought', LIMITS.figure, ...bought.map(({ cost }) => cost)),
      };
    }
    case 'targets': {
      const living = (side: Side): Point[] =>
        instance.units.filter(({ alive }) => alive && instance.side === side);
      return {
        ...atBounds('the number of units', LIMITS.army, instance.units.length),
        ...standing('a living unit on the left', living('left'), 'left'),
        ...standing('a living unit on the right', living('right'), 'right'),
      };
    }
    case 'path':
      return {
        ...standing('the attacker', [instance.attacker]),
        ...standing('the target', [instance.target]),
        ...standing(
          'another living unit',
          instance.units.filter(({ alive }) => alive),
        ),
        ...atBounds('the number of other units', LIMITS.bystanders, instance.units.length),
      };
    case 'battle': {
      const { player, computer } = instance;
      // Against an empty army, nobody moves.
      const [right, left] = player.length * computer.length > 0 ? [player, computer] : [[], []];
      return {
        'N is 0': player.length === 0,
        'M is 0': computer.length === 0,
        [`N and M are ${LIMITS.army.most}`]: Math.min(right.length, left.length) === LIMITS.army.most,
        ...figures('a unit', [...right, ...left]),
        ...standing("a player's unit", right, 'right'),
        ...standing("a computer's unit", left, 'left'),
      };
    }
  }
}

export function boundaryFacts(instance: Case): BoundaryFacts {
  return { task: instance.task, bound: factsOf(instance) };
}
