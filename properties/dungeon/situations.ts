/** Names for what happens in a case, under the engine's readings. */

import { pursue } from '../../engine/dungeon/astar.ts';
import { wayBack } from '../../engine/dungeon/backtrack.ts';
import { follow } from '../../engine/dungeon/breadcrumbs.ts';
import { breed, leastFit } from '../../engine/dungeon/genetic.ts';
import { digitAt, isFloor, moved, widthOf } from '../../engine/dungeon/map.ts';
import { drawnDirection, lineOfSight } from '../../engine/dungeon/sight.ts';
import {
  type Breeding,
  type Case,
  type Chase,
  FLOOR,
  type Genes,
  type LevelMap,
  type Pursuit,
  type Return,
  SIGHT_STEPS,
  type Sight,
  WALL,
} from '../../engine/dungeon/vocabulary.ts';
import { samePosition } from '../../engine/vocabulary.ts';
import { firstRepeat, successive } from '../shared/lists.ts';
import { holds } from '../shared/places.ts';
import { type Facts, holding } from '../shared/situations.ts';
import type { Path } from './common/answer.ts';
import { MAX_SIDE } from './common/levels.ts';
import { cornersOf, costOf, keyOf, ROUNDING } from './common/terrain.ts';
import { describedIsDearer } from './judge/astar.ts';
import { isOnTrail } from './judge/breadcrumbs.ts';
import { TRIES_TO_VARY } from './judge/chance.ts';
import { newGenes, parentsWithout } from './judge/genetic.ts';
import { octile } from './judge/replay.ts';

function squeezes(map: LevelMap, path: Path): boolean {
  return successive(path).some((move) => cornersOf(map, ...move) === 2);
}

function sightFacts(sight: Sight): Facts {
  const { map, chuchu } = sight;
  const direction = drawnDirection(sight, {});
  const line = lineOfSight(sight, direction);
  const next = moved(chuchu, direction, line.length);
  const isFull = line.length > SIGHT_STEPS;
  return {
    [`looks ${direction.name}`]: true,
    'sees only its own cell': line.length === 1,
    'stops at a wall': !isFull && digitAt(map, next) === WALL,
    'stops at the edge': !isFull && digitAt(map, next) === undefined,
    'stops at the limit': isFull && isFloor(map, next),
    'is blocked right after the limit': isFull && !isFloor(map, next),
    'sees across a route': line.slice(1).some((cell) => digitAt(map, cell) !== FLOOR),
    'sees between two walls': squeezes(map, line),
  };
}

function breedingFacts(breeding: Breeding): Facts {
  const { population, mutation, tries } = breeding;
  const weakest = leastFit(population);
  const removed = weakest[0] as number;
  const parents = parentsWithout(population, removed);
  const children = breed(breeding, {}).map((birth) => birth.population[removed] as Genes);
  return {
    [weakest.length > 1 ? `${weakest.length} are least fit` : `spectre ${removed + 1} alone is least fit`]:
      true,
    'the parents differ in every gene': parents[0].every((value, gene) => value !== parents[1][gene]),
    'many tries': tries >= TRIES_TO_VARY,
    'mutation is certain': mutation === 100,
    'mutation is rare': mutation > 0 && mutation <= 10,
    'a mutation shows': children.some((child) => newGenes(child, parents).length > 0),
  };
}

function returnFacts({ map, spectres }: Return): Facts {
  const ways = spectres.map((spectre) => wayBack(map, spectre, {}));
  const paths = ways.map(({ path }) => path);
  return {
    'no way back': paths.some((path) => path.length === 0),
    'is on its route already': paths.some((path) => path.length === 1),
    'its route is missing': spectres.some(({ route }) => !map.join('').includes(String(route))),
    'backs out of a dead end': ways.some(
      ({ path, closed }) => path.length > 0 && closed.length > path.length,
    ),
    'crosses another route': paths.some((path) => path.slice(1, -1).some((at) => digitAt(map, at) !== FLOOR)),
    'returns between two walls': paths.some((path) => squeezes(map, path)),
    'two ways share a cell': firstRepeat(paths.flat(), keyOf) !== undefined,
  };
}

function pursuitFacts(pursuit: Pursuit): Facts {
  const { map, spectre, player } = pursuit;
  const { path, closed } = pursue(pursuit, {});
  const unhindered = octile(Math.abs(spectre.row - player.row), Math.abs(spectre.column - player.column));
  return {
    'no way to the player': path.length === 0,
    'stands on the player': path.length === 1,
    'is beside the player': path.length === 2,
    'pursues between two walls': squeezes(map, path),
    'walls force a detour': costOf(path) > unhindered + ROUNDING,
    'the described A* is dearer': describedIsDearer(pursuit),
    'closes cells off the path': path.length > 0 && closed.length > path.length,
  };
}

function chaseFacts(chase: Chase): Facts {
  const { trail, spectre } = chase;
  const after = follow(chase);
  const isOn = isOnTrail(chase);
  return {
    'begins a chase': chase.index < 0,
    'skips a loop': holds(trail.slice(chase.index + 1, Math.max(after.index, 0)), spectre),
    'is off the trail': !holds(trail, spectre),
    'is only on entries that it has passed': !isOn && holds(trail, spectre),
    'is at the end of the trail': isOn && after.index === trail.length - 1,
    'moves on': !samePosition(after.spectre, spectre),
  };
}

function factsOf(instance: Case): Facts {
  switch (instance.task) {
    case 'sight':
      return sightFacts(instance);
    case 'genetic':
      return breedingFacts(instance);
    case 'backtrack':
      return returnFacts(instance);
    case 'astar':
      return pursuitFacts(instance);
    case 'breadcrumbs':
      return chaseFacts(instance);
  }
}

export function situations(instance: Case): string[] {
  const isFull =
    instance.task !== 'genetic' && Math.min(instance.map.length, widthOf(instance.map)) >= MAX_SIDE;
  return holding({ [instance.task]: true, 'a map of the full size': isFull, ...factsOf(instance) });
}
