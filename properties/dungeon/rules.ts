import type { Case } from '../../engine/dungeon/vocabulary.ts';
import { DIRECTIONS, TASKS } from '../../engine/dungeon/vocabulary.ts';
import type { Reading, Rule, Task } from '../../harness/game.ts';
import { pairs } from '../shared/lists.ts';

type TaskId = Case['task'];

const TASK_SENTENCES: Readonly<Record<TaskId, string>> = {
  sight: "Trace the chuchu's line of sight in the drawn direction.",
  genetic: 'Breed one generation of spectres.',
  backtrack: 'Find each spectre a way back to its patrol route.',
  astar: "Find a spectre's way to the player by A*.",
  breadcrumbs: "Move a spectre one turn along the player's trail.",
};

export const tasks: readonly Task[] = TASKS.map((id) => ({ id, sentence: TASK_SENTENCES[id] }));

const RULES = {
  'sight-direction': ['sight', 'The line starts on the chuchu and runs straight in the drawn direction.'],
  'sight-stop': ['sight', 'The line stops before a wall or the edge of the map, and before nothing else.'],
  'sight-limit': ['sight', "The line takes at most 4 steps, which is 5 cells with the chuchu's own."],
  selection: [
    'genetic',
    'Fitness is the sum of the genes. The child takes the line of a least fit spectre, and the parents do not change.',
  ],
  crossover: ['genetic', 'The child takes a random number of genes from each parent, position by position.'],
  mutation: ['genetic', "With the given chance, one of the child's genes is drawn anew within its range."],
  'return-moves': [
    'backtrack',
    'The path starts on the spectre, moves between neighbouring floor cells, and repeats none.',
  ],
  'return-arrival': [
    'backtrack',
    "The path ends at the first cell of the spectre's own route that it touches.",
  ],
  'return-search': ['backtrack', 'A way back is found whenever there is one, whatever was searched before.'],
  'pursuit-path': [
    'astar',
    'The path leads over floor from the spectre to the player, and is found whenever there is one.',
  ],
  'pursuit-cost': [
    'astar',
    "With straight moves at 1 and diagonal ones at √2, the path is a cheapest one, or the one that the assignment's A* finds.",
  ],
  'pursuit-closed': [
    'astar',
    "The closed list grows from the spectre's cell by neighbours, covers the path, and repeats no cell.",
  ],
  'trail-index': [
    'breadcrumbs',
    'The index goes to the latest entry of the trail under the spectre, and never falls.',
  ],
  'trail-move': [
    'breadcrumbs',
    'The spectre moves to the next entry. It stays where it is at the end of the trail, and off the trail.',
  ],
  'output-format': [undefined, 'The answer has exactly the lines that its task asks for.'],
} as const satisfies Record<string, readonly [TaskId | undefined, string]>;

export type RuleId = keyof typeof RULES;

export const rules: readonly Rule[] = Object.entries(RULES).map(([id, [task, sentence]]) => ({
  id,
  sentence,
  weight: 1,
  ...(task && { tasks: [task] }),
}));

export const readings: readonly Reading[] = [
  {
    id: 'sight-directions',
    question: 'In which directions can the chuchu look?',
    values: [
      { id: 'eight', sentence: "All eight, as in the program of the assignment's authors." },
      ...pairs(DIRECTIONS).map(([first, second]) => ({
        id: `without-${first.name}-${second.name}`.toLowerCase(),
        sentence: `Six: all but ${first.name} and ${second.name}.`,
      })),
    ],
    tasks: ['sight'],
  },
  {
    id: 'neighbours',
    question: 'Can a spectre move diagonally?',
    values: [
      { id: 'eight', sentence: 'Yes, even between two walls that touch at a corner.' },
      { id: 'four', sentence: 'No: only North, East, South and West.' },
    ],
    tasks: ['backtrack', 'astar'],
  },
  {
    id: 'astar',
    question: 'Must the path of A* be a cheapest one?',
    values: [
      { id: 'shortest', sentence: 'Yes.' },
      {
        id: 'as-described',
        sentence:
          'No: it may be the path of the described A*, which never gives an open cell a cheaper route.',
      },
    ],
    tasks: ['astar'],
  },
  {
    id: 'crossover',
    question: 'Which genes does the child take from which parent?',
    values: [
      { id: 'one-point', sentence: 'The first genes of one, and the rest of the other.' },
      { id: 'any-genes', sentence: 'At each position, the gene of either.' },
    ],
    tasks: ['genetic'],
  },
];
