import type { Point } from '../vocabulary.ts';

export const TASKS = ['preset', 'targets', 'path', 'battle'] as const;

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

export const LIMITS = {
  budget: { least: 0, most: 1_000_000 },
  /** Health, attack or cost. */
  figure: { least: 1, most: 10_000 },
  army: { least: 0, most: COLUMNS * HEIGHT },
  bystanders: { least: 0, most: WIDTH * HEIGHT - 2 },
} as const;

export interface Unit extends Point {
  readonly alive: boolean;
}

/** A line of the catalogue. */
export interface Offer {
  readonly type: UnitType;
  readonly health: number;
  readonly attack: number;
  readonly cost: number;
}

export interface Fighter extends Point {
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
  readonly attacker: Point;
  readonly target: Point;
  /** All but the attacker and the target. */
  readonly units: readonly Unit[];
}

export interface Battle {
  readonly task: 'battle';
  readonly player: readonly Fighter[];
  readonly computer: readonly Fighter[];
}

export type Case = Preset | Targets | Path | Battle;

export function cellText({ x, y }: Point): string {
  return `${x} ${y}`;
}
