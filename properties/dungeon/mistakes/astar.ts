import { chebyshev, euclidean, manhattan } from '../../../engine/search/grid.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { samePath } from '../common/terrain.ts';
import type { RuleId } from '../rules.ts';
import type { AstarModel } from './models/astar.ts';
import {
  BACKWARDS,
  isPlain,
  offLineZero,
  onlyWhere,
  roundCorners,
  WITHOUT_START,
  withoutWalls,
} from './models/walking.ts';

export const astarMutants: readonly Mutant<RuleId, AstarModel>[] = [
  {
    id: 'pursuit-through-walls',
    rule: 'pursuit-path',
    sentence: 'The search takes no notice of walls.',
    change: { sees: withoutWalls },
  },
  {
    id: 'pursuit-blocked-by-routes',
    rule: 'pursuit-path',
    sentence: 'The search passes only over 0, but 2, 3 and 4 are floor too.',
    change: { terrain: onlyWhere(isPlain) },
  },
  {
    id: 'pursuit-cuts-no-corners',
    rule: 'pursuit-path',
    sentence: 'A diagonal move is refused when a wall is beside it.',
    change: { terrain: roundCorners },
  },
  {
    id: 'pursuit-misses-line-zero',
    rule: 'pursuit-path',
    sentence: 'Row 0 and column 0 count as outside the map.',
    change: { terrain: offLineZero },
  },
  {
    id: 'pursuit-path-backwards',
    rule: 'pursuit-path',
    sentence: 'The path is printed from the player to the spectre.',
    change: { path: BACKWARDS },
  },
  {
    id: 'pursuit-path-without-start',
    rule: 'pursuit-path',
    sentence: "The path leaves out the spectre's own cell.",
    change: { path: WITHOUT_START },
  },
  {
    id: 'pursuit-path-without-player',
    rule: 'pursuit-path',
    sentence: "The path ends beside the player, without the player's own cell.",
    change: {
      path: {
        write: (path) => path.slice(0, -1),
        read: (written, _, end) => [[...written, end], ...(written.length === 0 ? [written] : [])],
      },
    },
  },
  {
    id: 'pursuit-doubles-shared-cell',
    rule: 'pursuit-path',
    sentence: 'When the spectre stands on the player, that cell is in the path twice.',
    change: {
      path: {
        write: (path) => (path.length === 1 ? [...path, ...path] : path),
        read: (written, start, end) => {
          if (!samePosition(start, end)) return [written];
          return samePath(written, [start, end]) ? [[start]] : [];
        },
      },
    },
  },
  {
    id: 'pursuit-crash-without-way',
    rule: 'pursuit-path',
    sentence: 'When the player cannot be reached, the program crashes.',
    change: { survivesNoWay: false },
  },
  {
    id: 'pursuit-is-greedy',
    rule: 'pursuit-cost',
    sentence:
      'Cells are closed by the distance left alone, without the cost so far. That is greedy search, not A*.',
    change: { price: () => 0, lefts: [euclidean, manhattan, chebyshev] },
  },
  {
    id: 'pursuit-diagonal-costs-one',
    rule: 'pursuit-cost',
    sentence: 'A diagonal move costs 1, like a straight one. It should cost √2.',
    change: { price: () => 1, lefts: [chebyshev, euclidean, () => 0] },
  },
  {
    id: 'pursuit-manhattan-estimate',
    rule: 'pursuit-cost',
    sentence:
      'Cells are closed as if the distance left were the Manhattan distance, which is too high with diagonal moves.',
    change: { lefts: [manhattan] },
  },
  {
    id: 'pursuit-squared-estimate',
    rule: 'pursuit-cost',
    sentence: 'Cells are closed as if the distance left were squared, so that it outweighs the cost so far.',
    change: { lefts: [(rows, columns) => rows * rows + columns * columns] },
  },
  {
    id: 'closed-start-twice',
    rule: 'pursuit-closed',
    sentence: "The spectre's cell is on the closed list twice.",
    change: {
      closed: {
        write: (closed) => [...closed.slice(0, 1), ...closed],
        read: (written, start) => (samePath(written.slice(0, 1), [start]) ? [written.slice(1)] : []),
      },
    },
  },
  {
    id: 'closed-omits-start',
    rule: 'pursuit-closed',
    sentence: "The spectre's own cell is never put on the closed list.",
    change: { closed: WITHOUT_START },
  },
  {
    id: 'closed-newest-first',
    rule: 'pursuit-closed',
    sentence: 'The closed list is printed with the latest cell first.',
    change: { closed: BACKWARDS },
  },
];
