import { isAlive } from '../../../engine/heroes/attack.ts';
import { onTurn } from '../../../engine/heroes/battle.ts';
import type { Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import type { BattleModel, Round } from './models/battle.ts';

function isOver({ waiting }: Round): boolean {
  return waiting.length === 0;
}

function atMostRounds(most: number): Partial<BattleModel> {
  return { endsBattle: (round) => isOver(round) && round.number >= most };
}

export const battleMutants: readonly Mutant<RuleId, BattleModel>[] = [
  {
    id: 'dead-attack',
    rule: 'living-act',
    sentence: 'A unit that has died still attacks.',
    change: { dead: 'attacks' },
    variants: [{ dead: 'attacks-forever' }],
  },
  {
    id: 'dead-cost-a-turn',
    rule: 'living-act',
    sentence: "A dead unit still takes up its army's turn, so the other army moves twice in a row.",
    change: { dead: 'slot' },
    variants: [{ dead: 'ghost' }],
  },
  {
    id: 'killer-moves-again',
    rule: 'once-a-round',
    sentence: 'After a kill, the killer moves again in the same round.',
    change: { killer: 'again' },
    variants: [{ killer: 'reopens' }],
  },
  {
    id: 'round-restarts-after-a-kill',
    rule: 'once-a-round',
    sentence: 'Starts a new round after each kill, so those who were waiting lose their move.',
    change: { endsRound: ({ kills }) => kills > 0 },
  },
  {
    id: 'larger-army-cut-short',
    rule: 'once-a-round',
    sentence: 'Ends the round when one army has run out of moves, so the rest of the other never attack.',
    change: {
      endsRound: ({ moves, waiting }) => moves % 2 === 0 && new Set(waiting.map(({ side }) => side)).size < 2,
    },
  },
  {
    id: 'champions-only',
    rule: 'once-a-round',
    sentence: 'Only the strongest unit of each army ever attacks.',
    change: { endsRound: ({ moves }) => moves === 2 },
  },
  {
    id: 'whole-army-first',
    rule: 'taking-turns',
    sentence: 'Moves one whole army, and then the other.',
    change: { onTurn: (waiting) => onTurn(waiting, 'left', {}) },
    variants: [{ onTurn: (waiting) => onTurn(waiting, 'right', {}) }],
  },
  {
    id: 'not-sorted',
    rule: 'attack-order',
    sentence: 'Moves the units in the order of their lists, whatever their attack.',
    change: { rank: (_soldier, index) => -index },
  },
  {
    id: 'weakest-first',
    rule: 'attack-order',
    sentence: 'Moves the weakest unit first.',
    change: { rank: ({ attack }) => -attack },
  },
  {
    id: 'sorted-by-health',
    rule: 'attack-order',
    sentence: 'Moves the units in the order of their health, not their attack.',
    change: { rank: ({ health }) => health },
  },
  {
    id: 'never-logs',
    rule: 'battle-log',
    sentence: 'Never calls the log.',
    change: { logs: () => [] },
  },
  {
    id: 'kills-not-logged',
    rule: 'battle-log',
    sentence: 'Logs an attack only if the target is still alive, so killing blows are left out.',
    change: { logs: (attacker, target) => (target && isAlive(target) ? [[attacker, target]] : []) },
  },
  {
    id: 'self-target-not-logged',
    rule: 'battle-log',
    sentence: 'Does not log an attack that returns the attacker itself.',
    change: { logs: (attacker, target) => (target === attacker ? [] : [[attacker, target]]) },
  },
  {
    id: 'log-arguments-swapped',
    rule: 'battle-log',
    sentence: 'Passes the target to the log first, and the attacker second.',
    change: { logs: (attacker, target) => (target ? [[target, attacker]] : []) },
  },
  {
    id: 'logs-twice',
    rule: 'battle-log',
    sentence: 'Logs each attack twice.',
    change: { logs: (attacker, target) => Array(2).fill([attacker, target]) },
  },
  {
    id: 'logs-another-target',
    rule: 'battle-log',
    sentence: 'Logs some other target than the one that attack() returned.',
    change: { logs: (attacker) => [[attacker, attacker]], anyTargetLogged: true },
  },
  {
    id: 'damage-of-its-own',
    rule: 'damage',
    sentence: 'Applies damage itself, although attack() has already done so.',
    change: { addsDamage: true },
  },
  {
    id: 'no-battle',
    rule: 'battle-end',
    sentence: 'Returns before anybody has attacked.',
    sweeping: true,
    change: { skipsBattle: true },
  },
  {
    id: 'one-round-only',
    rule: 'battle-end',
    sentence: 'Returns after the first round.',
    change: atMostRounds(1),
  },
  {
    id: 'rounds-capped',
    rule: 'battle-end',
    sentence: 'Gives up after a fixed number of rounds, although both armies still fight.',
    change: atMostRounds(100),
    variants: [10, 20, 50].map(atMostRounds),
  },
  {
    id: 'ends-at-the-first-death',
    rule: 'battle-end',
    sentence: 'Ends the battle when any unit has died, not when a whole army has.',
    change: { endsBattle: ({ kills }) => kills > 0 },
    variants: [{ endsBattle: (round) => isOver(round) && round.kills > 0 }],
  },
  {
    id: 'ends-without-a-death',
    rule: 'battle-end',
    sentence: 'Takes a round in which nobody dies for a stalemate.',
    change: { endsBattle: (round) => isOver(round) && round.kills === 0 },
  },
  {
    id: 'ends-at-a-null-target',
    rule: 'battle-end',
    sentence: 'Ends the battle when one unit finds no target.',
    change: { endsBattle: ({ nulls }) => nulls > 0 },
  },
  {
    id: 'null-target-crashes',
    rule: 'battle-end',
    sentence: 'Fails when attack() returns null.',
    change: { crashesOnNull: true },
  },
  {
    id: 'fights-on',
    rule: 'battle-end',
    sentence: 'Opens another round after an army has fallen. Note that the dead stay in its list.',
    change: { endless: true },
  },
];
