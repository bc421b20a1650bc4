import type { Position, Readings } from '../vocabulary.ts';
import { isFloor, moved } from './map.ts';
import { DIRECTIONS, type Direction, SIGHT_STEPS, type Sight } from './vocabulary.ts';

/** A set of six is named by the two that it lacks, as in `without-s-n`. */
export function sightDirections(readings: Readings): Direction[] {
  const words = readings['sight-directions']?.toUpperCase().split('-');
  return DIRECTIONS.filter(({ name }) => !words?.includes(name));
}

export function drawnDirection({ draw }: Sight, readings: Readings): Direction {
  const directions = sightDirections(readings);
  return directions[draw % directions.length] as Direction;
}

export function lineOfSight({ map, chuchu }: Sight, direction: Direction): Position[] {
  const line = [chuchu];
  while (line.length <= SIGHT_STEPS) {
    const next = moved(chuchu, direction, line.length);
    if (!isFloor(map, next)) break;
    line.push(next);
  }
  return line;
}
