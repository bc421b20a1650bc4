/** Writes a legal log with a purpose, so that what a random battle needs hundreds of lines for takes a few. */
import {
  type Attempt,
  attempt,
  endingOf,
  enemyMet,
  livingIn,
  NO_DEATHS,
  type State,
  startOf,
  type Turn,
  turnOf,
} from '../../../engine/huluwa/field.ts';
import {
  type Action,
  type Case,
  type Deaths,
  LEVELS,
  type LegalLog,
  type Side,
  type Step,
  sideOf,
  type Unit,
} from '../../../engine/huluwa/vocabulary.ts';
import type { Point } from '../../../engine/vocabulary.ts';
import type { Dice } from '../../shared/dice.ts';
import { isLarge, STEPS } from '../common/encounters.ts';

/** Who dies when these two meet. */
type Fate = (actor: Unit, enemy: Unit) => Deaths;

/** Steps spent on one aim. A family's counters show if it is missed too often. */
const PATIENCE = 40;

function squaredDistance(one: Point, other: Point): number {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2;
}

export class Sketch {
  state: State;
  readonly actions: Action[] = [];

  constructor(
    readonly dice: Dice,
    level: number = dice.between(0, LEVELS.length - 1),
  ) {
    this.state = startOf(level);
  }

  readonly anyFate: Fate = () => ({ actorDied: this.dice.chance(0.4), otherDied: this.dice.chance(0.5) });

  get log(): LegalLog {
    return { header: { delay: 0, level: this.state.level }, actions: [...this.actions] };
  }

  get over(): boolean {
    return endingOf(this.state) !== 'unfinished';
  }

  /** The log so far, as a case. */
  replay(): Case {
    return { task: 'replay', log: this.log };
  }

  side(side: Side): Unit[] {
    return this.state.living.filter((unit) => sideOf(unit) === side);
  }

  /** What an attempt would come to. Nothing is written. */
  preview(tried: Attempt, fate?: Fate): Turn {
    const enemy = enemyMet(tried);
    return turnOf(this.state, tried, enemy && fate ? fate(tried.actor, enemy) : NO_DEATHS, 0);
  }

  take(tried: Attempt | undefined, fate?: Fate): void {
    if (!tried) return;
    const { action, after } = this.preview(tried, fate);
    this.actions.push({ ...action, delay: this.dice.chance(0.5) ? 0 : this.dice.between(1, 300) });
    this.state = after;
  }

  attempts(units: readonly Unit[] = this.state.living): Attempt[] {
    const all: Attempt[] = [];
    for (const unit of units) {
      for (const step of STEPS) {
        const tried = attempt(this.state, unit, step);
        if (tried) all.push(tried);
      }
    }
    return all;
  }

  step(slot: number, step: Step): void {
    const unit = livingIn(this.state, slot);
    this.take(unit && attempt(this.state, unit, step));
  }

  wander(least: number, most: number, fate?: Fate): this {
    this.dice.repeat(least, most, () => {
      if (this.state.living.length === 0) return;
      this.take(attempt(this.state, this.dice.pick(this.state.living), this.dice.pick(STEPS)), fate);
    });
    return this;
  }

  /** One free step that brings a unit nearer to a place; now and then any, so that it gets round others. */
  approach(unit: Unit, place: Point): void {
    const free = this.attempts([unit]).filter(({ other, to }) => !other && squaredDistance(to, unit) > 0);
    if (free.length === 0) return;
    const nearest = free.reduce((best, each) =>
      squaredDistance(each.to, place) < squaredDistance(best.to, place) ? each : best,
    );
    this.take(this.dice.chance(0.1) ? this.dice.pick(free) : nearest);
  }

  /** Repeats `drive` until one of `units` can make a wanted attempt, and returns that without taking it. */
  seek(wanted: (tried: Attempt) => boolean, drive: () => void, units?: () => Unit[]): Attempt | undefined {
    for (let left = PATIENCE; left > 0 && this.state.living.length > 0; left--) {
      const found = this.attempts(units?.()).filter(wanted);
      if (found.length > 0) return this.dice.pick(found);
      drive();
    }
    return undefined;
  }

  /** Like `seek`, while a crowd gathers round a large unit. */
  seekInCrowd(wanted: (tried: Attempt) => boolean): Attempt | undefined {
    const large = (): Unit[] => this.state.living.filter(isLarge);
    const centre = { x: this.dice.between(3, 6), y: this.dice.between(1, 2) };
    const gather = (): void =>
      this.dice.repeat(1, 2, () => this.approach(this.dice.pick(this.state.living), centre));
    return this.seek(wanted, gather, large);
  }

  /** Brings the two nearest enemies together, and lets one attack. */
  fight(fate: Fate = this.anyFate, good: readonly Unit[] = this.side('good')): this {
    const rivals = good.flatMap((one) => this.side('evil').map((other): [Unit, Unit] => [one, other]));
    if (rivals.length === 0) return this;
    const nearest = rivals.sort((one, other) => squaredDistance(...one) - squaredDistance(...other))[0] as [
      Unit,
      Unit,
    ];
    const pair = (): Unit[] => nearest.map(({ slot }) => livingIn(this.state, slot) as Unit);
    const closeIn = (): void => this.approach(...(this.dice.shuffled(pair()) as [Unit, Unit]));
    const isDuel = ({ other }: Attempt): boolean => nearest.some(({ slot }) => slot === other?.slot);
    this.take(this.seek(isDuel, closeIn, pair), fate);
    return this;
  }

  /** Fights in each of which somebody dies. */
  kill(least: number, most: number): this {
    this.dice.repeat(least, most, () => {
      const [actorDied, otherDied] = this.dice.pick([
        [true, false],
        [false, true],
        [true, true],
      ]) as [boolean, boolean];
      this.fight(() => ({ actorDied, otherDied }));
    });
    return this;
  }

  /** Fights until a side has lost. */
  fightOut(dies: (unit: Unit) => boolean): this {
    for (let left = PATIENCE; left > 0 && !this.over; left--) {
      this.fight((actor, enemy) => ({ actorDied: dies(actor), otherDied: dies(enemy) }));
    }
    return this;
  }
}
