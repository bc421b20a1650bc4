import type { InputError } from '../input-error.ts';
import type { Position } from '../vocabulary.ts';

export const COLOURS = ['Red', 'Green', 'Blue', 'Yellow'] as const;
export const KINDS = ['Ant', 'Butterfly', 'Spider', 'Grasshopper'] as const;
export type Kind = (typeof KINDS)[number];

/** In order of priority. */
export const DIRECTIONS = [
  { name: 'North', row: -1, column: 0 },
  { name: 'East', row: 0, column: 1 },
  { name: 'South', row: 1, column: 0 },
  { name: 'West', row: 0, column: -1 },
  { name: 'North-East', row: -1, column: 1 },
  { name: 'South-East', row: 1, column: 1 },
  { name: 'South-West', row: 1, column: -1 },
  { name: 'North-West', row: -1, column: -1 },
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Gait {
  readonly directions: readonly Direction[];
  /** Cells from one landing to the next. */
  readonly stride: number;
}

export const GAITS: Readonly<Record<Kind, Gait>> = {
  Ant: { directions: DIRECTIONS, stride: 1 },
  Butterfly: { directions: DIRECTIONS.slice(0, 4), stride: 1 },
  Spider: { directions: DIRECTIONS.slice(4), stride: 1 },
  Grasshopper: { directions: DIRECTIONS.slice(0, 4), stride: 2 },
};

export const LIMITS = {
  size: { least: 4, most: 1000 },
  insectCount: { least: 1, most: 16 },
  foodCount: { least: 1, most: 200 },
} as const;

/** The assignment's messages, in the order that it lists them. */
export const MESSAGES = {
  size: 'Invalid board size',
  insectCount: 'Invalid number of insects',
  foodCount: 'Invalid number of food points',
  colour: 'Invalid insect color',
  kind: 'Invalid insect type',
  position: 'Invalid entity position',
  duplicate: 'Duplicate insects',
  sharedCell: 'Two entities in the same position',
} as const;
export type Fault = keyof typeof MESSAGES;

/** Colour and kind are as written, so that a faulty line is a value too. */
export interface Insect extends Position {
  readonly colour: string;
  readonly kind: string;
}

export interface Food extends Position {
  readonly amount: number;
}

/** A board, as it was written. */
export interface Case {
  readonly size: number;
  readonly insectCount: number;
  readonly foodCount: number;
  readonly insects: readonly Insect[];
  readonly foods: readonly Food[];
  /** Why the text could not be read to its end. It only matters when no fault comes before it. */
  readonly unreadable?: InputError;
}
