import type { Case, Chase, LevelMap } from '../../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice } from '../../shared/dice.ts';
import { randomMap, somewhere, stroll } from './sketch.ts';

/** The spectre is on the entry after the one that it has reached, as it is in the course of a chase. */
export function anyChase(dice: Dice, map: LevelMap): Chase {
  const trail = stroll(dice, map, dice.between(1, 12));
  const entry = dice.between(0, trail.length - 1);
  return { task: 'breadcrumbs', map, spectre: trail[entry] as Position, index: entry - 1, trail };
}

const loops: Family<Case> = {
  id: 'loops',
  rule: 'trail-index',
  sentence: 'The player goes round in a small room, and the spectre has reached any entry.',
  cases: built((dice) => {
    const chase = anyChase(dice, randomMap(dice, { side: [2, 4], walls: 0.15, routes: 0.1 }));
    return dice.chance(0.5) ? chase : { ...chase, index: dice.between(-1, chase.trail.length - 1) };
  }),
  reaches: { 'skips a loop': 0.3, 'is only on entries that it has passed': 0.07, 'begins a chase': 0.2 },
};

const trailEnds: Family<Case> = {
  id: 'trail-ends',
  rule: 'trail-move',
  sentence:
    'The spectre is at the start of the trail, at its end, on the way, on the entry at its index, or beside it.',
  cases: builtForEach(['start', 'end', 'way', 'rested', 'anywhere'], (dice, where) => {
    const chase = anyChase(dice, randomMap(dice, { side: [2, 8], walls: 0.15, routes: 0.1 }));
    const { map, trail } = chase;
    if (where === 'start') return { ...chase, spectre: trail[0] as Position, index: -1 };
    if (where === 'rested') return { ...chase, index: chase.index + 1 };
    if (where === 'end')
      return { ...chase, spectre: trail.at(-1) as Position, index: trail.length - dice.between(1, 2) };
    return where === 'way' ? chase : { ...chase, spectre: somewhere(dice, map) };
  }),
  reaches: { 'is at the end of the trail': 0.3, 'is off the trail': 0.15, 'moves on': 0.3 },
};

export const breadcrumbsFamilies: readonly Family<Case>[] = [loops, trailEnds];
