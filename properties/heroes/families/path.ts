import {
  type Case,
  cellText,
  HEIGHT,
  type Path,
  type Unit,
  WIDTH,
} from '../../../engine/heroes/vocabulary.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice } from '../../shared/dice.ts';
import { range } from '../../shared/lists.ts';
import { distance, isOnEdge, isWithin, rectangle, zoneOf } from '../common/cells.ts';

const LAST = { x: WIDTH - 1, y: HEIGHT - 1 };
const FIELD = rectangle({ x: 0, y: 0 }, LAST);
const EDGE = FIELD.filter(isOnEdge);
const CORNERS = EDGE.filter(({ x, y }) => x % LAST.x === 0 && y % LAST.y === 0);
/** Around a corner, there may be no two cells far enough apart. */
const ROOMY = FIELD.filter((cell) => !CORNERS.includes(cell));

function around({ x, y }: Point, reach: number): Point[] {
  return rectangle({ x: x - reach, y: y - reach }, { x: x + reach, y: y + reach }).filter((cell) =>
    isWithin(cell),
  );
}

function apart(dice: Dice, from: Point, among: readonly Point[], least: number): Point {
  return dice.pick(among.filter((cell) => distance(from, cell) >= least));
}

function living(cells: readonly Point[]): Unit[] {
  return cells.map(({ x, y }) => ({ x, y, alive: true }));
}

function scattered(dice: Dice, cells: readonly Point[], filled: number, dead: number): Unit[] {
  return cells.filter(() => dice.chance(filled)).map(({ x, y }) => ({ x, y, alive: !dice.chance(dead) }));
}

/** Either end may be the attacker. Of units on one cell, the first stays. */
function pathOf(dice: Dice, ends: readonly [Point, Point], units: readonly Unit[]): Path {
  const [attacker, target] = dice.shuffled(ends) as [Point, Point];
  const taken = new Set(ends.map(cellText));
  const kept = units.filter((unit) => taken.size < taken.add(cellText(unit)).size);
  return { task: 'path', attacker, target, units: dice.shuffled(kept) };
}

function openField(dice: Dice, kind: 'neighbours' | 'near' | 'far' | 'corners'): Path {
  const from = dice.pick(kind === 'corners' ? CORNERS : FIELD);
  const among = { neighbours: around(from, 1), near: around(from, 4), far: FIELD, corners: EDGE }[kind];
  return pathOf(dice, [from, apart(dice, from, among, 1)], []);
}

function armies(dice: Dice): Path {
  const zones = [zoneOf('left'), zoneOf('right')] as const;
  const units = scattered(dice, zones.flat(), dice.pick([0.2, 0.7]), dice.pick([0, 0.3]));
  return pathOf(dice, [dice.pick(zones[0]), dice.pick(zones[1])], units);
}

function thicket(dice: Dice, reach: number, filled: number, dead: number): Path {
  const cells = around(dice.pick(ROOMY), reach);
  const from = dice.pick(cells);
  return pathOf(dice, [from, apart(dice, from, cells, 2)], scattered(dice, cells, filled, dead));
}

/** A ring round one end, which an edge or a corner of the field may help to close. */
function ring(dice: Dice, flaw: 'none' | 'dead' | 'corner' | 'gap'): Path {
  const centre = dice.pick(dice.pick([FIELD, EDGE, CORNERS]));
  const reach = dice.pick([1, 1, 2]);
  const wall = around(centre, reach).filter((cell) => distance(cell, centre) === reach);
  const isCorner = ({ x, y }: Point): boolean => Math.abs(x - centre.x) === Math.abs(y - centre.y);
  const weak = dice.pick(wall.filter((cell) => isCorner(cell) === (flaw === 'corner')));
  const rest = living(wall.filter((cell) => flaw === 'none' || !samePoint(cell, weak)));
  const other = apart(dice, centre, dice.pick([FIELD, around(centre, reach + 3)]), reach + 1);
  return pathOf(dice, [centre, other], flaw === 'dead' ? [{ ...weak, alive: false }, ...rest] : rest);
}

