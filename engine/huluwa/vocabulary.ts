import type { Point } from '../vocabulary.ts';

export const WIDTH = 10;
export const HEIGHT = 5;
/** Stands for the other unit's number when a step meets nobody. */
export const NOBODY = -1;

export type Side = 'good' | 'evil';
export type Ending = 'good wins' | 'evil wins' | 'unfinished';

export const KINDS = {
  c: { name: 'Brother', side: 'good', width: 1, height: 1 },
  g: { name: 'Grandpa', side: 'good', width: 1, height: 1 },
  f: { name: 'Frog', side: 'evil', width: 2, height: 1 },
  s: { name: 'Snake', side: 'evil', width: 2, height: 2 },
  S: { name: 'Scorpion', side: 'evil', width: 2, height: 2 },
} as const;

/** A kind of unit goes by its symbol on the maps. */
export type Kind = keyof typeof KINDS;

export const SLOTS: readonly Kind[] = [...'cccccccssSfffffg'] as Kind[];
export const GRANDPA = SLOTS.indexOf('g');

export const LEVELS: readonly (readonly string[])[] = [
  ['.c......f.', 'c.......f.', '.g......f.', 'c.......f.', '.c......f.'],
  ['....c...f.', '...c....s.', '..g.......', '.c......f.', 'c.......f.'],
  ['........f.', '..c....s..', 'cgc.......', 'cccc....S.', '..........'],
  ['..c..f..S.', '.c.c..f...', 'c.g.c..f..', '..c...f.s.', '..c..f....'],
  ['..c..f..s.', '.c.c.f....', 'g...c..S..', '.c.c.s....', '..c.....f.'],
];

/** In percent, by the good unit's symbol and then the evil one's. */
export const DEATH_CHANCES: Readonly<Record<string, Readonly<Record<Side, number>>>> = {
  cS: { good: 70, evil: 15 },
  cs: { good: 60, evil: 10 },
  cf: { good: 15, evil: 80 },
  gS: { good: 50, evil: 5 },
  gs: { good: 10, evil: 70 },
  gf: { good: 70, evil: 10 },
};

export interface Unit extends Point {
  /** Unlike its number in a log, this never changes. */
  readonly slot: number;
  readonly kind: Kind;
}

export interface Step {
  readonly dx: number;
  readonly dy: number;
}

export interface Deaths {
  readonly actorDied: boolean;
  readonly otherDied: boolean;
}

export interface Header {
  readonly delay: number;
  /** From 0. */
  readonly level: number;
}

/** A line of a log, legal or not. `actor` and `other` are numbers, not slots. */
export interface Action extends Step, Deaths {
  readonly delay: number;
  readonly actor: number;
  readonly other: number;
}

/** A line whose words cannot be read as its fields. */
export interface Garbled {
  readonly text: string;
  readonly cause: string;
}

export interface Log {
  readonly header: Header | Garbled;
  readonly actions: readonly (Action | Garbled)[];
  /** Where the header and each action stood in the file. Absent when no line came before or between them. */
  readonly lines?: readonly number[];
}

export interface LegalLog extends Log {
  readonly header: Header;
  readonly actions: readonly Action[];
}

export type Case =
  | { readonly task: 'replay'; readonly log: Log }
  | { readonly task: 'battle'; readonly seed: number; readonly log: LegalLog };

export function isGarbled(line: object): line is Garbled {
  return 'cause' in line;
}

export function sideOf({ kind }: Unit): Side {
  return KINDS[kind].side;
}

/** The key of a fight in `DEATH_CHANCES`. */
export function pairingOf(one: Unit, other: Unit): string {
  return sideOf(one) === 'good' ? one.kind + other.kind : other.kind + one.kind;
}

export function deathChance(unit: Unit, enemy: Unit): number {
  return (DEATH_CHANCES[pairingOf(unit, enemy)] as Record<Side, number>)[sideOf(unit)];
}
