/** A program for both tasks, cut into small decisions, so that a mistake can replace one of them. */
import { endingOf, type State, startOf } from '../../../../engine/huluwa/field.ts';
import {
  type Action,
  type Deaths,
  type Ending,
  type Garbled,
  HEIGHT,
  isGarbled,
  KINDS,
  type Kind,
  LEVELS,
  type LegalLog,
  type Step,
  type Unit,
  WIDTH,
} from '../../../../engine/huluwa/vocabulary.ts';
import type { Point } from '../../../../engine/vocabulary.ts';
import { cellsOf, type Size } from '../../common/encounters.ts';
import { type Odds, tableOdds } from '../../judge/chance.ts';

export interface Model {
  /** Undefined for a level that is refused. */
  start(level: number): State | undefined;
  size(kind: Kind): Size;
  /** The size with which a unit is kept inside the field. */
  bounds(size: Size): Size;
  /** Undefined when nothing is logged. `fits` tells, for each axis, whether the step stays on the field. */
  slide(step: Step, fits: { readonly x: boolean; readonly y: boolean }): Step | undefined;
  scan(to: Point, size: Size, from: Point): Point[];
  obstacles(state: State, actor: Unit): readonly Unit[];
  /** `found` is in the order of the scan. */
  choose(found: readonly Unit[], actor: Unit): Unit | undefined;
  /** Who is written as b. */
  named(actor: Unit, other: Unit): Unit | undefined;
  advances(deaths: Deaths): boolean;
  fallen(actor: Unit, other: Unit, deaths: Deaths): Unit[];
  renumber(state: State, slot: number): readonly number[];
  ending(state: State): Ending;

  /** Undefined for a line that is refused for its form. */
  read(line: Action | Garbled): Action | undefined;
  /** A line that does nothing, and is let through unchecked. */
  skips(line: Action | Garbled, state: State): boolean;
  acceptsOther(claimed: number, real: number): boolean;
  acceptsPeacefulDeath(other: Unit | undefined): boolean;
  readonly afterEnd: 'play' | 'stop' | 'refuse';
  /** Which of the illegal lines is reported. Lines are tried to the end, as if the illegal ones were not there. */
  blamed(lines: readonly number[], log: readonly (Action | Garbled)[]): number;
  listed(state: State): readonly Unit[];
  unitLine(unit: Unit): string;

  readonly odds: Odds;
  /** The log that a battle goes on from. */
  resumed(given: LegalLog): LegalLog;
  /** How many of the given actions are left out of the output. */
  omitted(given: LegalLog): number;
  readonly mostActions: number;
}

function isShort({ dx, dy }: Step): boolean {
  return Math.abs(dx) <= 1 && Math.abs(dy) <= 1;
}

export function fitsAt(x: number, y: number, { width, height }: Size): { x: boolean; y: boolean } {
  return { x: x >= 0 && x + width <= WIDTH, y: y >= 0 && y + height <= HEIGHT };
}

export const RIGHT: Model = {
  start: (level) => (LEVELS[level] ? startOf(level) : undefined),
  size: (kind) => KINDS[kind],
  bounds: (size) => size,
  slide: ({ dx, dy }, { x, y }) => (x || y ? { dx: x ? dx : 0, dy: y ? dy : 0 } : undefined),
  scan: cellsOf,
  obstacles: (state, actor) => state.living.filter(({ slot }) => slot !== actor.slot),
  choose: (found) => found[0],
  named: (_, other) => other,
  advances: () => false,
  fallen: (actor, other, { actorDied, otherDied }) => [
    ...(actorDied ? [actor] : []),
    ...(otherDied ? [other] : []),
  ],
  renumber: ({ slots, dead }, slot) => slots.filter((each) => each !== slot).toSpliced(dead.length, 0, slot),
  ending: endingOf,
  read: (line) => (!isGarbled(line) && isShort(line) ? line : undefined),
  skips: () => false,
  acceptsOther: (claimed, real) => claimed === real,
  acceptsPeacefulDeath: () => false,
  afterEnd: 'play',
  blamed: (lines) => lines[0] as number,
  listed: (state) => state.living,
  unitLine: ({ kind, x, y }) => `${kind} ${x} ${y}`,
  odds: tableOdds,
  resumed: (given) => given,
  omitted: () => 0,
  mostActions: 5000,
};
