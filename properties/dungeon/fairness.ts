/** Which cases a program may be given. */

import { widthOf } from '../../engine/dungeon/map.ts';
import type { Case } from '../../engine/dungeon/vocabulary.ts';
import { successive } from '../shared/lists.ts';
import { MAX_SIDE } from './common/levels.ts';
import { distance } from './common/terrain.ts';

export function whyNotAllowed(instance: Case): string | undefined {
  if (instance.task === 'genetic') return undefined;
  if (Math.max(instance.map.length, widthOf(instance.map)) > MAX_SIDE)
    return `the map has more than ${MAX_SIDE} rows or columns`;
  const jumps =
    instance.task === 'breadcrumbs' && successive(instance.trail).some((move) => distance(...move) >= 2);
  return jumps ? 'two entries of the trail in a row are more than one move apart' : undefined;
}

/** The assignment sets no limit, so a program may have chosen its own. */
const MAX_TRAIL = 300;

export function admits(instance: Case): boolean {
  if (instance.task === 'breadcrumbs') return instance.trail.length <= MAX_TRAIL;
  if (instance.task !== 'backtrack') return true;
  // In the game, each spectre has a route of its own.
  return new Set(instance.spectres.map(({ route }) => route)).size === instance.spectres.length;
}
