/** Smaller cases, boldest first. Each step keeps a case inside the text form. */

import {
  type Battle,
  type Case,
  FIRST_COLUMN,
  type Fighter,
  HEIGHT,
  MOST_OF_A_TYPE,
  type Offer,
  type Path,
  type Preset,
  type Targets,
  TYPES,
  WIDTH,
} from '../../engine/heroes/vocabulary.ts';
import { type Point, samePoint } from '../../engine/vocabulary.ts';
import type { ShrinkStep } from '../../harness/model/game.ts';
import { pairs, product, range, sum } from '../shared/lists.ts';
import { stepIn, towards, withoutStretches } from '../shared/shrink.ts';
import { isWithin, keyOf, zoneOf } from './common/cells.ts';

/** Steps that try each unit alone wait until there are no more than this. */
const FEW = 12;
const ARMIES = ['player', 'computer'] as const;
const AXES = ['x', 'y'] as const;

/** Each number replaced by its rank among them, from 1. */
function rankAmong(values: readonly number[]): (value: number) => number {
  return (value) => new Set(values.filter((other) => other <= value)).size;
}

function* lowerPrices(preset: Preset): Generator<Preset> {
  const { budget, offers } = preset;
  const priced = (cost: (offer: Offer) => number): Offer[] =>
    offers.map((offer) => ({ ...offer, cost: cost(offer) }));
  for (const few of [0, 1, 2, MOST_OF_A_TYPE + 1]) yield { ...preset, budget: few, offers: priced(() => 1) };
  for (const divisor of [10, 3, 2]) {
    yield {
      ...preset,
      budget: Math.ceil(budget / divisor),
      offers: priced(({ cost }) => Math.ceil(cost / divisor)),
    };
  }
  for (const lower of towards(0, budget)) yield { ...preset, budget: lower };
  for (const { cost } of offers) if (cost <= budget) yield { ...preset, budget: cost };
  for (const [index, offer] of offers.entries()) {
    for (const cost of towards(1, offer.cost)) {
      const cheaper = offers.with(index, { ...offer, cost });
      yield { ...preset, offers: cheaper, budget: Math.max(0, budget - offer.cost + cost) };
      yield { ...preset, offers: cheaper };
    }
  }
}

function* lowerFigures(preset: Preset): Generator<Preset> {
  const { offers } = preset;
  yield { ...preset, offers: offers.map((offer) => ({ ...offer, health: 1, attack: 1 })) };
  for (const [[index, offer], figure] of product([...offers.entries()], ['health', 'attack'] as const)) {
    for (const value of towards(1, offer[figure]))
      yield { ...preset, offers: offers.with(index, { ...offer, [figure]: value }) };
  }
  yield {
    ...preset,
    offers: offers.map((offer, index) => ({ ...offer, type: TYPES[index] as Offer['type'] })),
  };
}

function* dropUnits(instance: Targets | Path): Generator<Case> {
  for (const units of withoutStretches(instance.units)) yield { ...instance, units };
  if (instance.units.length > FEW) return;
  for (const [index, unit] of instance.units.entries())
    yield { ...instance, units: instance.units.with(index, { ...unit, alive: true }) };
}

function* closeRanks(army: Targets): Generator<Targets> {
  const { units, side } = army;
  const rank = rankAmong(units.map(({ y }) => y));
  const top = Math.min(...units.map(({ y }) => y));
  yield { ...army, units: units.map((unit) => ({ ...unit, y: rank(unit.y) - 1 })) };
  yield { ...army, units: units.map((unit) => ({ ...unit, y: unit.y - top })) };
  yield { ...army, units: units.toSorted((one, other) => one.x - other.x || one.y - other.y) };
  yield {
    ...army,
    side: 'left',
    units: units.map((unit) => ({ ...unit, x: side === 'left' ? unit.x : WIDTH - 1 - unit.x })),
  };
}

function cellsOfPath({ attacker, target, units }: Path): Point[] {
  return [attacker, target, ...units];
}

/** Units that would leave the field or meet another are dropped; the ends have to stay apart and on it. */
function* moved(path: Path, move: (cell: Point) => Point): Generator<Path> {
  const [attacker, target] = [move(path.attacker), move(path.target)];
  if (!isWithin(attacker) || !isWithin(target) || samePoint(attacker, target)) return;
  const taken = new Set([attacker, target].map(keyOf));
  const units = path.units
    .map((unit) => ({ ...move(unit), alive: unit.alive }))
    .filter((unit) => isWithin(unit) && taken.size < taken.add(keyOf(unit)).size);
  yield { ...path, attacker, target, units };
}

/** Pushes an end to the top or left edge, where the edge does the work of a wall, and cuts lines out of the field. */
function* squeeze(path: Path): Generator<Path> {
  const cells = cellsOfPath(path);
  for (const axis of AXES) {
    const nearest = Math.min(path.attacker[axis], path.target[axis]);
    for (const lower of towards(0, nearest))
      yield* moved(path, (cell) => ({ ...cell, [axis]: cell[axis] - nearest + lower }));
  }
  for (const axis of AXES) {
    const last = Math.max(...cells.map((cell) => cell[axis]));
    const rank = rankAmong(cells.map((cell) => cell[axis]));
    yield* moved(path, (cell) => ({ ...cell, [axis]: rank(cell[axis]) - 1 }));
    for (const line of range(0, last - 1)) {
      yield* moved(path, (cell) => ({ ...cell, [axis]: cell[axis] - Number(cell[axis] > line) }));
    }
  }
}

