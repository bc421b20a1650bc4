import { type Move, path, type Unit } from './path.ts';
import { type Cover, targets } from './targets.ts';

export interface Fighter extends Unit {
  readonly name: string;
  readonly side: 'player' | 'computer';
  readonly type: string;
  health: number;
  readonly attack: number;
  readonly aim: 'first' | 'last' | 'weakest' | 'strongest' | 'none' | 'self' | 'field';
}

/** Who moves next. `waiting` is sorted by attack, and `last` has just moved in this round. */
type Turns = (waiting: readonly Fighter[], last?: Fighter) => Fighter | undefined;

/** taking-turns: an army with nobody left to move waits for the other. */
const alternating =
  (opener: Fighter['side']): Turns =>
  (waiting, last) =>
    waiting.find(({ side }) => (last ? side !== last.side : side === opener)) ?? waiting[0];

/** The reading `turns`. */
export const TURNS: Readonly<Record<string, Turns>> = {
  'player-first': alternating('player'),
  'computer-first': alternating('computer'),
  merged: (waiting) => waiting[0],
};

export interface Settings {
  readonly moves: readonly Move[];
  readonly cover: Cover;
  readonly turns: Turns;
}

/** The events of a battle. `units` holds the player's army and then the computer's. */
export function battle(units: readonly Fighter[], settings: Settings): string[] {
  const living = (): Fighter[] => units.filter((unit) => unit.alive);
  const bothArmiesLive = (): boolean => new Set(living().map((unit) => unit.side)).size === 2;
  const events: string[] = [];

  // battle-end: it goes on until an army is dead, or a round has had no hit.
  for (let hit = true; hit; ) {
    hit = false;
    // attack-order: equal attacks stay in input order.
    let waiting = living().toSorted((a, b) => b.attack - a.attack);
    let last: Fighter | undefined;
    while (waiting.length > 0 && bothArmiesLive()) {
      const unit = settings.turns(waiting, last) as Fighter;
      const target = targetOf(unit, living(), settings);
      // damage
      if (target && target !== unit) {
        target.health -= unit.attack;
        target.alive = target.health > 0;
        hit = true;
      }
      // battle-log
      const names = `${unit.name} ${target?.name ?? 'none'}`;
      events.push(`attack ${names}`, `log ${names}`);
      // once-a-round, living-act
      waiting = waiting.filter((other) => other !== unit && other.alive);
      last = unit;
    }
  }
  return [...events, 'end'];
}

/** What `attack()` returns. It is called only while an enemy lives. */
function targetOf(unit: Fighter, living: readonly Fighter[], settings: Settings): Fighter | undefined {
  const enemies = living.filter((other) => other.side !== unit.side);
  switch (unit.aim) {
    case 'first':
      return enemies[0];
    case 'last':
      return enemies.at(-1);
    case 'weakest':
      return enemies.toSorted((a, b) => a.health - b.health)[0];
    case 'strongest':
      return enemies.toSorted((a, b) => b.attack - a.attack)[0];
    case 'none':
      return undefined;
    case 'self':
      return unit;
    case 'field': {
      if (unit.type === 'Archer') return enemies[0];
      // Under every reading, some living unit is not covered.
      const target = targets(enemies, unit.side === 'player', settings.cover)[0] as Fighter;
      const others = living.filter((other) => other !== unit && other !== target);
      return path(unit, target, others, settings.moves).length > 0 ? target : unit;
    }
  }
}
