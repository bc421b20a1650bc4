import { DIRECTIONS } from '../../engine/dungeon/vocabulary.ts';
import type { Reading, Rule, Task } from '../../harness/model/game.ts';
import { pairs } from '../shared/lists.ts';
import { rulesFrom } from '../shared/rules.ts';

export const tasks: readonly Task[] = [
  { id: 'sight', sentence: "Trace the chuchu's line of sight in the drawn direction." },
  { id: 'genetic', sentence: 'Breed one generation of spectres.' },
  { id: 'backtrack', sentence: 'Find each spectre a way back to its patrol route.' },
  { id: 'astar', sentence: "Find a spectre's way to the player by A*." },
  { id: 'breadcrumbs', sentence: "Move a spectre one turn along the player's trail." },
];

const RULES = {
  'sight-direction': {
    tasks: ['sight'],
    sentence: 'The line starts on the chuchu and runs straight in the drawn direction.',
  },
  'sight-stop': {
    tasks: ['sight'],
    sentence: 'The line stops before a wall or the edge of the map, and before nothing else.',
  },
  'sight-limit': {
    tasks: ['sight'],
    sentence: "The line takes at most 4 steps, which is 5 cells with the chuchu's own.",
  },
  selection: {
    tasks: ['genetic'],
    sentence:
      'Fitness is the sum of the genes. The child takes the line of a least fit spectre, and the parents do not change.',
  },
  crossover: {
    tasks: ['genetic'],
    sentence: 'The child takes a random number of genes from each parent, position by position.',
  },
  mutation: {
    tasks: ['genetic'],
    sentence: "With the given chance, one of the child's genes is drawn anew within its range.",
  },
  'return-moves': {
    tasks: ['backtrack'],
    sentence: 'The path starts on the spectre, moves between neighbouring floor cells, and repeats none.',
  },
  'return-arrival': {
    tasks: ['backtrack'],
    sentence: "The path ends at the first cell of the spectre's own route that it touches.",
  },
  'return-search': {
    tasks: ['backtrack'],
    sentence: 'A way back is found whenever there is one, whatever was searched before.',
  },
  'pursuit-path': {
    tasks: ['astar'],
    sentence: 'The path leads over floor from the spectre to the player, and is found whenever there is one.',
  },
  'pursuit-cost': {
    tasks: ['astar'],
    sentence:
      "With straight moves at 1 and diagonal ones at √2, the path is a cheapest one, or the one that the assignment's A* finds.",
  },
  'pursuit-closed': {
    tasks: ['astar'],
    sentence:
      "The closed list grows from the spectre's cell by neighbours, covers the path, and repeats no cell.",
  },
  'trail-index': {
    tasks: ['breadcrumbs'],
    sentence: 'The index goes to the latest entry of the trail under the spectre, and never falls.',
  },
  'trail-move': {
    tasks: ['breadcrumbs'],
    sentence:
      'The spectre moves to the next entry. It stays where it is at the end of the trail, and off the trail.',
  },
  'output-format': { sentence: 'The answer has exactly the lines that its task asks for.' },
};

export type RuleId = keyof typeof RULES;

export const rules: readonly Rule[] = rulesFrom(RULES);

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
