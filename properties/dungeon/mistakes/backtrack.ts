import { digitAt } from '../../../engine/dungeon/map.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { terrainOf } from '../common/terrain.ts';
import type { RuleId } from '../rules.ts';
import { type BacktrackModel, isOwn } from './models/backtrack.ts';
import {
  BACKWARDS,
  isPlain,
  offLineZero,
  onlyWhere,
  roundCorners,
  WITHOUT_START,
  withoutWalls,
  wrappingRows,
} from './models/walking.ts';

export const backtrackMutants: readonly Mutant<RuleId, BacktrackModel>[] = [
  {
    id: 'return-through-walls',
    rule: 'return-moves',
    sentence: 'The way back goes through walls.',
    change: { terrain: (map, choice) => terrainOf(withoutWalls(map), choice) },
  },
  {
    id: 'return-rows-wrap-round',
    rule: 'return-moves',
    sentence: 'A move off the side of the map comes in again on the other side.',
    change: { terrain: wrappingRows },
  },
  {
    id: 'return-dead-ends-in-the-path',
    rule: 'return-moves',
    sentence: 'The cells of a dead end stay in the path after the search has backed out of it.',
    change: { atDeadEnd: 'keeps it' },
  },
  {
    id: 'return-path-backwards',
    rule: 'return-moves',
    sentence: 'The path is printed from the route to the spectre.',
    change: { notation: BACKWARDS },
  },
  {
    id: 'return-path-without-start',
    rule: 'return-moves',
    sentence: "The path leaves out the spectre's own cell.",
    change: { notation: WITHOUT_START },
  },
  {
    id: 'return-to-any-route',
    rule: 'return-arrival',
    sentence: "The search ends on any patrol route, not only on the spectre's own.",
    change: { isHome: (map, cell) => Number(digitAt(map, cell)) > 1 },
  },
  {
    id: 'return-always-to-route-2',
    rule: 'return-arrival',
    sentence: 'Every spectre looks for route 2.',
    change: { isHome: (map, cell) => digitAt(map, cell) === '2' },
  },
  {
    id: 'return-start-not-tested',
    rule: 'return-arrival',
    sentence: 'A spectre that is on its route already leaves it.',
    change: { isHome: (map, cell, spectre) => isOwn(map, cell, spectre) && !samePosition(cell, spectre) },
  },
  {
    id: 'return-blocked-by-other-routes',
    rule: 'return-search',
    sentence: "The other spectres' routes count as walls.",
    change: {
      terrain: (map, choice, spectre) =>
        onlyWhere((_, to) => isPlain(map, to) || isOwn(map, to, spectre))(map, choice),
    },
  },
  {
    id: 'return-cuts-no-corners',
    rule: 'return-search',
    sentence: 'A diagonal move is refused when a wall is beside it.',
    change: { terrain: roundCorners },
  },
  {
    id: 'return-misses-line-zero',
    rule: 'return-search',
    sentence: 'Row 0 and column 0 count as outside the map.',
    change: { terrain: offLineZero },
  },
  {
    id: 'return-gives-up-at-dead-end',
    rule: 'return-search',
    sentence: 'The search ends at its first dead end, and never backs out to try another way.',
    change: { atDeadEnd: 'gives up' },
  },
  {
    id: 'return-marks-never-cleared',
    rule: 'return-search',
    sentence: "The cells of one spectre's search block the next spectre.",
    change: { clearsMarks: false },
  },
  {
    id: 'return-minus-one-without-way',
    rule: 'output-format',
    sentence: 'With no way back, it prints -1. An empty list is the line 0.',
    change: { noWay: '-1\n' },
  },
];