/** A wall that runs in from an edge, or across the field to one cell short of the far edge. */
function wall(dice: Dice, along: keyof Point, kind: 'corridor' | 'closed' | 'spur'): Path {
  const across = along === 'x' ? 'y' : 'x';
  const length = { corridor: LAST[along], closed: LAST[along] + 1, spur: dice.between(2, 8) }[kind];
  const line = dice.between(2, LAST[across] - 2);
  const flipped = dice.chance(0.5);
  const at = (far: number, side: number): Point =>
    ({ [along]: flipped ? LAST[along] - far : far, [across]: side }) as Record<keyof Point, number>;
  const end = (sign: number): Point =>
    at(dice.between(0, kind === 'spur' ? 1 : LAST[along]), line + sign * dice.between(1, 2));
  return pathOf(dice, [end(-1), end(1)], living(range(0, length - 1).map((far) => at(far, line))));
}

/** Walls with gaps at alternate edges, so that the route is many times the width of the field. */
function serpentine(dice: Dice): Path {
  const walls = range(1, dice.between(3, 6)).flatMap((index) =>
    rectangle({ x: 4 * index, y: index % 2 }, { x: 4 * index, y: LAST.y - 1 + (index % 2) }),
  );
  return pathOf(dice, [dice.pick(zoneOf('left')), { x: LAST.x, y: dice.between(0, LAST.y) }], living(walls));
}

/** The way with the fewest steps zigzags, and is the longer one where a diagonal costs more. */
function zigzag(dice: Dice): Path {
  const corner = { x: dice.between(0, LAST.x - 6), y: dice.between(0, LAST.y - 3) };
  const at = (x: number, y: number): Point => ({ x: corner.x + x, y: corner.y + y });
  return pathOf(dice, [at(0, 3), at(6, 0)], living([at(5, 0), at(5, 1)]));
}

function walls(kind: 'corridor' | 'closed' | 'spur'): ReturnType<typeof built<Path>>[] {
  return builtForEach(['x', 'y'] as const, (dice, along) => wall(dice, along, kind));
}

export const pathFamilies: readonly Family<Case>[] = [
  {
    id: 'open-field',
    rule: 'path-ends',
    sentence: 'Nobody stands between two ends, from neighbours to opposite corners.',
    cases: builtForEach(['near', 'neighbours', 'far', 'corners'] as const, openField),
    weight: 4,
    reaches: { 'the ends are neighbours': 0.25, 'an end is on the edge': 0.3 },
  },
  {
    id: 'edge-corridors',
    rule: 'path-steps',
    sentence: 'A wall leaves one gap at an edge of the field, or starts from an edge.',
    cases: [...walls('corridor'), ...walls('spur')],
    weight: 5,
    reaches: { 'the route touches an edge between its ends': 0.4, 'the route is a detour': 0.6 },
  },
  {
    id: 'two-armies',
    rule: 'obstacles',
    sentence: 'Both armies stand in their columns, as in the game.',
    cases: built(armies),
    weight: 3,
    reaches: { 'the route crosses the field': 0.7 },
  },
  {
    id: 'dead-in-the-way',
    rule: 'obstacles',
    sentence: 'The way leads over a dead unit, or past a corner.',
    cases: [...builtForEach(['dead', 'corner'] as const, ring), built((dice) => thicket(dice, 2, 0.7, 0.5))],
    weight: 5,
    reaches: { 'only the dead are in the way': 0.3, 'the route squeezes between two units': 0.2 },
  },
  {
    id: 'thickets',
    rule: 'shortest',
    sentence: 'Scattered units, among which the obvious way is not the shortest.',
    cases: [
      built((dice) => thicket(dice, 4, 0.4, 0)),
      built((dice) => thicket(dice, 5, 0.25, 0)),
      built((dice) => ring(dice, 'gap')),
      built(zigzag),
    ],
    weight: 8,
    reaches: { 'the route is a detour': 0.25 },
  },
  {
    id: 'serpentines',
    rule: 'shortest',
    sentence: 'The only way winds from edge to edge.',
    cases: built(serpentine),
    weight: 0.5,
    reaches: { 'the route has over 50 cells': 0.8 },
  },
  {
    id: 'no-route',
    rule: 'no-route',
    sentence: 'The target or the attacker is walled in, or a wall cuts the field in two.',
    cases: [
      built((dice) => ring(dice, 'none')),
      built((dice) => wall(dice, dice.pick(['x', 'y']), 'closed')),
    ],
    weight: 4,
    reaches: { 'there is no route': 1 },
  },
];
