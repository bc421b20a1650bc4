/** Who attacks when. */

import type { Readings } from '../vocabulary.ts';
import { bestOf, bothArmiesLive, isAlive, isHit, type Soldier, strike } from './attack.ts';
import type { Side } from './vocabulary.ts';

export interface Blow {
  /** From 1. */
  readonly round: number;
  readonly attacker: Soldier;
  readonly target: Soldier | undefined;
}

/** Those among `waiting` whose army may move after `last` has; `last` is absent at the start of a round. */
export function onTurn(
  waiting: readonly Soldier[],
  last: Side | undefined,
  { turns }: Readings,
): readonly Soldier[] {
  if (turns === 'merged') return waiting;
  const resting = last ?? (turns === 'computer-first' ? 'right' : 'left');
  const others = waiting.filter(({ side }) => side !== resting);
  return others.length > 0 ? others : waiting;
}

/**
 * Plays the battle out on the soldiers. Each blow is yielded just after its damage is done. Equal attacks go in
 * input order, the player's first. It stops as soon as an army is dead, or after a round without a hit.
 */
export function* fight(soldiers: readonly Soldier[], readings: Readings): Generator<Blow> {
  let anyHit = true;
  for (let round = 1; anyHit; round++) {
    anyHit = false;
    let waiting = soldiers.filter(isAlive);
    let last: Side | undefined;
    while (waiting.length > 0 && bothArmiesLive(soldiers)) {
      const attacker = bestOf(onTurn(waiting, last, readings), ({ attack }) => attack) as Soldier;
      const target = strike(attacker, soldiers, readings);
      anyHit ||= isHit(attacker, target);
      waiting = waiting.filter((other) => other !== attacker && isAlive(other));
      last = attacker.side;
      yield { round, attacker, target };
    }
  }
}
