import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Reading, Rule, Task } from '../../harness/game.ts';

export type TaskId = Case['task'];

export const tasks: readonly Task[] = [
  { id: 'preset', sentence: "Buy and place the computer's army." },
  { id: 'targets', sentence: 'List the units that are open to an attack.' },
  { id: 'path', sentence: 'Find a shortest route from an attacker to its target.' },
  { id: 'battle', sentence: 'Let two armies take turns until one falls.' },
];

/** The weights of each task add up to 25. */
const RULES = {
  budget: ['preset', 5, 'The army costs no more than the budget.'],
  'type-limit': ['preset', 4, 'The army has at most 11 units of a type.'],
  recruits: ['preset', 4, "Each unit is a new, living unit of a listed type, with that type's figures."],
  placement: ['preset', 4, 'Each unit has a cell of its own, with x from 0 to 2 and y from 0 to 20.'],
  spending: ['preset', 4, 'What is left of the budget buys no unit of a type that is below 11.'],
  'best-value': [
    'preset',
    4,
    'No unit is bought in place of a type that is no dearer and has more attack and more health per cost.',
  ],
  'living-targets': ['targets', 8, 'A dead unit is never a target, and covers nobody.'],
  cover: ['targets', 12, 'The targets are exactly the living units that no living unit covers.'],
  'target-list': [
    'targets',
    5,
    'The answer lists units of the input, each once, in a list that can be shuffled.',
  ],
  'path-ends': ['path', 5, "A route starts on the attacker's cell and ends on the target's."],
  'path-steps': [
    'path',
    5,
    'A route stays on the 27 by 21 field, goes from each cell to a neighbour, and visits no cell twice.',
  ],
  obstacles: ['path', 5, 'Other living units block their own cells, and nothing else blocks.'],
  shortest: ['path', 5, 'No route is shorter than the one returned.'],
  'no-route': ['path', 5, 'The answer is an empty list exactly when there is no route.'],
  'living-act': [
    'battle',
    4,
    'Only living units attack; one that dies leaves the queue at once, and its army loses no turn for it.',
  ],
  'once-a-round': ['battle', 3, 'In a round, every unit that lives to its move attacks exactly once.'],
  'attack-order': ['battle', 4, 'Within an army, a round goes from the highest attack to the lowest.'],
  'taking-turns': [
    'battle',
    3,
    'The armies take turns, and one with nobody left to move waits for the other.',
  ],
  'battle-log': [
    'battle',
    4,
    'Each attack is logged once, straight after it, with the target that it returned.',
  ],
  damage: ['battle', 3, 'Health and life change only inside attack().'],
  'battle-end': [
    'battle',
    4,
    'The battle ends when an army has no living unit, or on a stalemate, and not before.',
  ],
} as const satisfies Record<string, readonly [task: TaskId, weight: number, sentence: string]>;

export type RuleId = keyof typeof RULES;

export const rules: readonly Rule[] = Object.entries(RULES).map(([id, [task, weight, sentence]]) => ({
  id,
  sentence,
  weight,
  tasks: [task],
}));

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
