import { digitAt, moved } from '../../../engine/dungeon/map.ts';
import { drawnDirection, lineOfSight, sightDirections } from '../../../engine/dungeon/sight.ts';
import { SIGHT_STEPS, type Sight } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Drawing, Scene, Step, Trail } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { type Path, readLists } from '../common/answer.ts';
import { samePath } from '../common/terrain.ts';
import { obstacleAt } from '../judge/walk.ts';
import { actualTrail, sceneOf } from './scene.ts';

export function drawSight(sight: Sight, choice: Choice, actual: string): Drawing {
  const { map, chuchu, draw } = sight;
  const directions = sightDirections(choice);
  const direction = drawnDirection(sight, choice);
  const line = lineOfSight(sight, direction);
  const scene = (trails: Trail[]): Scene =>
    sceneOf(map, [pieceAt(chuchu, 'unit', 'C', 'yellow', 'Chuchu')], trails);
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
