import type { Reading, Rule, Task } from '../../harness/model/game.ts';
import { rulesFrom } from '../shared/rules.ts';

export const tasks: readonly Task[] = [
  { id: 'play', sentence: 'Check a board, then move each insect once.' },
];

const RULES = {
  moves: {
    sentence:
      'An ant has all eight directions, a butterfly the four straight ones and a spider the four diagonals; each goes cell by cell until it leaves the board or dies.',
  },
  'grasshopper-jump': {
    sentence:
      'A grasshopper jumps straight, two cells at a time, and whatever lies on the cells between has no effect on it.',
  },
  'most-food': {
    sentence:
      'An insect goes where the food on the cells that it would land on adds up to most, whatever insects stand in the way.',
  },
  'direction-priority': {
    sentence:
      'Among equally good directions, even empty ones, the first of North, East, South, West, North-East, South-East, South-West and North-West wins.',
  },
  eating: {
    sentence:
      'An insect eats all the food that it lands on, and exactly that food is gone for those who move later.',
  },
  kill: {
    sentence:
      'An insect that lands on one of another colour dies there and keeps what it ate; the other is unharmed.',
  },
  'same-colour': { sentence: 'Insects of one colour pass each other, and nothing happens to either.' },
  'turn-order': {
    sentence: 'Insects move one by one in the order of the input, and each is off the board after its move.',
  },
  limits: {
    sentence:
      'The side is 4 to 1000, with 1 to 16 insects and 1 to 200 food points; each limit has its own message.',
  },
  'entity-checks': {
    sentence:
      'An unknown colour or type, a position off the board, a repeated colour and type, and a shared cell each have their own message.',
  },
  'validation-order': {
    sentence: 'For a faulty file, the whole output is the message of its first faulty line.',
  },
  'output-format': {
    sentence:
      'For a valid file, the output is one line for each insect, in input order: Color Type Direction Eaten.',
  },
};

export type RuleId = keyof typeof RULES;

export const rules: readonly Rule[] = rulesFrom(RULES);

export const readings: readonly Reading[] = [
  {
    id: 'line-errors',
    question: 'Which error is reported when one line has several?',
    values: [
      { id: 'listed', sentence: 'Colour, type, position, duplicate, shared cell.' },
      { id: 'position-first', sentence: 'Colour, position, type, duplicate, shared cell.' },
      { id: 'cell-first', sentence: 'Colour, type, position, shared cell, duplicate.' },
      { id: 'position-and-cell-first', sentence: 'Colour, position, type, shared cell, duplicate.' },
      { id: 'any', sentence: 'Any error of that line.' },
    ],
  },
  {
    id: 'letter-case',
    question: 'Are "red" and "ant" a colour and a type?',
    values: [
      { id: 'exact', sentence: 'No: only the spelling of the assignment is valid.' },
      { id: 'ignored', sentence: 'Yes: letter case does not matter in the input.' },
    ],
    untestedUnlessPinned: true,
  },
];
