/** Cases for judge tests, each with many values at their bounds. */

import {
  type Case,
  type Fighter,
  HEIGHT,
  LIMITS,
  type Side,
  TYPES,
  WIDTH,
} from '../../../engine/heroes/vocabulary.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import { type Extreme, eitherEnd } from '../../shared/boundaries.ts';
import type { Dice } from '../../shared/dice.ts';
import { rectangle, zoneOf } from '../common/cells.ts';

const CORNERS: readonly [Point, Point] = [
  { x: 0, y: 0 },
  { x: WIDTH - 1, y: HEIGHT - 1 },
];

function preset(dice: Dice): Case {
  const figure = (): number => eitherEnd(dice, LIMITS.figure);
  const offers = TYPES.map((type) => ({ type, health: figure(), attack: figure(), cost: figure() }));
  return { task: 'preset', budget: eitherEnd(dice, LIMITS.budget), offers };
}

function targets(dice: Dice): Case {
  const side = dice.pick<Side>(['left', 'right']);
  const cells = dice.shuffled(zoneOf(side)).slice(0, eitherEnd(dice, LIMITS.army));
  return { task: 'targets', side, units: cells.map((cell) => ({ ...cell, alive: dice.chance(0.7) })) };
}

function path(dice: Dice): Case {
  const [attacker, target] = dice.shuffled(CORNERS) as [Point, Point];
  const others = rectangle(...CORNERS).filter((cell) => !CORNERS.some((end) => samePoint(end, cell)));
  const units = others
    .slice(0, eitherEnd(dice, LIMITS.bystanders))
    .map((cell) => ({ ...cell, alive: dice.chance(0.25) }));
  return { task: 'path', attacker, target, units };
}

/** Every hit by the player kills, so the battle is short. */
function battle(dice: Dice): Case {
  const { least, most } = LIMITS.figure;
  const army = (side: Side): Fighter[] =>
    zoneOf(side)
      .slice(0, dice.pick([LIMITS.army.least, 1, LIMITS.army.most, LIMITS.army.most]))
      .map((cell) => {
        const figure = side === 'left' && dice.chance(0.2) ? least : most;
        const aim = dice.pick(['first', 'last', 'weakest', 'strongest'] as const);
        return { ...cell, type: dice.pick(TYPES), health: figure, attack: figure, aim };
      });
  return { task: 'battle', player: army('right'), computer: army('left') };
}

export const extremes: readonly Extreme<Case>[] = [preset, targets, path, battle];
