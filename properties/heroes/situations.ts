/** Names for what happens in a case, under the engine's readings. */

import { bothArmiesLive, isAlive, isHit, muster, type Soldier } from '../../engine/heroes/attack.ts';
import { fight } from '../../engine/heroes/battle.ts';
import { route, terrainOf } from '../../engine/heroes/path.ts';
import { greedyArmy, optimalArmy, total } from '../../engine/heroes/preset.ts';
import { openUnits, shields } from '../../engine/heroes/targets.ts';
import {
  type Battle,
  type Case,
  COLUMNS,
  HEIGHT,
  MOST_OF_A_TYPE,
  type Path,
  type Preset,
  type Targets,
} from '../../engine/heroes/vocabulary.ts';
import { type Point, samePoint } from '../../engine/vocabulary.ts';
import { pairs, successive, sum } from '../shared/lists.ts';
import { type Facts, holding } from '../shared/situations.ts';
import { distance, isDiagonal, isOnEdge } from './common/cells.ts';
import { isPlainlyBetter } from './judge/preset.ts';

const LARGE_ARMY = 30;

function presetFacts(preset: Preset): Facts {
  const army = greedyArmy(preset);
  const left = preset.budget - total(army, 'cost');
  const size = sum(army.map(({ count }) => count));
  const short = army.filter(({ count }) => count < MOST_OF_A_TYPE);
  return {
    'buys nothing': size === 0,
    'buys 11 of a type': short.length < army.length,
    'buys a full army': short.length === 0,
    'fills a column': size > HEIGHT,
    'spends the last point': size > 0 && left === 0,
    'is one point short of a unit': short.some(({ offer }) => offer.cost === left + 1),
    'passes over a type that is too dear': pairs(army).some(
      ([first, later]) => short.includes(first) && later.count > 0,
    ),
    'leaves a plainly worse type': pairs(army).some(
      ([first, later]) => short.includes(later) && isPlainlyBetter(first.offer, later.offer),
    ),
    'falls short of the optimum': total(army, 'attack') < total(optimalArmy(preset), 'attack'),
  };
}

function targetsFacts(army: Targets): Facts {
  const { side, units } = army;
  const open = openUnits(army, {});
  const living = units.filter(({ alive }) => alive);
  return {
    [`the ${side} army is attacked`]: true,
    'a unit is covered': open.length < living.length,
    'a gap lies before a unit': open.length > openUnits(army, { cover: 'front' }).length,
    'a dead unit stands before a living one': open.some((unit) =>
      units.some((other) => shields(other, unit, side, {})),
    ),
    'a list is not sorted': pairs(units).some(([first, later]) => first.x === later.x && first.y > later.y),
    'a column is empty': new Set(units.map(({ x }) => x)).size < COLUMNS,
    'all are dead': units.length > 0 && living.length === 0,
    'an army of 30 or more': units.length >= LARGE_ARMY,
  };
}

function pathFacts(path: Path): Facts {
  const { attacker, target, units } = path;
  const cells = route(path, terrainOf({}));
  const raised = route({ ...path, units: units.map((unit) => ({ ...unit, alive: true })) }, terrainOf({}));
  const isHeld = (cell: Point): boolean => units.some((unit) => unit.alive && samePoint(unit, cell));
  return {
    'there is no route': cells.length === 0,
    'the ends are neighbours': cells.length === 2,
    'an end is on the edge': [attacker, target].some(isOnEdge),
    'the route is a detour': cells.length > distance(attacker, target) + 1,
    'the route crosses the field': cells.length > 0 && Math.abs(attacker.x - target.x) > HEIGHT,
    'the route has over 50 cells': cells.length > 50,
    'the route touches an edge between its ends': cells.slice(1, -1).some(isOnEdge),
    'the route squeezes between two units': successive(cells).some(
      ([from, to]) =>
        isDiagonal(from, to) && isHeld({ x: from.x, y: to.y }) && isHeld({ x: to.x, y: from.y }),
    ),
    'only the dead are in the way': raised.length !== cells.length,
  };
}

function battleFacts(battle: Battle): Facts {
  const soldiers = muster(battle);
  const facts: Facts = {};
  const lastMoved = new Map<Soldier, number>();
  const [hitRounds, deathRounds] = [new Set<number>(), new Set<number>()];
  let last = { round: 0, side: '' };
  for (const { round, attacker, target } of fight(soldiers, {})) {
    lastMoved.set(attacker, round);
    facts['an army waits'] ||= last.round === round && last.side === attacker.side;
    last = { round, side: attacker.side };
    facts['an attack returns null'] ||= target === undefined;
    facts['an attack returns the attacker'] ||= target === attacker;
    if (!isHit(attacker, target)) continue;
    hitRounds.add(round);
    if (isAlive(target)) continue;
    deathRounds.add(round);
    facts['a unit dies at exactly 0'] ||= target.health === 0;
    facts['a unit dies before its move'] ||= lastMoved.get(target) !== round;
  }
  const sizes = [battle.player.length, battle.computer.length];
  const allies = [...pairs(battle.player), ...pairs(battle.computer)];
  return {
    ...facts,
    stalemate: bothArmiesLive(soldiers),
    'several rounds': last.round > 1,
    'over 100 rounds': last.round > 100,
    'a round has hits and no death': hitRounds.size > deathRounds.size,
    'an army is empty': sizes.includes(0),
    'an army of 30 or more': Math.max(...sizes) >= LARGE_ARMY,
    'equal attacks in an army': allies.some(([first, later]) => first.attack === later.attack),
    'an army is not listed by attack': allies.some(([first, later]) => first.attack < later.attack),
  };
}

function factsOf(instance: Case): Facts {
  if (instance.task === 'preset') return presetFacts(instance);
  if (instance.task === 'targets') return targetsFacts(instance);
  return instance.task === 'path' ? pathFacts(instance) : battleFacts(instance);
}

export function situations(instance: Case): string[] {
  return holding(factsOf(instance));
}
