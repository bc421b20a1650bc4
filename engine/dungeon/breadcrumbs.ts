import { samePosition } from '../vocabulary.ts';
import type { Chase } from './vocabulary.ts';

/** The chase one turn later, if the player has stood still. */
export function follow(chase: Chase): Chase {
  const { spectre, trail } = chase;
  const index = trail.findLastIndex((entry) => samePosition(entry, spectre));
  if (index < Math.max(chase.index, 0)) return chase;
  return { ...chase, index, spectre: trail[index + 1] ?? spectre };
}
