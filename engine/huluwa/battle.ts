/** A seeded scheduler in place of the game's threads. It has a clock of its own, and never waits. */
import { Random } from '../random.ts';
import { attempt, endingOf, enemyMet, livingIn, NO_DEATHS, type State, type Turn, turnOf } from './field.ts';
import { replay } from './replay.ts';
import {
  type Action,
  type Deaths,
  deathChance,
  GRANDPA,
  type Header,
  type LegalLog,
  SLOTS,
  type Step,
  type Unit,
} from './vocabulary.ts';

/** Milliseconds between two actions of one unit. */
const REST = { least: 80, most: 1079 } as const;
/** Hundreds of times the length of a usual battle. */
const STEP_CAP = 200_000;

export const ARROWS = {
  left: { dx: -1, dy: 0 },
  right: { dx: 1, dy: 0 },
  up: { dx: 0, dy: -1 },
  down: { dx: 0, dy: 1 },
} as const;

export function newLog(level: number): LegalLog {
  return { header: { delay: 0, level }, actions: [] };
}

export function drawDeaths(random: Random, actor: Unit, enemy: Unit): Deaths {
  return {
    actorDied: random.below(100) < deathChance(actor, enemy),
    otherDied: random.below(100) < deathChance(enemy, actor),
  };
}

export class Battle {
  state: State;
  /** Grandpa moves only through `steer`. */
  steered = false;
  private readonly header: Header;
  private readonly actions: Action[];
  private readonly random: Random;
  /** When each slot acts next. Everybody acts once at the start. */
  private readonly due: number[] = SLOTS.map(() => 0);
  private now = 0;
  private lastLogged = 0;

  /** Goes on from `log`; `newLog` gives the start of a level. */
  constructor(log: LegalLog, seed: number) {
    this.state = replay(log).state as State;
    this.header = log.header;
    this.actions = [...log.actions];
    this.random = new Random(seed);
  }

  get log(): LegalLog {
    return { header: this.header, actions: [...this.actions] };
  }

  get over(): boolean {
    return endingOf(this.state) !== 'unfinished';
  }

  /** Milliseconds from the last `advance` or `steer` until `advance` is due. */
  get wait(): number {
    return this.over ? 0 : this.dueOf(this.nextUnit()) - this.now;
  }

  /** The unit whose time has come takes a random step. Undefined when that left no line in the log. */
  advance(): Turn | undefined {
    if (this.over) return undefined;
    const unit = this.nextUnit();
    this.now = this.dueOf(unit);
    this.due[unit.slot] = this.now + this.random.between(REST.least, REST.most);
    if (this.steered && unit.slot === GRANDPA) return undefined;
    return this.act(unit, { dx: this.random.between(-1, 1), dy: this.random.between(-1, 1) });
  }

  /** Takes Grandpa over and moves him, `elapsed` ms into the present wait. Undefined once he or the battle is over. */
  steer(arrow: keyof typeof ARROWS, elapsed: number = 0): Turn | undefined {
    const grandpa = livingIn(this.state, GRANDPA);
    if (!grandpa || this.over) return undefined;
    this.steered = true;
    this.now += Math.min(Math.max(0, Math.round(elapsed)), this.wait);
    return this.act(grandpa, ARROWS[arrow]);
  }

  /** Lets Grandpa move at random again. */
  release(): void {
    this.steered = false;
  }

  /** Plays on until a side has lost, or `cap` steps have been tried. */
  finish(cap: number = STEP_CAP): void {
    for (let steps = 0; steps < cap && !this.over; steps++) this.advance();
  }

  private dueOf(unit: Unit): number {
    return this.due[unit.slot] as number;
  }

  private nextUnit(): Unit {
    return this.state.living.reduce((first, unit) => (this.dueOf(unit) < this.dueOf(first) ? unit : first));
  }

  private act(unit: Unit, step: Step): Turn | undefined {
    const tried = attempt(this.state, unit, step);
    if (!tried) return undefined;
    const enemy = enemyMet(tried);
    const deaths = enemy ? drawDeaths(this.random, unit, enemy) : NO_DEATHS;
    const turn = turnOf(this.state, tried, deaths, this.now - this.lastLogged);
    this.lastLogged = this.now;
    this.actions.push(turn.action);
    this.state = turn.after;
    return turn;
  }
}
