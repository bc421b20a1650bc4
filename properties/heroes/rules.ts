import type { Reading, Rule, Task } from '../../harness/model/game.ts';
import { rulesFrom } from '../shared/rules.ts';

export const tasks: readonly Task[] = [
  { id: 'preset', sentence: "Buy and place the computer's army." },
  { id: 'targets', sentence: 'List the units that are open to an attack.' },
  { id: 'path', sentence: 'Find a shortest route from an attacker to its target.' },
  { id: 'battle', sentence: 'Let two armies take turns until one falls.' },
];

/** The weights of each task add up to 25. */
const RULES = {
  budget: { tasks: ['preset'], weight: 5, sentence: 'The army costs no more than the budget.' },
  'type-limit': { tasks: ['preset'], weight: 4, sentence: 'The army has at most 11 units of a type.' },
  recruits: {
    tasks: ['preset'],
    weight: 4,
    sentence: "Each unit is a new, living unit of a listed type, with that type's figures.",
  },
  placement: {
    tasks: ['preset'],
    weight: 4,
    sentence: 'Each unit has a cell of its own, with x from 0 to 2 and y from 0 to 20.',
  },
  spending: {
    tasks: ['preset'],
    weight: 4,
    sentence: 'What is left of the budget buys no unit of a type that is below 11.',
  },
  'best-value': {
    tasks: ['preset'],
    weight: 4,
    sentence:
      'No unit is bought in place of a type that is no dearer and has more attack and more health per cost.',
  },
  'living-targets': {
    tasks: ['targets'],
    weight: 8,
    sentence: 'A dead unit is never a target, and covers nobody.',
  },
  cover: {
    tasks: ['targets'],
    weight: 12,
    sentence: 'The targets are exactly the living units that no living unit covers.',
  },
  'target-list': {
    tasks: ['targets'],
    weight: 5,
    sentence: 'The answer lists units of the input, each once, in a list that can be shuffled.',
  },
  'path-ends': {
    tasks: ['path'],
    weight: 5,
    sentence: "A route starts on the attacker's cell and ends on the target's.",
  },
  'path-steps': {
    tasks: ['path'],
    weight: 5,
    sentence:
      'A route stays on the 27 by 21 field, goes from each cell to a neighbour, and visits no cell twice.',
  },
  obstacles: {
    tasks: ['path'],
    weight: 5,
    sentence: 'Other living units block their own cells, and nothing else blocks.',
  },
  shortest: { tasks: ['path'], weight: 5, sentence: 'No route is shorter than the one returned.' },
  'no-route': {
    tasks: ['path'],
    weight: 5,
    sentence: 'The answer is an empty list exactly when there is no route.',
  },
  'living-act': {
    tasks: ['battle'],
    weight: 4,
    sentence:
      'Only living units attack; one that dies leaves the queue at once, and its army loses no turn for it.',
  },
  'once-a-round': {
    tasks: ['battle'],
    weight: 3,
    sentence: 'In a round, every unit that lives to its move attacks exactly once.',
  },
  'attack-order': {
    tasks: ['battle'],
    weight: 4,
    sentence: 'Within an army, a round goes from the highest attack to the lowest.',
  },
  'taking-turns': {
    tasks: ['battle'],
    weight: 3,
    sentence: 'The armies take turns, and one with nobody left to move waits for the other.',
  },
  'battle-log': {
    tasks: ['battle'],
    weight: 4,
    sentence: 'Each attack is logged once, straight after it, with the target that it returned.',
  },
  damage: { tasks: ['battle'], weight: 3, sentence: 'Health and life change only inside attack().' },
  'battle-end': {
    tasks: ['battle'],
    weight: 4,
    sentence: 'The battle ends when an army has no living unit, or on a stalemate, and not before.',
  },
};

export type RuleId = keyof typeof RULES;

export const rules: readonly Rule[] = rulesFrom(RULES);

export const readings: readonly Reading[] = [
  {
    id: 'moves',
    question: 'Which steps may a route take?',
    tasks: ['path'],
    values: [
      { id: 'eight', sentence: 'Eight directions, and every step counts 1.' },
      { id: 'four', sentence: 'Four directions: no diagonal steps.' },
      {
        id: 'eight-weighted',
        sentence: 'Eight directions, and a diagonal step counts 1.4 or the root of 2.',
      },
    ],
  },
  {
    id: 'cover',
    question: 'When does one unit cover another?',
    tasks: ['targets'],
    values: [
      { id: 'adjacent', sentence: 'From the next cell towards the enemy.' },
      { id: 'front', sentence: 'From any cell towards the enemy, at the same y.' },
      { id: 'rear-adjacent', sentence: 'From the next cell away from the enemy.' },
      { id: 'rear', sentence: 'From any cell away from the enemy, at the same y.' },
      {
        id: 'column-end',
        sentence: 'Only the lowest y of each column is open on the left, and the highest on the right.',
      },
      {
        id: 'column-end-flipped',
        sentence: 'Only the highest y of each column is open on the left, and the lowest on the right.',
      },
      { id: 'column-lowest', sentence: 'Only the lowest y of each column is open, in both armies.' },
      { id: 'column-highest', sentence: 'Only the highest y of each column is open, in both armies.' },
      { id: 'y-neighbour', sentence: 'From y - 1 in the left army, and from y + 1 in the right.' },
      { id: 'y-neighbour-flipped', sentence: 'From y + 1 in the left army, and from y - 1 in the right.' },
    ],
  },
  {
    id: 'turns',
    question: 'In which order do the two armies move?',
    tasks: ['battle'],
    values: [
      { id: 'player-first', sentence: 'They alternate, and the player opens each round.' },
      { id: 'computer-first', sentence: 'They alternate, and the computer opens each round.' },
      { id: 'merged', sentence: 'One queue for both, from the highest attack down.' },
    ],
  },
];
