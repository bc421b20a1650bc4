/** Whose move it is, given the moves that a program has made so far. */

import { bestOf, bothArmiesLive, isAlive, type Soldier } from '../../../engine/heroes/attack.ts';
import { onTurn } from '../../../engine/heroes/battle.ts';
import type { Side } from '../../../engine/heroes/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, weakBeside } from '../../shared/breach.ts';
import { type RuleId, readings } from '../rules.ts';

const TURNS = readings.find(({ id }) => id === 'turns')?.values.map(({ id }) => ({ turns: id })) ?? [];
const SCHEDULING: RuleId[] = ['living-act', 'once-a-round', 'attack-order', 'taking-turns', 'damage'];

const strongest = (among: readonly Soldier[]): Soldier => bestOf(among, ({ attack }) => attack) as Soldier;

export class Rounds {
  number = 0;
  private waiting: readonly Soldier[] = [];
  private last: Side | undefined;
  /** The program's idea of the round has parted from the rules', so a later wrong move may only follow from that. */
  private isAdrift = false;
  private diedWaiting = false;

  constructor(
    private readonly soldiers: readonly Soldier[],
    private readonly choice: Choice,
    private readonly tested: Set<RuleId>,
  ) {}

  bury(): void {
    this.diedWaiting ||= !this.waiting.every(isAlive);
    this.waiting = this.waiting.filter(isAlive);
  }

  inDoubt(found: Breach<RuleId>, isSure: boolean = !this.isAdrift): Breach<RuleId> {
    return isSure ? found : weakBeside(found, ...SCHEDULING);
  }

  move(attacker: Soldier): Breach<RuleId>[] {
    const found = this.wrongWith(attacker);
    this.waiting = this.waiting.filter((other) => other !== attacker);
    this.last = attacker.side;
    return found;
  }

  private open(): void {
    this.number++;
    this.waiting = this.soldiers.filter(isAlive);
    this.last = undefined;
  }

  private wrongWith(attacker: Soldier): Breach<RuleId>[] {
    const { name } = attacker;
    if (!isAlive(attacker)) {
      this.isAdrift = true;
      return [breach('living-act', 'A dead unit attacks.', `${name} is dead, and attacks.`)];
    }
    if (this.diedWaiting) this.tested.add('living-act');
    if (this.waiting.length === 0) {
      if (!bothArmiesLive(this.soldiers)) {
        const reason = `An army has no living unit, and ${name} opens a new round.`;
        return [this.inDoubt(breach('battle-end', 'The battle goes on after an army has fallen.', reason))];
      }
      this.open();
    }
    if (this.waiting.includes(attacker)) return this.outOfOrder(attacker);
    const due = strongest(onTurn(this.waiting, this.last, this.choice));
    const reason = `In round ${this.number}, ${name} attacks again before ${due.name} has moved.`;
    const found = this.inDoubt(breach('once-a-round', 'A unit attacks again before all have moved.', reason));
    this.isAdrift = true;
    this.open();
    return [found];
  }

  private isDue(attacker: Soldier, choice: Choice): boolean {
    const due = strongest(onTurn(this.waiting, this.last, choice));
    // A weaker unit that moves for a stronger ally is in its army's turn.
    const ally = strongest(this.waiting.filter(({ side }) => side === attacker.side));
    return choice.turns === 'merged' ? due.attack === ally.attack : due.side === attacker.side;
  }

  private outOfOrder(attacker: Soldier): Breach<RuleId>[] {
    const { waiting, soldiers } = this;
    const allies = waiting.filter(({ side }) => side === attacker.side);
    const hasDead = !soldiers.every(isAlive);
    const isSure = !this.isAdrift && !hasDead;
    if (waiting.length === 1 && soldiers.length > 2) this.tested.add('once-a-round');
    if ((allies[0] as Soldier).attack < attacker.attack) this.tested.add('attack-order');
    if (this.last && allies.length < waiting.length) this.tested.add('taking-turns');

    const found: Breach<RuleId>[] = [];
    const before = (other: Soldier): string =>
      `In round ${this.number}, ${attacker.name} (attack ${attacker.attack}) moves before ${other.name} (attack ${other.attack})`;
    const ally = strongest(allies);
    if (ally.attack > attacker.attack)
      found.push(
        this.inDoubt(
          breach('attack-order', 'A unit moves before a stronger ally.', `${before(ally)}.`),
          isSure,
        ),
      );
    if (this.isDue(attacker, this.choice)) return found;
    const due = strongest(onTurn(waiting, this.last, this.choice));
    const reason = `${before(due)}, whose turn it is.`;
    const lostTurn = soldiers.find((each) => each.side === due.side && !isAlive(each));
    if (lostTurn && !this.isAdrift) {
      const cost = `${reason} The death of ${lostTurn.name} costs its army no turn.`;
      found.push({
        ...breach('living-act', 'A dead unit costs its army a turn.', cost),
        weak: true,
        suspects: SCHEDULING.slice(1),
      });
    } else if (isSure && TURNS.some((choice) => this.isDue(attacker, choice))) {
      found.push({
        ...breach('taking-turns', 'The armies move in no one order.', reason),
        weak: true,
        suspects: ['attack-order'],
      });
    } else
      found.push(
        this.inDoubt(breach('taking-turns', 'An army moves twice while the other waits.', reason), isSure),
      );
    return found;
  }
}
