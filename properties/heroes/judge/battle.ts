/** Follows a record event by event, so that any order among equal attacks is accepted. */

import {
  bestOf,
  bothArmiesLive,
  isAlive,
  isHit,
  muster,
  type Soldier,
  strike,
  targetOf,
} from '../../../engine/heroes/attack.ts';
import { onTurn } from '../../../engine/heroes/battle.ts';
import type { Battle, Side } from '../../../engine/heroes/vocabulary.ts';
import { quoted } from '../../../engine/input-error.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import type { RuleId } from '../rules.ts';
import type { Review } from './review.ts';

const STALEMATE_NOTE = 'The battle never returns when both armies live and no unit can attack.';

export function isStalemate(soldiers: readonly Soldier[], choice: Choice): boolean {
  const wouldHit = (soldier: Soldier): boolean =>
    isAlive(soldier) && isHit(soldier, targetOf(soldier, soldiers, choice));
  return bothArmiesLive(soldiers) && !soldiers.some(wouldHit);
}

export class Referee {
  readonly soldiers: readonly Soldier[];
  private round = 0;
  private waiting: readonly Soldier[] = [];
  private last: Side | undefined;
  /** The attacker and the target of the latest attack, until it is logged. */
  private unlogged: string | undefined;

  constructor(
    battle: Battle,
    private readonly choice: Choice,
  ) {
    this.soldiers = muster(battle);
  }

  /** Takes the next event, and says what is wrong with it. */
  hear(line: string): Breach<RuleId> | undefined {
    const [, kind, name, rest = ''] = /^(attack|log|change) (\S+) (.+)$/.exec(line) ?? [];
    const soldier = this.soldiers.find((each) => each.name === name);
    if (kind === 'log') return this.log(`${name} ${rest}`);
    if (kind === 'change' && soldier) return this.change(soldier, rest);
    if (kind === 'attack' && soldier)
      return this.missingLog() ?? this.outOfTurn(soldier) ?? this.attack(soldier, rest);
    if (line === 'end' || line === 'cutoff') return this.missingLog() ?? this.stop(line);
    return breach('battle-log', `${quoted(line)} is not an event of this battle.`, 'unreadable');
  }

  private log(pair: string): Breach<RuleId> | undefined {
    const expected = this.unlogged;
    this.unlogged = undefined;
    if (pair === expected) return undefined;
    return expected === undefined
      ? breach(
          'battle-log',
          `The log gets ${quoted(pair)}, and no attack is waiting to be logged.`,
          'extra-log',
        )
      : breach('battle-log', `After the attack "${expected}", the log gets ${quoted(pair)}.`, 'wrong-log');
  }

  private missingLog(): Breach<RuleId> | undefined {
    if (this.unlogged === undefined || this.unlogged.endsWith(' none')) return undefined;
    return breach(
      'battle-log',
      `In round ${this.round}, the attack "${this.unlogged}" is not logged.`,
      'no-log',
    );
  }

  private change(soldier: Soldier, state: string): Breach<RuleId> | undefined {
    if (!isAlive(soldier) && state.endsWith(' dead')) return undefined;
    const was = `${soldier.health} ${isAlive(soldier) ? 'alive' : 'dead'}`;
    return breach(
      'damage',
      `Outside attack(), ${soldier.name} goes from "${was}" to ${quoted(state)}.`,
      'changed',
    );
  }

  /** Opens a new round where the last is over. */
  private outOfTurn(attacker: Soldier): Breach<RuleId> | undefined {
    const { name } = attacker;
    if (!isAlive(attacker)) return breach('living-act', `${name} is dead, and attacks.`, 'dead-attacks');
    if (this.waiting.length === 0) {
      if (!bothArmiesLive(this.soldiers)) {
        return breach('battle-end', `An army has no living unit, and ${name} opens a new round.`, 'goes-on');
      }
      this.round++;
      this.waiting = this.soldiers.filter(isAlive);
      this.last = undefined;
    }
    const strongest = (among: readonly Soldier[]): Soldier =>
      bestOf(among, ({ attack }) => attack) as Soldier;
    const due = strongest(onTurn(this.waiting, this.last, this.choice));
    const inRound = `In round ${this.round}, ${name}`;
    if (!this.waiting.includes(attacker)) {
      return breach('once-a-round', `${inRound} attacks again before ${due.name} has moved.`, 'again');
    }
    const before = (other: Soldier): string =>
      `${inRound} (attack ${attacker.attack}) moves before ${other.name} (attack ${other.attack})`;
    const ally = strongest(this.waiting.filter(({ side }) => side === attacker.side));
    if (ally.attack > attacker.attack) return breach('attack-order', `${before(ally)}.`, 'weaker-first');
    const isDue =
      this.choice.turns === 'merged' ? due.attack === attacker.attack : due.side === attacker.side;
    return isDue ? undefined : breach('taking-turns', `${before(due)}, whose turn it is.`, 'wrong-army');
  }

  private attack(attacker: Soldier, claimed: string): Breach<RuleId> | undefined {
    const target = strike(attacker, this.soldiers, this.choice)?.name ?? 'none';
    this.waiting = this.waiting.filter((other) => other !== attacker && isAlive(other));
    this.last = attacker.side;
    this.unlogged = `${attacker.name} ${target}`;
    if (claimed === target) return undefined;
    const reason = `In round ${this.round}, attack() of ${attacker.name} returns ${target}, not ${quoted(claimed)}.`;
    return breach('damage', reason, 'wrong-target');
  }

  private stop(event: 'end' | 'cutoff'): Breach<RuleId> | undefined {
    if (isStalemate(this.soldiers, this.choice)) return undefined;
    if (event === 'cutoff')
      return breach('battle-end', 'The battle does not return, and this is no stalemate.', 'goes-on');
    if (!bothArmiesLive(this.soldiers)) return undefined;
    const living = (side: Side): string | undefined =>
      this.soldiers.find((each) => each.side === side && isAlive(each))?.name;
    const when = this.round === 0 ? 'before any attack' : `in round ${this.round}`;
    return breach(
      'battle-end',
      `The battle ends ${when}, while ${living('right')} and ${living('left')} both live.`,
      'early-end',
    );
  }
}

export function reviewBattle(battle: Battle, lines: readonly string[], choice: Choice): Review {
  const referee = new Referee(battle, choice);
  for (const line of lines) {
    const found = referee.hear(line);
    if (found) return { breaches: [found] };
  }
  const stop = lines.findIndex((line) => line === 'end' || line === 'cutoff');
  if (stop < 0 || stop < lines.length - 1) {
    return {
      breaches: [
        breach('battle-end', 'The record must close with one line "end" or "cutoff".', 'unreadable'),
      ],
    };
  }
  return { breaches: [], notes: lines[stop] === 'cutoff' ? [STALEMATE_NOTE] : [] };
}
