/**
 * Follows a record event by event, so that any order among equal attacks is accepted. A wrong event is played as
 * it stands, and the next is judged from there.
 */

import {
  bothArmiesLive,
  isAlive,
  isHit,
  muster,
  type Soldier,
  strike,
  targetOf,
} from '../../../engine/heroes/attack.ts';
import type { Battle, Side } from '../../../engine/heroes/vocabulary.ts';
import { quoted } from '../../../engine/input-error.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, type Review } from '../../shared/breach.ts';
import type { RuleId } from '../rules.ts';
import { Rounds } from './rounds.ts';

const STALEMATE_NOTE = 'The battle never returns when both armies live and no unit can attack.';

type Found = Breach<RuleId>[];

export function isStalemate(soldiers: readonly Soldier[], choice: Choice): boolean {
  const wouldHit = (soldier: Soldier): boolean =>
    isAlive(soldier) && isHit(soldier, targetOf(soldier, soldiers, choice));
  return bothArmiesLive(soldiers) && !soldiers.some(wouldHit);
}

export class Referee {
  readonly soldiers: readonly Soldier[];
  /** The rules that some event has put to the test. */
  readonly tested = new Set<RuleId>();
  /** After an attack on another target, nobody knows the units' health. */
  isLost = false;
  private readonly rounds: Rounds;
  /** The attacker and the target of the latest attack, until it is logged. */
  private unlogged: string | undefined;

  constructor(
    battle: Battle,
    private readonly choice: Choice,
  ) {
    this.soldiers = muster(battle);
    this.rounds = new Rounds(this.soldiers, choice, this.tested);
  }

  /** Takes the next event, and says what is wrong with it. */
  hear(line: string): Found {
    const [, kind, name, rest = ''] = /^(attack|log|change) (\S+) (.+)$/.exec(line) ?? [];
    const soldier = this.soldiers.find((each) => each.name === name);
    if (kind === 'log') return this.log(`${name} ${rest}`);
    if (kind === 'change' && soldier) return this.change(soldier, rest);
    if (kind === 'attack' && soldier)
      return [...this.missingLog(), ...this.rounds.move(soldier), ...this.attack(soldier, rest)];
    if (line === 'end' || line === 'cutoff') return [...this.missingLog(), ...this.stop(line)];
    return [
      breach(
        'battle-log',
        'A line is no event of a battle.',
        `${quoted(line)} is not an event of this battle.`,
        'unreadable',
      ),
    ];
  }

  private log(pair: string): Found {
    const expected = this.unlogged;
    this.unlogged = undefined;
    this.tested.add('battle-log');
    if (pair === expected) return [];
    return [
      expected === undefined
        ? breach(
            'battle-log',
            'The log gets a line too many.',
            `The log gets ${quoted(pair)}, and no attack is waiting to be logged.`,
          )
        : breach(
            'battle-log',
            'The log gets the wrong units.',
            `After the attack "${expected}", the log gets ${quoted(pair)}.`,
          ),
    ];
  }

  private missingLog(): Found {
    if (this.unlogged === undefined || this.unlogged.endsWith(' none')) return [];
    const reason = `In round ${this.rounds.number}, the attack "${this.unlogged}" is not logged.`;
    return [breach('battle-log', 'An attack is not logged.', reason)];
  }

  private change(soldier: Soldier, state: string): Found {
    if (!isAlive(soldier) && state.endsWith(' dead')) return [];
    const was = `${soldier.health} ${isAlive(soldier) ? 'alive' : 'dead'}`;
    const health = Number.parseInt(state, 10);
    soldier.health = state.endsWith(' dead') ? 0 : health;
    this.isLost ||= !state.endsWith(' dead') && !(health > 0);
    this.rounds.bury();
    const reason = `Outside attack(), ${soldier.name} goes from "${was}" to ${quoted(state)}.`;
    return [breach('damage', 'Health or life changes outside attack().', reason)];
  }

  private attack(attacker: Soldier, claimed: string): Found {
    const struck = strike(attacker, this.soldiers, this.choice);
    const target = struck?.name ?? 'none';
    this.rounds.bury();
    this.unlogged = `${attacker.name} ${claimed}`;
    if (isHit(attacker, struck)) this.tested.add('damage');
    if (claimed === target) return [];
    this.isLost = true;
    const reason = `In round ${this.rounds.number}, attack() of ${attacker.name} returns ${target}, not ${quoted(claimed)}.`;
    return [breach('damage', 'An attack goes to another target than attack() returns.', reason)];
  }

  private stop(event: 'end' | 'cutoff'): Found {
    const { number } = this.rounds;
    if (number > 0) this.tested.add('battle-end');
    if (isStalemate(this.soldiers, this.choice)) return [];
    if (event === 'cutoff')
      return [
        this.rounds.inDoubt(
          breach(
            'battle-end',
            'The battle does not end.',
            'The battle does not return, and this is no stalemate.',
          ),
          false,
        ),
      ];
    if (!bothArmiesLive(this.soldiers)) return [];
    const living = (side: Side): string | undefined =>
      this.soldiers.find((each) => each.side === side && isAlive(each))?.name;
    const reason = `The battle ends ${number === 0 ? 'before any attack' : `in round ${number}`}, while ${living('right')} and ${living('left')} both live.`;
    return [this.rounds.inDoubt(breach('battle-end', 'The battle ends too early.', reason))];
  }
}

export function reviewBattle(battle: Battle, lines: readonly string[], choice: Choice): Review<RuleId> {
  const referee = new Referee(battle, choice);
  const stop = lines.findIndex((line) => line === 'end' || line === 'cutoff');
  const breaches: Found = [];
  for (const line of stop < 0 ? lines : lines.slice(0, stop + 1)) {
    const isNew = ({ title, weak }: Breach<RuleId>): boolean =>
      !breaches.some((each) => each.title === title && each.weak === weak);
    breaches.push(...referee.hear(line).filter(isNew));
    if (referee.isLost) break;
  }
  if (stop < 0 || stop < lines.length - 1)
    breaches.push(
      breach(
        'battle-end',
        'The record is not closed.',
        'The record must close with one line "end" or "cutoff".',
        'unreadable',
      ),
    );
  return {
    breaches,
    kept: () => [...referee.tested],
    notes: lines[stop] === 'cutoff' ? [STALEMATE_NOTE] : [],
  };
}
