import type { Reading, Rule, Task } from '../../harness/model/game.ts';
import { rulesFrom } from '../shared/rules.ts';

export const tasks: readonly Task[] = [
  { id: 'replay', sentence: 'Judge a log: print how it ends, or its first illegal line.' },
  { id: 'battle', sentence: 'Play a level to its end from a seed, and print the log.' },
];

const RULES = {
  levels: {
    sentence:
      "The header holds the level's index from 0, and its map, read row by row, fills the lowest free slots of each kind.",
  },
  footprints: {
    sentence:
      'A frog is 2 wide and 1 high, a snake and the scorpion are 2 by 2, and no unit stands in its own way.',
  },
  edges: {
    sentence:
      'An axis that would take the footprint off the field becomes 0; if both would, nothing is logged. The log holds the step as asked for.',
  },
  moving: {
    sentence:
      'A unit that finds nobody at its destination goes there, even diagonally between two others, or by (0, 0).',
  },
  meeting: {
    sentence:
      'b is the first unit found at the destination, column by column from the left and from the top.',
  },
  allies: { sentence: 'When a unit meets an ally, b is that ally and nothing changes.' },
  fights: {
    sentence:
      'Only a meeting of enemies can kill, either or both of them, and nobody moves in it, not even a winner.',
  },
  'the-dead': { sentence: 'A dead unit leaves the field at once, and never acts or blocks again.' },
  numbering: {
    sentence:
      'A number is a position among the 16 slots, with the dead first in order of death, as they stood before the line.',
  },
  ending: {
    sentence:
      'A side with nobody left loses, and evil wins if both are gone; legal lines after the end are still played.',
  },
  'log-format': {
    sentence:
      'The header has two fields and an action seven, each in its range; a delay is any whole number.',
  },
  report: {
    tasks: ['replay'],
    sentence:
      'The answer is the first illegal line, with the header as line 1, or else the result and the living units in slot order.',
  },
  'whole-battle': {
    tasks: ['battle'],
    sentence: 'The output starts with the given log, and goes on until a side has lost.',
  },
  'death-chances': {
    tasks: ['battle'],
    sentence: "A fight makes two independent draws with the table's chances, whoever attacks.",
  },
};

export type RuleId = keyof typeof RULES;

export const rules: readonly Rule[] = rulesFrom(RULES);

/** The game's own program settles every point. */
export const readings: readonly Reading[] = [];
