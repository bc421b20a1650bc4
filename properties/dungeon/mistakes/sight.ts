import { digitAt, isFloor } from '../../../engine/dungeon/map.ts';
import { FLOOR, SIGHT_STEPS, WALL } from '../../../engine/dungeon/vocabulary.ts';
import { printPosition, printPositions } from '../../../engine/print.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { swapped } from '../../shared/places.ts';
import { cornersOf } from '../common/terrain.ts';
import type { RuleId } from '../rules.ts';
import type { SightModel } from './models/sight.ts';

export const sightMutants: readonly Mutant<RuleId, SightModel>[] = [
  {
    id: 'sight-axes-swapped',
    rule: 'sight-direction',
    sentence: 'The line goes down where it should go across, and across where it should go down.',
    change: { heading: ({ down, right }) => ({ down: right, right: down }) },
  },
  {
    id: 'sight-north-is-down',
    rule: 'sight-direction',
    sentence: 'North raises the row, as on a graph. It should lower it.',
    change: { heading: ({ down, right }) => ({ down: -down, right }) },
  },
  {
    id: 'sight-omits-chuchu',
    rule: 'sight-direction',
    sentence: "The line leaves out the chuchu's own cell.",
    change: { write: (line) => printPositions(line.slice(1)) },
  },
  {
    id: 'sight-through-walls',
    rule: 'sight-stop',
    sentence: 'Walls do not stop the line.',
    change: { enters: () => true },
  },
  {
    id: 'sight-includes-wall',
    rule: 'sight-stop',
    sentence: 'The wall that stops the line is listed as part of it.',
    change: { stopped: (map, cell) => (digitAt(map, cell) === WALL ? [cell] : []) },
  },
  {
    id: 'sight-edge-unchecked',
    rule: 'sight-stop',
    sentence: 'A line that reaches the edge of the map crashes the program.',
    change: { stopped: (map, cell) => (digitAt(map, cell) === undefined ? null : []) },
  },
  {
    id: 'sight-stopped-by-routes',
    rule: 'sight-stop',
    sentence: 'The line passes only over 0, but 2, 3 and 4 are floor too.',
    change: { enters: (map, to) => digitAt(map, to) === FLOOR },
  },
  {
    id: 'sight-stopped-by-corners',
    rule: 'sight-stop',
    sentence: 'A diagonal line does not pass between two walls that touch at a corner.',
    change: { enters: (map, to, from) => isFloor(map, to) && cornersOf(map, from, to) < 2 },
  },
  {
    id: 'sight-misses-line-zero',
    rule: 'sight-stop',
    sentence: 'Row 0 and column 0 count as outside the map.',
    change: { enters: (map, to) => isFloor(map, to) && to.row > 0 && to.column > 0 },
  },
  {
    id: 'sight-square-maps-only',
    rule: 'sight-stop',
    sentence: 'On a wide map, the line stops at the column that equals the number of rows.',
    change: { enters: (map, to) => isFloor(map, to) && to.column < map.length },
  },
  {
    id: 'sight-east-reads-transposed',
    rule: 'sight-stop',
    sentence: 'Looking East, the map is read with the row and the column swapped.',
    change: {
      enters: (map, to, from) =>
        isFloor(map, to.row === from.row && to.column > from.column ? swapped(to) : to),
    },
  },
  {
    id: 'sight-three-steps',
    rule: 'sight-limit',
    sentence: 'The line takes at most 3 steps, not 4.',
    change: { steps: SIGHT_STEPS - 1 },
  },
  {
    id: 'sight-five-steps',
    rule: 'sight-limit',
    sentence: "The line takes 5 steps. It should have 5 cells, with the chuchu's own.",
    change: { steps: SIGHT_STEPS + 1 },
  },
  {
    id: 'sight-unlimited',
    rule: 'sight-limit',
    sentence: 'The line has no limit, and runs on to a wall or the edge.',
    change: { steps: Infinity },
  },
  {
    id: 'sight-count-left-out',
    rule: 'output-format',
    sentence: 'The positions are printed without their count before them.',
    change: { write: (line) => line.map(printPosition).join('') },
  },
  {
    id: 'sight-column-before-row',
    rule: 'output-format',
    sentence: 'Positions are printed as x y, with the column before the row.',
    change: { write: (line) => printPositions(line.map(swapped)) },
  },
];
