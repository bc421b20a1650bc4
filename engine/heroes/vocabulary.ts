export const WIDTH = 27;
export const HEIGHT = 21;
export const MOST_OF_A_TYPE = 11;
export const TYPES = ['Archer', 'Knight', 'Pikeman', 'Swordsman'] as const;
export const AIMS = ['first', 'last', 'weakest', 'strongest', 'none', 'self', 'field'] as const;

export type UnitType = (typeof TYPES)[number];
export type Aim = (typeof AIMS)[number];
/** The computer's army is on the left, and the player's on the right. */
export type Side = 'left' | 'right';

/** The first of the three columns of each army. */
export const FIRST_COLUMN: Readonly<Record<Side, number>> = { left: 0, right: 24 };
export const COLUMNS = 3;

/** Values by the ids of readings. A missing id means the engine's own value. */
export type Readings = Readonly<Record<string, string>>;

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Unit extends Cell {
  readonly alive: boolean;
}

/** A line of the catalogue. */
export interface Offer {
  readonly type: UnitType;
  readonly health: number;
  readonly attack: number;
  readonly cost: number;
}

export interface Fighter extends Cell {
  readonly type: UnitType;
  readonly health: number;
  readonly attack: number;
  readonly aim: Aim;
}

export interface Preset {
  readonly task: 'preset';
  readonly budget: number;
  readonly offers: readonly Offer[];
}

export interface Targets {
  readonly task: 'targets';
  readonly side: Side;
  readonly units: readonly Unit[];
}

export interface Path {
  readonly task: 'path';
  readonly attacker: Cell;
  readonly target: Cell;
  /** All but the attacker and the target. */
  readonly units: readonly Unit[];
}

export interface Battle {
  readonly task: 'battle';
  readonly player: readonly Fighter[];
  readonly computer: readonly Fighter[];
}

export type Case = Preset | Targets | Path | Battle;

export function cellText({ x, y }: Cell): string {
  return `${x} ${y}`;
}
