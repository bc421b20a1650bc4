/** The game's own sizes and ranges, and five levels of our making. */

import type { LevelMap } from '../../../engine/dungeon/vocabulary.ts';
import type { Bounds } from '../../../engine/vocabulary.ts';

function level(rows: string): LevelMap {
  return rows.trim().split(/\s+/);
}

/** A hall with pillars, a crypt of rooms, a spiral, a cave with a sealed vault, and a throne room. */
export const LEVELS: readonly [LevelMap, LevelMap, LevelMap, LevelMap, LevelMap] = [
  level(`
    11111111111111
    12220000003331
    12120010003131
    12220000003331
    10000100100001
    10000000000001
    10010444401001
    10000000000001
    11111111111111`),
  level(`
    111111111111111
    122001000100331
    122000000000331
    100001000100001
    111011101110111
    100001000100001
    100000040000001
    100001444100001
    111111111111111`),
  level(`
    1111111111111111
    1222000000000001
    1111111111111101
    1300000000000101
    1301111111100101
    1301444000000101
    1301111111111101
    1000000000000001
    1111111111111111`),
  level(`
    1110000111110011
    1102200011000001
    1022010000013301
    0000111001033001
    0100011100100011
    0110000000001111
    0011001110001441
    1000011111001441
    1100111111101111`),
  level(`
    11111111111111111
    10000001110000001
    12010000000001031
    12000100000100031
    12010011111001031
    12000000000000031
    10010004440001001
    10000001010000001
    11111111011111111`),
];

/** Patrol speed, chase speed, vision, and a spare. */
export const GAME_RANGES: readonly Bounds[] = [
  { least: 1, most: 3 },
  { least: 1, most: 3 },
  { least: 2, most: 3 },
  { least: 0, most: 2 },
];

/** In the game, and the most that a program is given. */
export const MAX_SIDE = 50;

/** Draws this far apart mean the same direction, among six or among eight. */
export const FULL_TURN = 24;
