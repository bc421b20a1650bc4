/** Which cases a program may be given. */

import { widthOf } from '../../engine/dungeon/map.ts';
import type { Case } from '../../engine/dungeon/vocabulary.ts';
import { successive } from '../shared/lists.ts';
import { MAX_SIDE } from './common/levels.ts';
import { distance } from './common/terrain.ts';

export function whyNotAllowed(subject: Case): string | undefined {
  if (subject.task === 'genetic') return undefined;
  if (Math.max(subject.map.length, widthOf(subject.map)) > MAX_SIDE)
    return `the map has more than ${MAX_SIDE} rows or columns`;
  const jumps =
    subject.task === 'breadcrumbs' && successive(subject.trail).some((move) => distance(...move) >= 2);
  return jumps ? 'two entries of the trail in a row are more than one move apart' : undefined;
}
