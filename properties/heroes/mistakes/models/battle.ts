/** A scheduler with replaceable steps. Given a program's record, it breaks each tie as that record does. */

import {
  bothArmiesLive,
  isAlive,
  isHit,
  muster,
  type Soldier,
  strike,
} from '../../../../engine/heroes/attack.ts';
import { onTurn } from '../../../../engine/heroes/battle.ts';
import type { Battle, Side } from '../../../../engine/heroes/vocabulary.ts';
import { printLines } from '../../../../engine/print.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Program } from '../../../shared/mutants.ts';
import { answerIn } from '../../common/answer.ts';
import { isStalemate } from '../../judge/battle.ts';

export interface Round {
  readonly number: number;
  waiting: readonly Soldier[];
  last: Side | undefined;
  moves: number;
  hits: number;
  kills: number;
  nulls: number;
}

export interface BattleModel {
  /** What becomes of a unit that dies before its move. A `slot` costs its army a turn, and a `ghost` does so in every round. */
  readonly dead: 'leaves' | 'slot' | 'ghost' | 'attacks' | 'attacks-forever';
  /** The highest moves first. It is taken at the start of a round. */
  readonly rank: (soldier: Soldier, index: number) => number;
  readonly onTurn: typeof onTurn;
  /** After killing a unit that had yet to move, the killer may move again, and the round may open anew. */
  readonly killer: 'rests' | 'again' | 'reopens';
  readonly endsRound: (round: Round) => boolean;
  readonly endsBattle: (round: Round) => boolean;
  readonly endless: boolean;
  readonly skipsBattle: boolean;
  /** The arguments of each call of the log. */
  readonly logs: (
    attacker: Soldier,
    target: Soldier | undefined,
  ) => readonly (readonly [Soldier | undefined, Soldier | undefined])[];
  readonly anyTargetLogged: boolean;
  readonly addsDamage: boolean;
  readonly crashesOnNull: boolean;
}

const RIGHT: BattleModel = {
  dead: 'leaves',
  rank: ({ attack }) => attack,
  onTurn,
  killer: 'rests',
  endsRound: () => false,
  endsBattle: () => false,
  endless: false,
  skipsBattle: false,
  logs: (attacker, target) => [[attacker, target]],
  anyTargetLogged: false,
  addsDamage: false,
  crashesOnNull: false,
};

/** The attackers of a record. One that was `cutShort` says nothing of how the battle would have ended. */
interface Guide {
  readonly attackers: readonly string[];
  readonly cutShort: boolean;
  /** The words of each `change` that follows an attack. Programs add damage in many ways, so it is taken as recorded. */
  readonly changes: readonly (readonly string[][])[];
}

class Run {
  readonly events: string[] = [];
  ending: 'end' | 'cutoff' = 'end';
  private readonly soldiers: readonly Soldier[];
  private attacks = 0;

  constructor(
    private readonly model: BattleModel,
    battle: Battle,
    private readonly choice: Choice,
    private readonly guide?: Guide,
  ) {
    this.soldiers = muster(battle);
  }

  play(): this {
    const { dead, endless, skipsBattle } = this.model;
    if (skipsBattle) return this;
    for (let number = 1; endless || bothArmiesLive(this.soldiers); number++) {
      const waiting =
        dead === 'ghost' || dead === 'attacks-forever' ? this.soldiers : this.soldiers.filter(isAlive);
      const round: Round = { number, waiting, last: undefined, moves: 0, hits: 0, kills: 0, nulls: 0 };
      if (!this.playRound(round)) break;
      if (round.hits > 0 || (this.guide && round.moves > 0)) continue;
      // Every later round would be like this one.
      if (!isStalemate(this.soldiers, this.choice)) this.ending = 'cutoff';
      break;
    }
    return this;
  }

  private hasStopped(): boolean {
    const { guide, soldiers } = this;
    if (!guide) return !this.model.endless && !bothArmiesLive(soldiers);
    if (this.attacks !== guide.attackers.length) return this.attacks > guide.attackers.length;
    return guide.cutShort || !bothArmiesLive(soldiers) || isStalemate(soldiers, this.choice);
  }