/** A mirror image may bring the case nearer to the corner, and a wall across the field may become a ring there. */
function* rearrange(path: Path): Generator<Path> {
  const ring = [
    { x: 0, y: 1 },
    { x: 1, y: 0 },
    { x: 1, y: 1 },
  ].map((cell) => ({ ...cell, alive: true }));
  const ends = [
    { x: 0, y: 0 },
    { x: 0, y: 2 },
  ] as const;
  for (const [attacker, target] of [ends, [ends[1], ends[0]]])
    yield { ...path, attacker, target, units: ring };
  for (const axis of AXES) {
    const last = Math.max(...cellsOfPath(path).map((cell) => cell[axis]));
    yield* moved(path, (cell) => ({ ...cell, [axis]: last - cell[axis] }));
  }
  for (const [end, axis] of product([path.attacker, path.target], AXES)) {
    for (const at of towards(0, end[axis]))
      yield* moved(path, (cell) => (cell === end ? { ...cell, [axis]: at } : cell));
  }
  yield { ...path, units: path.units.toSorted((one, other) => one.x - other.x || one.y - other.y) };
}

function withFighters(battle: Battle, change: (unit: Fighter) => Partial<Fighter>): Battle {
  const changed = (army: readonly Fighter[]): Fighter[] => army.map((unit) => ({ ...unit, ...change(unit) }));
  return { ...battle, player: changed(battle.player), computer: changed(battle.computer) };
}

function* dropFighters(battle: Battle): Generator<Battle> {
  for (const army of ARMIES)
    for (const units of withoutStretches(battle[army])) yield { ...battle, [army]: units };
  if (battle.player.length + battle.computer.length > FEW) return;
  for (const [one, other] of product([...battle.player.keys()], [...battle.computer.keys()])) {
    yield {
      ...battle,
      player: battle.player.toSpliced(one, 1),
      computer: battle.computer.toSpliced(other, 1),
    };
  }
}

function* weakenFighters(battle: Battle): Generator<Battle> {
  const all = [...battle.player, ...battle.computer];
  const rank = rankAmong(all.map(({ attack }) => attack));
  for (const health of [1, 2]) yield withFighters(battle, () => ({ health, attack: 1 }));
  yield withFighters(battle, ({ attack }) => ({ attack: rank(attack) }));
  yield withFighters(battle, ({ health }) => ({ health: Math.ceil(health / 2) }));
  if (all.length > FEW) return;
  for (const [group, figure] of product([...all.map((unit) => [unit]), ...pairs(all)], [
    'health',
    'attack',
  ] as const)) {
    for (const value of towards(1, Math.min(...group.map((unit) => unit[figure])))) {
      yield withFighters(battle, (unit) => (group.includes(unit) ? { [figure]: value } : {}));
    }
  }
}

/** Types and cells have no part in a scripted battle. */
function* tidyFighters(battle: Battle): Generator<Battle> {
  const [left, right] = [zoneOf('left'), zoneOf('right')];
  yield withFighters(
    battle,
    (unit) => right[battle.player.indexOf(unit)] ?? (left[battle.computer.indexOf(unit)] as Point),
  );
  yield withFighters(battle, () => ({ type: 'Archer' }));
  yield withFighters(battle, () => ({ aim: 'first' }));
  for (const one of [...battle.player, ...battle.computer].slice(0, FEW)) {
    yield withFighters(battle, (unit) => (unit === one ? { aim: 'first' } : {}));
  }
}

export const shrinkSteps: readonly ShrinkStep<Case>[] = [
  stepIn(['preset'], 'lower-prices', lowerPrices),
  stepIn(['preset'], 'lower-figures', lowerFigures),
  stepIn(['targets'], 'drop-targets', dropUnits),
  stepIn(['targets'], 'close-ranks', closeRanks),
  stepIn(['path'], 'drop-bystanders', dropUnits),
  stepIn(['path'], 'squeeze', squeeze),
  stepIn(['path'], 'rearrange', rearrange),
  stepIn(['battle'], 'drop-fighters', dropFighters),
  stepIn(['battle'], 'weaken-fighters', weakenFighters),
  stepIn(['battle'], 'tidy-fighters', tidyFighters),
];

/** Fewer units first, and then smaller numbers. */
export function complexity(instance: Case): number[] {
  if (instance.task === 'preset') {
    const { budget, offers } = instance;
    return [
      0,
      budget,
      sum(offers.map(({ cost }) => cost)),
      sum(offers.map(({ health, attack }) => health + attack)),
    ];
  }
  if (instance.task === 'battle') {
    const all = [...instance.player, ...instance.computer];
    const figures = sum(all.map(({ health, attack }) => health + attack));
    const spread = sum(all.map(({ x, y }) => (x % FIRST_COLUMN.right) * HEIGHT + y));
    return [all.length, all.filter(({ aim }) => aim !== 'first').length, figures, spread];
  }
  const cells = instance.task === 'path' ? cellsOfPath(instance) : instance.units;
  const dead = instance.units.filter(({ alive }) => !alive).length;
  return [instance.units.length, dead, sum(cells.map(({ x, y }) => x + y)), 0];
}
