import { isFloor, moved } from '../../../engine/dungeon/map.ts';
import { drawnDirection } from '../../../engine/dungeon/sight.ts';
import { SIGHT_STEPS, type Sight } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import type { Path } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';
import { obstacleAt } from './walk.ts';

export function sightBreach(sight: Sight, line: Path, choice: Choice): Breach<RuleId> | undefined {
  const { map, chuchu, draw } = sight;
  const direction = drawnDirection(sight, choice);
  if (!line[0] || !samePosition(line[0], chuchu))
    return breach('sight-direction', `The line must begin with the chuchu's cell, ${placeOf(chuchu)}.`);
  for (const [steps, cell] of line.entries()) {
    if (!samePosition(cell, moved(chuchu, direction, steps)))
      return breach(
        'sight-direction',
        `Draw ${draw} means ${direction.name}, but the line goes to ${placeOf(cell)}.`,
      );
    if (!isFloor(map, cell)) return breach('sight-stop', `The line goes too far: ${obstacleAt(map, cell)}.`);
    if (steps > SIGHT_STEPS)
      return breach('sight-limit', `The line goes on to a fifth step, ${placeOf(cell)}.`);
  }
  const next = moved(chuchu, direction, line.length);
  if (line.length > SIGHT_STEPS || !isFloor(map, next)) return undefined;
  return breach(
    line.length === SIGHT_STEPS ? 'sight-limit' : 'sight-stop',
    `The line to the ${direction.name} stops after ${plural(line.length - 1, 'step')}, although ${placeOf(next)} is floor.`,
  );
}
