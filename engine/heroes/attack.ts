/** What one call of `attack()` does. */

import type { Point, Readings } from '../vocabulary.ts';
import { route, terrainOf } from './path.ts';
import { coverOf } from './targets.ts';
import type { Battle, Fighter, Side, Unit } from './vocabulary.ts';

/** A unit during a battle. */
export interface Soldier extends Omit<Fighter, 'health'> {
  readonly name: string;
  readonly side: Side;
  health: number;
}

export function isAlive({ health }: Soldier): boolean {
  return health > 0;
}

/** The player's units, and then the computer's. */
export function muster({ player, computer }: Battle): Soldier[] {
  const enlist = (army: readonly Fighter[], side: Side, letter: string): Soldier[] =>
    army.map(({ type, health, attack, x, y, aim }, index) => ({
      type,
      health,
      attack,
      x,
      y,
      aim,
      side,
      name: `${letter}${index + 1}`,
    }));
  return [...enlist(player, 'right', 'P'), ...enlist(computer, 'left', 'C')];
}

export function bothArmiesLive(soldiers: readonly Soldier[]): boolean {
  const first = soldiers.find(isAlive);
  return soldiers.some((other) => isAlive(other) && other.side !== (first as Soldier).side);
}

function asUnit(soldier: Soldier): Unit {
  return { x: soldier.x, y: soldier.y, alive: isAlive(soldier) };
}

export function routeBetween(
  attacker: Soldier,
  target: Soldier,
  soldiers: readonly Soldier[],
  readings: Readings,
): Point[] {
  const units = soldiers.filter((other) => other !== target).map(asUnit);
  return route({ attacker, target, units }, terrainOf(readings));
}

/** The first of those with the highest score. */
export function bestOf(
  soldiers: readonly Soldier[],
  score: (soldier: Soldier) => number,
): Soldier | undefined {
  let best: Soldier | undefined;
  for (const soldier of soldiers) if (!best || score(soldier) > score(best)) best = soldier;
  return best;
}

/** What `attack()` would return: an enemy, the attacker itself, or nobody. */
export function targetOf(
  attacker: Soldier,
  soldiers: readonly Soldier[],
  readings: Readings,
): Soldier | undefined {
  const enemies = soldiers.filter((other) => other.side !== attacker.side && isAlive(other));
  switch (attacker.aim) {
    case 'first':
      return enemies[0];
    case 'last':
      return enemies.at(-1);
    case 'weakest':
      return bestOf(enemies, ({ health }) => -health);
    case 'strongest':
      return bestOf(enemies, ({ attack }) => attack);
    case 'none':
      return undefined;
    case 'self':
      return attacker;
    case 'field': {
      if (attacker.type === 'Archer') return enemies[0];
      const units = enemies.map(asUnit);
      const open = enemies.find((enemy) => !coverOf({ side: enemy.side, units }, enemy, readings));
      return open && routeBetween(attacker, open, soldiers, readings).length === 0 ? attacker : open;
    }
  }
}

export function isHit(attacker: Soldier, target: Soldier | undefined): target is Soldier {
  return target !== undefined && target !== attacker;
}

/** Applies the damage, and returns the target. */
export function strike(
  attacker: Soldier,
  soldiers: readonly Soldier[],
  readings: Readings,
): Soldier | undefined {
  const target = targetOf(attacker, soldiers, readings);
  if (isHit(attacker, target)) target.health -= attacker.attack;
  return target;
}
