import type { Point, Readings } from '../vocabulary.ts';
import type { Side, Targets, Unit } from './vocabulary.ts';

/** Where a covering unit stands, in the left army. The right army is its mirror image, unless `bothSides` is set. */
interface Cover {
  readonly along: keyof Point;
  readonly towards: 1 | -1;
  readonly reach: number;
  readonly bothSides?: true;
}

const COVERS: Readonly<Record<string, Cover>> = {
  adjacent: { along: 'x', towards: 1, reach: 1 },
  front: { along: 'x', towards: 1, reach: Infinity },
  'rear-adjacent': { along: 'x', towards: -1, reach: 1 },
  rear: { along: 'x', towards: -1, reach: Infinity },
  'column-end': { along: 'y', towards: -1, reach: Infinity },
  'column-end-flipped': { along: 'y', towards: 1, reach: Infinity },
  'column-lowest': { along: 'y', towards: -1, reach: Infinity, bothSides: true },
  'column-highest': { along: 'y', towards: 1, reach: Infinity, bothSides: true },
  'y-neighbour': { along: 'y', towards: -1, reach: 1 },
  'y-neighbour-flipped': { along: 'y', towards: 1, reach: 1 },
};

/** Whether `other` stands where it would cover `unit`, if it lived. */
export function shields(other: Point, unit: Point, side: Side, { cover = 'adjacent' }: Readings): boolean {
  const { along, towards, reach, bothSides } = COVERS[cover] as Cover;
  const across = along === 'x' ? 'y' : 'x';
  const gap = (other[along] - unit[along]) * (side === 'left' || bothSides ? towards : -towards);
  return other[across] === unit[across] && gap >= 1 && gap <= reach;
}

export function coverOf(
  { side, units }: Omit<Targets, 'task'>,
  unit: Point,
  readings: Readings,
): Unit | undefined {
  return units.find((other) => other.alive && shields(other, unit, side, readings));
}

/** In the order of the input. */
export function openUnits(army: Targets, readings: Readings): Unit[] {
  return army.units.filter((unit) => unit.alive && !coverOf(army, unit, readings));
}
