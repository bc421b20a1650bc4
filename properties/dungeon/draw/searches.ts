/** Drawings of the way back and of the pursuit. */

import { pursue } from '../../../engine/dungeon/astar.ts';
import { wayBack } from '../../../engine/dungeon/backtrack.ts';
import type { Way } from '../../../engine/dungeon/map.ts';
import { digitAt } from '../../../engine/dungeon/map.ts';
import {
  FLOOR,
  type LevelMap,
  type Patroller,
  type Pursuit,
  type Return,
} from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Drawing, Piece, Step, Trail } from '../../../harness/draw/scene.ts';
import type { Choice } from '../../../harness/game.ts';
import { plural } from '../../../harness/text.ts';
import { type Path, readLists } from '../answer.ts';
import { samePath } from '../judge/replay.ts';
import { costOf, distance, keyOf, terrainOf } from '../terrain.ts';
import { actualTrail, sceneOf, shades, spread, tintOfRoute, unit } from './scene.ts';

/** A longer search is shown at even intervals. */
const MOST_STEPS = 12;

function expected(path: Path, title: string): Trail {
  return { cells: path, role: 'expected', title };
}

/** Patrol routes keep their own shade. */
function marks(map: LevelMap, cells: Path, label: string, title: string): Piece[] {
  const bare = cells.filter((cell) => digitAt(map, cell) === FLOOR);
  return shades(bare, label, label === 'o' ? 'food' : 'neutral', title);
}

function patroller(spectre: Patroller): Piece {
  return unit(spectre, `S${spectre.route}`, tintOfRoute(spectre.route), `Spectre of route ${spectre.route}`);
}

function returnSteps(map: LevelMap, spectre: Patroller, { path, closed }: Way, number: number): Step[] {
  const route = `route ${spectre.route}`;
  const onPath = new Set(path.map(keyOf));
  const searching = spread(closed.length - 1, MOST_STEPS / 2).map((count): Step => {
    const visited = closed.slice(0, count);
    const cell = visited.at(-1) as Position;
    const sofar = visited.filter((each) => onPath.has(keyOf(each)));
    return {
      scene: sceneOf(
        map,
        [...marks(map, visited, 'x', 'Visited'), patroller(spectre)],
        [expected(sofar, '')],
      ),
      title: `Spectre ${number} visits ${placeOf(cell)}`,
      reasons: [
        `That is not on ${route}, so the search goes on, with ${plural(count, 'cell')} visited.`,
        ...(onPath.has(keyOf(cell)) ? [] : ['This branch is a dead end, and will be dropped from the path.']),
      ],
    };
  });
  const end = path.at(-1);
  const outcome: Step = {
    scene: sceneOf(map, [patroller(spectre)], [expected(path, '')]),
    title: end ? `Spectre ${number} is on ${route} at ${placeOf(end)}` : `Spectre ${number} has no way back`,
    reasons: [
      end
        ? `The path has ${plural(path.length - 1, 'move')}. Any other way to ${route} is right too.`
        : `It can reach ${plural(closed.length, 'cell')}, and none is on ${route}.`,
      'The marks of this search are cleared.',
    ],
  };
  return [...searching, outcome];
}

export function drawReturn({ map, spectres }: Return, choice: Choice, actual: string): Drawing {
  const claim = readLists(actual, spectres.length);
  const ways = spectres.map((spectre) => wayBack(map, spectre, choice));
  const trails = ways.flatMap(({ path }, index) => {
    const given = typeof claim === 'string' ? path : (claim[index] as Path);
    const title = `spectre ${index + 1}`;
    return [expected(path, title), ...(samePath(given, path) ? [] : [actualTrail(map, given, title)])];
  });
  return {
    overview: sceneOf(map, spectres.map(patroller), trails),
    steps: spectres.flatMap((spectre, index) => returnSteps(map, spectre, ways[index] as Way, index + 1)),
  };
}

export function drawPursuit(pursuit: Pursuit, choice: Choice, actual: string): Drawing {
  const { map, spectre, player } = pursuit;
  const { path, closed } = pursue(pursuit, choice);
  const terrain = terrainOf(map, choice);
  const units = [unit(player, 'P', 'yellow', 'Player'), unit(spectre, 'S', 'red', 'Spectre')];
  const priced = (cells: Path): string => `cost ${costOf(cells).toFixed(2)}`;
  const searching = spread(closed.length, MOST_STEPS).map((count): Step => {
    const done = closed.slice(0, count);
    const cell = done.at(-1) as Position;
    const open = new Map(done.flatMap(terrain).map((each) => [keyOf(each), each]));
    for (const each of done) open.delete(keyOf(each));
    const lists = [...marks(map, done, 'x', 'Closed'), ...marks(map, [...open.values()], 'o', 'Open')];
    return {
      scene: sceneOf(
        map,
        [...lists, ...units],
        [{ cells: [cell, player], role: 'hint', title: 'distance left' }],
      ),
      title: `Close ${placeOf(cell)}`,
      reasons: [
        `No open cell has a lower estimate. It is ${distance(cell, player).toFixed(2)} from the player in a straight line.`,
        `Its neighbours are opened. Closed: ${count}. Open: ${open.size}.`,
      ],
    };
  });
  const found = expected(path, priced(path));
  const outcome: Step = {
    scene: sceneOf(map, units, [found]),
    title: path.length > 0 ? `A path of ${plural(path.length - 1, 'move')}, ${priced(path)}` : 'No path',
    reasons: [
      path.length > 0
        ? 'The last cell closed is at most one move from the player, so the search stops.'
        : 'The open list is empty, and the player was not reached.',
    ],
  };
  const claim = readLists(actual, 2);
  const given = typeof claim === 'string' ? path : (claim[0] as Path);
  const others = samePath(given, path) ? [] : [actualTrail(map, given, priced(given))];
  return { overview: sceneOf(map, units, [found, ...others]), steps: [...searching, outcome] };
}