  /** False when the battle is over. */
  private playRound(round: Round): boolean {
    const { model } = this;
    const ranks = new Map(this.soldiers.map((soldier, index) => [soldier, model.rank(soldier, index)]));
    const acts = (soldier: Soldier): boolean => isAlive(soldier) || model.dead.startsWith('attacks');
    while (round.waiting.length > 0) {
      if (this.hasStopped()) return false;
      const due = model.onTurn(round.waiting, round.last, this.choice);
      const best = Math.max(...due.map((soldier) => ranks.get(soldier) as number));
      const tied = due.filter((soldier) => ranks.get(soldier) === best);
      const named = this.guide?.attackers[this.attacks];
      const next =
        tied.find(({ name }) => name === named) ??
        tied.find((each) => this.guide && !acts(each)) ??
        (tied[0] as Soldier);
      round.waiting = round.waiting.filter((other) => other !== next);
      round.last = next.side;
      if (acts(next)) this.move(next, round);
      if (acts(next) && this.guide && next.name !== named) return false;
      if (model.endsRound(round)) round.waiting = [];
      if (model.endsBattle(round)) return false;
    }
    return true;
  }

  private move(attacker: Soldier, round: Round): void {
    const { model, events } = this;
    const target = strike(attacker, this.soldiers, this.choice);
    this.attacks++;
    round.moves++;
    round.nulls += Number(!target);
    events.push(`attack ${attacker.name} ${target?.name ?? 'none'}`);
    for (const [, name, health, life] of this.guide?.changes[this.attacks - 1] ?? []) {
      const soldier = this.soldiers.find((each) => each.name === name);
      if (soldier) soldier.health = life === 'dead' ? 0 : Number(health);
    }
    if (isHit(attacker, target)) {
      round.hits++;
      if (model.addsDamage && !this.guide && isAlive(target)) {
        target.health -= attacker.attack;
        events.push(`change ${target.name} ${target.health} ${isAlive(target) ? 'alive' : 'dead'}`);
      }
      round.kills += Number(!isAlive(target));
      if (model.killer !== 'rests' && !isAlive(target) && round.waiting.includes(target)) {
        round.waiting = [attacker, ...round.waiting];
        if (model.killer === 'reopens') round.last = undefined;
      }
    }
    if (model.dead === 'leaves') round.waiting = round.waiting.filter(isAlive);
    for (const pair of model.logs(attacker, target))
      events.push(`log ${pair.map((each) => each?.name ?? 'none').join(' ')}`);
  }
}

function isNullAttack(line: string | undefined): boolean {
  return line?.startsWith('attack ') === true && line.endsWith(' none');
}

function answer(model: BattleModel, battle: Battle, choice: Choice): string | null {
  const { events, ending } = new Run(model, battle, choice).play();
  if (model.crashesOnNull && events.some(isNullAttack)) return null;
  return printLines([...events, ending]);
}

/** Without what the rules leave free: the logging of null targets, and tidying up the dead. */
function essence(lines: readonly string[], { anyTargetLogged, addsDamage }: BattleModel): string {
  let afterNull = false;
  const kept = lines.filter((line) => {
    if (line.startsWith('attack ')) afterNull = isNullAttack(line);
    return line.startsWith('log ') ? !afterNull : !(addsDamage ? /^change / : /^change .* dead$/).test(line);
  });
  return kept.map((line) => (anyTargetLogged ? line.replace(/^(log \S+) .*/, '$1') : line)).join();
}

function fits(model: BattleModel, battle: Battle, output: string | null, choice: Choice): boolean {
  const given = answerIn(output);
  if (!given) {
    // Whoever finishes the last round finds no target either.
    const units = [...battle.player, ...battle.computer];
    return model.crashesOnNull && (units.length > 2 || units.some(({ aim }) => aim === 'none'));
  }
  const { lines, faults } = given;
  const ending = lines.at(-1);
  if (faults.length > 0 || (ending !== 'end' && ending !== 'cutoff')) return false;
  if (model.crashesOnNull && lines.some(isNullAttack)) return false;
  const events = lines.slice(0, -1);
  const attackers: string[] = [];
  const changes: string[][][] = [];
  for (const words of events.map((line) => line.split(' '))) {
    if (words[0] === 'attack') changes[attackers.push(words[1] as string) - 1] = [];
    else if (words[0] === 'change' && model.addsDamage) changes.at(-1)?.push(words);
  }
  const guided = new Run(model, battle, choice, { attackers, changes, cutShort: ending === 'cutoff' }).play();
  return essence(guided.events, model) === essence(events, model);
}

export const battleProgram: Program<Battle, BattleModel> = { tasks: ['battle'], right: RIGHT, answer, fits };
