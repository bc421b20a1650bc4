import { isFloor, moved } from '../../../engine/dungeon/map.ts';
import { drawnDirection } from '../../../engine/dungeon/sight.ts';
import { DIRECTIONS, type Direction, SIGHT_STEPS, type Sight } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import type { Path } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';
import { obstacleAt } from './walk.ts';

/** Where a straight line ends, given its direction. */
function endBreaches({ map, chuchu }: Sight, line: Path, direction: Direction): Breach<RuleId>[] {
  const beyond = line.find((cell) => !isFloor(map, cell));
  const fifth = line[SIGHT_STEPS + 1];
  const found: Breach<RuleId>[] = [];
  if (beyond)
    found.push(
      breach(
        'sight-stop',
        'The line goes into a wall or off the map.',
        `The line goes too far: ${obstacleAt(map, beyond)}.`,
      ),
    );
  if (fifth)
    found.push(
      breach(
        'sight-limit',
        'The line takes more than 4 steps.',
        `The line goes on to a fifth step, ${placeOf(fifth)}.`,
      ),
    );
  const next = moved(chuchu, direction, line.length);
  if (beyond || line.length > SIGHT_STEPS || !isFloor(map, next)) return found;
  const reason = `The line to the ${direction.name} stops after ${plural(line.length - 1, 'step')}, although ${placeOf(next)} is floor.`;
  if (line.length === SIGHT_STEPS)
    return [
      weakBeside(
        breach<RuleId>('sight-limit', 'The line stops a step short of its limit.', reason),
        'sight-stop',
      ),
    ];
  // A line of one cell does not say where it looked.
  if (line.length === 1)
    return [
      weakBeside(
        breach<RuleId>('sight-stop', 'The line does not leave the chuchu.', reason),
        'sight-direction',
        'sight-limit',
      ),
    ];
  return [breach('sight-stop', 'The line stops before floor.', reason)];
}

export function reviewSight(sight: Sight, given: Path, choice: Choice): Review<RuleId> {
  const { map, chuchu, draw } = sight;
  const due = drawnDirection(sight, choice);
  const begins = given[0] !== undefined && samePosition(given[0], chuchu);
  const line = begins ? given : [chuchu, ...given];
  const strayFrom = (way: Direction): Path[number] | undefined =>
    line.find((cell, steps) => !samePosition(cell, moved(chuchu, way, steps)));
  const stray = strayFrom(due);
  const taken = stray ? DIRECTIONS.find((way) => !strayFrom(way)) : due;
  const breaches: Breach<RuleId>[] = [];
  if (!begins) {
    const reason = `The line must begin with the chuchu's cell, ${placeOf(chuchu)}.`;
    breaches.push(breach('sight-direction', 'The line does not begin on the chuchu.', reason));
  }
  if (stray) {
    const reason = `Draw ${draw} means ${due.name}, but the line goes to ${placeOf(stray)}.`;
    breaches.push(breach('sight-direction', 'The line goes in the wrong direction.', reason));
  }
  if (!taken) return { breaches };
  const ends = endBreaches(sight, line, taken);
  const isStopped = !isFloor(map, moved(chuchu, taken, line.length));
  const kept = (): RuleId[] =>
    rulesWhere<RuleId>({
      'sight-direction': line.length > 1,
      'sight-stop': line.length > 1 && line.length <= SIGHT_STEPS && isStopped,
      'sight-limit': line.length === SIGHT_STEPS + 1 && !isStopped,
    });
  return { breaches: [...breaches, ...ends], kept };
}
