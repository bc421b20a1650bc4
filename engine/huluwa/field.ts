/** Who stands where, and what one action does. */

import type { Point } from '../vocabulary.ts';
import {
  type Action,
  type Deaths,
  type Ending,
  HEIGHT,
  KINDS,
  type Kind,
  LEVELS,
  NOBODY,
  type Side,
  SLOTS,
  type Step,
  sideOf,
  type Unit,
  WIDTH,
} from './vocabulary.ts';

export interface State {
  readonly level: number;
  /** In slot order. */
  readonly living: readonly Unit[];
  /** In order of death, each where it fell. */
  readonly dead: readonly Unit[];
  /** The slot that each number stands for. */
  readonly slots: readonly number[];
}

/** Where a step leads, and who is there. */
export interface Attempt {
  readonly actor: Unit;
  /** As asked for. */
  readonly step: Step;
  readonly to: Point;
  readonly other: Unit | undefined;
}

export interface Turn extends Attempt {
  readonly action: Action;
  readonly before: State;
  readonly after: State;
}

export const NO_DEATHS: Deaths = { actorDied: false, otherDied: false };

function setUp(map: readonly string[], level: number): State {
  const free: (Kind | undefined)[] = [...SLOTS];
  const living: Unit[] = [];
  for (const [y, row] of map.entries()) {
    for (const [x, kind] of ([...row] as Kind[]).entries()) {
      const slot = free.indexOf(kind);
      if (slot < 0) continue;
      free[slot] = undefined;
      living.push({ slot, kind, x, y });
    }
  }
  return {
    level,
    living: living.sort((one, other) => one.slot - other.slot),
    dead: [],
    slots: [...SLOTS.keys()],
  };
}

const STARTS = LEVELS.map(setUp);

export function startOf(level: number): State {
  return STARTS[level] as State;
}

export function numberOf(state: State, unit: Unit | undefined): number {
  return unit ? state.slots.indexOf(unit.slot) : NOBODY;
}

export function livingIn(state: State, slot: number | undefined): Unit | undefined {
  return state.living.find((unit) => unit.slot === slot);
}

export function covers(unit: Unit, x: number, y: number): boolean {
  return (
    x >= unit.x && y >= unit.y && x < unit.x + KINDS[unit.kind].width && y < unit.y + KINDS[unit.kind].height
  );
}

function firstMet(state: State, actor: Unit, to: Point): Unit | undefined {
  const { width, height } = KINDS[actor.kind];
  for (let x = to.x; x < to.x + width; x++) {
    for (let y = to.y; y < to.y + height; y++) {
      for (const unit of state.living) if (covers(unit, x, y) && unit.slot !== actor.slot) return unit;
    }
  }
  return undefined;
}

/** Undefined when the edge stops both axes: nothing happens then, and nothing is logged. */
export function attempt(state: State, actor: Unit, step: Step): Attempt | undefined {
  const { width, height } = KINDS[actor.kind];
  const x = actor.x + step.dx;
  const y = actor.y + step.dy;
  const fitsAcross = x >= 0 && x + width <= WIDTH;
  const fitsDown = y >= 0 && y + height <= HEIGHT;
  if (!fitsAcross && !fitsDown) return undefined;
  const to = { x: fitsAcross ? x : actor.x, y: fitsDown ? y : actor.y };
  return { actor, step, to, other: firstMet(state, actor, to) };
}

export function enemyMet({ actor, other }: Attempt): Unit | undefined {
  return other && sideOf(other) !== sideOf(actor) ? other : undefined;
}

function without(state: State, unit: Unit): State {
  return {
    level: state.level,
    living: state.living.filter((each) => each.slot !== unit.slot),
    dead: [...state.dead, unit],
    slots: state.slots.filter((slot) => slot !== unit.slot).toSpliced(state.dead.length, 0, unit.slot),
  };
}

function stateAfter(state: State, { actor, to, other }: Attempt, { actorDied, otherDied }: Deaths): State {
  if (!other) {
    const moved = { slot: actor.slot, kind: actor.kind, x: to.x, y: to.y };
    const living = state.living.map((unit) => (unit.slot === actor.slot ? moved : unit));
    return { level: state.level, living, dead: state.dead, slots: state.slots };
  }
  const first = actorDied ? without(state, actor) : state;
  return otherDied ? without(first, other) : first;
}

/** Carries out an attempt. There may be deaths only if it met an enemy. */
export function turnOf(before: State, tried: Attempt, deaths: Deaths, delay: number): Turn {
  const { actor, step, to, other } = tried;
  const action = {
    delay,
    actor: numberOf(before, actor),
    other: numberOf(before, other),
    dx: step.dx,
    dy: step.dy,
    actorDied: deaths.actorDied,
    otherDied: deaths.otherDied,
  };
  return { actor, step, to, other, action, before, after: stateAfter(before, tried, deaths) };
}

export function countOf(state: State, side: Side): number {
  return state.living.filter((unit) => sideOf(unit) === side).length;
}

export function endingOf({ living }: State): Ending {
  if (!living.some((unit) => sideOf(unit) === 'good')) return 'evil wins';
  return living.some((unit) => sideOf(unit) === 'evil') ? 'unfinished' : 'good wins';
}

/** Where the game's restart key leads. */
export function nextLevel(state: State): number {
  const ending = endingOf(state);
  if (ending === 'unfinished') return state.level;
  return ending === 'good wins' ? (state.level + 1) % LEVELS.length : 0;
}
