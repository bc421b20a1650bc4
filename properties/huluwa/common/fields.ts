/** The numbers of a log with their bounds, and the ways in which a line can be illegal. */

import type { Offence } from '../../../engine/huluwa/replay.ts';
import { LEVELS, NOBODY, SLOTS } from '../../../engine/huluwa/vocabulary.ts';
import { type Bounds, MAX_INT } from '../../../engine/vocabulary.ts';

export const LEVEL: Bounds = { least: 0, most: LEVELS.length - 1 };
export const DELAYS: Bounds = { least: -MAX_INT, most: MAX_INT };

interface Field {
  readonly key: 'actor' | 'other' | 'dx' | 'dy';
  readonly name: string;
  readonly bounds: Bounds;
}

export const FIELDS: readonly Field[] = [
  { key: 'actor', name: 'a', bounds: { least: 0, most: SLOTS.length - 1 } },
  { key: 'other', name: 'b', bounds: { least: NOBODY, most: SLOTS.length - 1 } },
  { key: 'dx', name: 'dx', bounds: { least: -1, most: 1 } },
  { key: 'dy', name: 'dy', bounds: { least: -1, most: 1 } },
];

export const OFFENCES: Readonly<Record<Offence, string>> = {
  malformed: 'a malformed line',
  'dead-actor': 'a dead actor',
  'unused-slot': 'an unused slot',
  corner: 'a step over both edges',
  'wrong-other': 'a wrong b',
  'peaceful-death': 'a death without a fight',
};
