import { pursue } from '../../../engine/dungeon/astar.ts';
import type { Pursuit } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Drawing, Step } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { type Path, readLists } from '../common/answer.ts';
import { costOf, distance, keyOf, samePath, terrainOf } from '../common/terrain.ts';
import { actualTrail, expectedTrail, MOST_STEPS, marks, SKIPS, sceneOf, spread } from './scene.ts';

export function drawPursuit(pursuit: Pursuit, choice: Choice, actual: string): Drawing {
  const { map, spectre, player } = pursuit;
  const { path, closed } = pursue(pursuit, choice);
  const terrain = terrainOf(map, choice);
  const units = [
    pieceAt(player, 'unit', 'P', 'yellow', 'Player'),
    pieceAt(spectre, 'unit', 'S', 'red', 'Spectre'),
  ];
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
  const found = expectedTrail(path, priced(path));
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
  return {
    overview: sceneOf(map, units, [found, ...others]),
    steps: [...searching, outcome],
    ...(searching.length < closed.length && { note: SKIPS }),
  };
}
