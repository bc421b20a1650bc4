/** Drawings of a line of sight and of a trail. */
import { follow } from '../../../engine/dungeon/breadcrumbs.ts';
import { digitAt, moved } from '../../../engine/dungeon/map.ts';
import { drawnDirection, lineOfSight, sightDirections } from '../../../engine/dungeon/sight.ts';
import { type Chase, SIGHT_STEPS, type Sight } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import type { Drawing, Piece, Scene, Step, Trail } from '../../../harness/draw/scene.ts';
import type { Choice } from '../../../harness/game.ts';
import { type Path, readLists, readTurn } from '../answer.ts';
import { obstacleAt } from '../judge/blame.ts';
import { whyThisTurn } from '../judge/breadcrumbs.ts';
import { samePath } from '../judge/replay.ts';
import { keyOf } from '../terrain.ts';
import { actualTrail, sceneOf, unit } from './scene.ts';

const MOST_TURNS = 12;

export function drawSight(sight: Sight, choice: Choice, actual: string): Drawing {
  const { map, chuchu, draw } = sight;
  const directions = sightDirections(choice);
  const direction = drawnDirection(sight, choice);
  const line = lineOfSight(sight, direction);
  const scene = (trails: Trail[]): Scene => sceneOf(map, [unit(chuchu, 'C', 'yellow', 'Chuchu')], trails);
  const seen = (cells: Path): Trail => ({ cells, role: 'expected', title: `sight to the ${direction.name}` });
  const claim = readLists(actual, 1);
  const wrong = typeof claim === 'string' ? [] : claim.filter((each) => !samePath(each, line));
  const stop =
    line.length > SIGHT_STEPS
      ? `It has taken its ${SIGHT_STEPS} steps.`
      : `It stops, because ${obstacleAt(map, moved(chuchu, direction, line.length))}.`;
  const steps = line.map((cell, taken): Step => {
    const ending = taken === line.length - 1 ? [stop] : [];
    if (taken > 0) {
      return {
        scene: scene([seen(line.slice(0, taken + 1))]),
        title: `Step ${taken}: ${placeOf(cell)}`,
        reasons: [`The cell holds ${digitAt(map, cell)}, so the line goes through.`, ...ending],
      };
    }
    const names = directions.map(({ name }) => name).join(', ');
    return {
      scene: scene(directions.map((way) => ({ cells: lineOfSight(sight, way), role: 'hint', title: '' }))),
      title: `The chuchu looks ${direction.name} from ${placeOf(cell)}`,
      reasons: [
        `${draw} mod ${directions.length} is ${draw % directions.length}, counted from 0 in ${names}.`,
        ...ending,
      ],
    };
  });
  return { overview: scene([seen(line), ...wrong.map((each) => actualTrail(map, each, ''))]), steps };
}

function chaseScene({ map, spectre, trail }: Chase, next: Position, others: readonly Trail[] = []): Scene {
  const latest = new Map(trail.map((cell, entry) => [keyOf(cell), { ...cell, entry }]));
  const player = trail.at(-1) as Position;
  const crumbs = [...latest.values()]
    .filter((cell) => !samePosition(cell, spectre) && !samePosition(cell, player))
    .map(({ row, column, entry }): Piece => {
      return { row, column, shape: 'item', label: String(entry), tint: 'food', title: `Entry ${entry}` };
    });
  return sceneOf(
    map,
    [...crumbs, unit(player, 'P', 'yellow', 'Player'), unit(spectre, 'S', 'red', 'Spectre')],
    [
      { cells: trail, role: 'hint', title: "the player's trail" },
      { cells: samePosition(spectre, next) ? [] : [spectre, next], role: 'expected', title: '' },
      ...others,
    ],
  );
}

export function drawChase(chase: Chase, actual: string): Drawing {
  const { spectre: next } = follow(chase);
  const claim = readTurn(actual);
  const strays =
    typeof claim !== 'string' && ![next, chase.spectre].some((at) => samePosition(at, claim.spectre));
  const steps: Step[] = [];
  for (let now = chase, rests = false; !rests && steps.length < MOST_TURNS; now = follow(now)) {
    const { index, spectre } = follow(now);
    rests = samePosition(spectre, now.spectre);
    const turn = steps.length === 0 ? 'This turn' : `Turn ${steps.length + 1}, if the player stands still`;
    steps.push({
      scene: chaseScene(now, spectre),
      title: `${turn}: index ${index}, spectre at ${placeOf(spectre)}`,
      reasons: whyThisTurn(now),
    });
  }
  const others = strays ? [actualTrail(chase.map, [chase.spectre, claim.spectre], '')] : [];
  return { overview: chaseScene(chase, next, others), steps };
}
