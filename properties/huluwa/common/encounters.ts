/** Names for what happens in a turn. Families aim at them, and the judge blames their rules. */
import {
  type Attempt,
  covers,
  endingOf,
  enemyMet,
  type State,
  type Turn,
} from '../../../engine/huluwa/field.ts';
import { KINDS, type Step, sideOf, type Unit } from '../../../engine/huluwa/vocabulary.ts';
import type { Point } from '../../../engine/vocabulary.ts';
import { product } from '../../shared/lists.ts';
import type { RuleId } from '../rules.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const STEPS: readonly Step[] = product([-1, 0, 1], [-1, 0, 1]).map(([dx, dy]) => ({ dx, dy }));

/** Column by column, as the game looks. */
export function cellsOf(corner: Point, { width, height }: Size): Point[] {
  const cells: Point[] = [];
  for (let x = corner.x; x < corner.x + width; x++) {
    for (let y = corner.y; y < corner.y + height; y++) cells.push({ x, y });
  }
  return cells;
}

export function byRows(cells: readonly Point[]): Point[] {
  return cells.toSorted((one, other) => one.y - other.y);
}

function unitsOn(cells: readonly Point[], units: readonly Unit[], actor: Unit): Unit[] {
  const found = cells.flatMap(({ x, y }) => units.filter((unit) => covers(unit, x, y)));
  return [...new Set(found)].filter((unit) => unit.slot !== actor.slot);
}

export function isLarge(unit: Unit): boolean {
  return KINDS[unit.kind].width > 1;
}

/** Everybody at the destination, in the order of the scan. */
export function allMet(state: State, { actor, to, other }: Attempt): Unit[] {
  if (!other || !isLarge(actor)) return other ? [other] : [];
  return unitsOn(cellsOf(to, KINDS[actor.kind]), state.living, actor);
}

export function isCutShort({ actor, step, to }: Attempt): boolean {
  return to.x !== actor.x + step.dx || to.y !== actor.y + step.dy;
}

export function goesNowhere({ actor, to }: Attempt): boolean {
  return to.x === actor.x && to.y === actor.y;
}

function rowsFindAnother(turn: Turn): boolean {
  const { actor, to, other, before } = turn;
  const met = allMet(before, turn);
  return met.length > 1 && unitsOn(byRows(cellsOf(to, KINDS[actor.kind])), met, actor)[0] !== other;
}

function hidesEnemy(turn: Turn): boolean {
  return !enemyMet(turn) && allMet(turn.before, turn).some((unit) => sideOf(unit) !== sideOf(turn.actor));
}

function brushesPast({ actor, to, other, before }: Turn): boolean {
  if (other || to.x === actor.x || to.y === actor.y) return false;
  return before.living.some(
    (unit) => unit.slot !== actor.slot && (covers(unit, to.x, actor.y) || covers(unit, actor.x, to.y)),
  );
}

function crossesGrave({ actor, to, other, before }: Turn): boolean {
  return (
    !other && before.dead.length > 0 && unitsOn(cellsOf(to, KINDS[actor.kind]), before.dead, actor).length > 0
  );
}

function isRenumbered({ actor, other, action }: Turn): boolean {
  return action.actor !== actor.slot || (other !== undefined && action.other !== other.slot);
}

function kills(actorDied: boolean, otherDied: boolean): (turn: Turn) => boolean {
  return (turn) =>
    enemyMet(turn) !== undefined &&
    turn.action.actorDied === actorDied &&
    turn.action.otherDied === otherDied;
}

/** The most telling first. */
export const HAPPENINGS = {
  'acts after the end': ['ending', (turn) => endingOf(turn.before) !== 'unfinished'],
  'rows would find another': ['meeting', rowsFindAnother],
  'an ally hides an enemy': ['meeting', hidesEnemy],
  'meets several': ['meeting', (turn) => allMet(turn.before, turn).length > 1],
  'steps where a unit fell': ['the-dead', crossesGrave],
  'has a shifted number': ['numbering', isRenumbered],
  'both die': ['fights', kills(true, true)],
  'the attacker wins': ['fights', kills(false, true)],
  'the attacker loses': ['fights', kills(true, false)],
  'both survive': ['fights', kills(false, false)],
  'meets an ally': ['allies', (turn) => turn.other !== undefined && !enemyMet(turn)],
  'slides along an edge': ['edges', (turn) => isCutShort(turn) && !goesNowhere(turn)],
  'is stopped by an edge': ['edges', (turn) => isCutShort(turn) && goesNowhere(turn)],
  'meets the far part of a unit': [
    'footprints',
    ({ to, other }) => other !== undefined && (other.x < to.x || other.y < to.y),
  ],
  'a large unit moves': ['footprints', (turn) => isLarge(turn.actor) && !turn.other && !goesNowhere(turn)],
  'brushes past a unit': ['moving', brushesPast],
  'stands still': ['moving', ({ step }) => step.dx === 0 && step.dy === 0],
  walks: ['moving', (turn) => !turn.other && !goesNowhere(turn)],
} as const satisfies Record<string, readonly [RuleId, (turn: Turn) => boolean]>;

export type Happening = keyof typeof HAPPENINGS;

export function happens(name: Happening, turn: Turn): boolean {
  return HAPPENINGS[name][1](turn);
}

export function happeningsIn(turns: readonly Turn[]): Happening[] {
  return (Object.keys(HAPPENINGS) as Happening[]).filter((name) => turns.some((turn) => happens(name, turn)));
}
