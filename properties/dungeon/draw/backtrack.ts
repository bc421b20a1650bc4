import { wayBack } from '../../../engine/dungeon/backtrack.ts';
import type { Way } from '../../../engine/dungeon/map.ts';
import type { LevelMap, Patroller, Return } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Drawing, Piece, Step } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { type Path, readLists } from '../common/answer.ts';
import { keyOf, samePath } from '../common/terrain.ts';
import {
  actualTrail,
  expectedTrail,
  MOST_STEPS,
  marks,
  SKIPS,
  sceneOf,
  spread,
  tintOfRoute,
} from './scene.ts';

function patroller(spectre: Patroller): Piece {
  return pieceAt(
    spectre,
    'unit',
    `S${spectre.route}`,
    tintOfRoute(spectre.route),
    `Spectre of route ${spectre.route}`,
  );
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
        [expectedTrail(sofar, '')],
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
    scene: sceneOf(map, [patroller(spectre)], [expectedTrail(path, '')]),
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
    return [expectedTrail(path, title), ...(samePath(given, path) ? [] : [actualTrail(map, given, title)])];
  });
  return {
    overview: sceneOf(map, spectres.map(patroller), trails),
    steps: spectres.flatMap((spectre, index) => returnSteps(map, spectre, ways[index] as Way, index + 1)),
    ...(ways.some(({ closed }) => closed.length - 1 > MOST_STEPS / 2) && { note: SKIPS }),
  };
}
