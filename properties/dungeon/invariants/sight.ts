import { widthOf } from '../../../engine/dungeon/map.ts';
import { type Case, DIRECTIONS, FLOOR, SIGHT_STEPS, WALL } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { range } from '../../shared/lists.ts';
import { mapOf, withDigit } from '../common/maps.ts';
import { samePath } from '../common/terrain.ts';
import { lawsOf } from './observe.ts';

const law = lawsOf('sight');

export const sightInvariants: readonly Invariant<Case>[] = [
  law(
    'mirroring',
    'sight-direction',
    'Mirroring the map and the direction mirrors the line.',
    async (sight, ask) => {
      const flip = ({ row, column }: Position): Position => ({
        row,
        column: widthOf(sight.map) - 1 - column,
      });
      const map = sight.map.map((row) => [...row].reverse().join(''));
      // East is number 0 and West is number 4.
      const draw = (12 - (sight.draw % DIRECTIONS.length)) % DIRECTIONS.length;
      const mirrored = await ask.line({ ...sight, map, chuchu: flip(sight.chuchu), draw });
      return samePath(mirrored.map(flip), await ask.line(sight)) || 'The mirrored map gives another line.';
    },
  ),
  law(
    'wall-cuts-sight',
    'sight-stop',
    'A new wall on the line ends it just before that cell.',
    async (sight, ask) => {
      const line = await ask.line(sight);
      for (const steps of range(1, line.length - 1)) {
        const cell = line[steps] as Position;
        const cut = await ask.line({ ...sight, map: withDigit(sight.map, cell, WALL) });
        if (!samePath(cut, line.slice(0, steps)))
          return `A wall at ${placeOf(cell)} does not end the line there.`;
      }
      return true;
    },
  ),
  law(
    'routes-hide-nothing',
    'sight-stop',
    'Turning routes into plain floor changes no line.',
    async (sight, ask) => {
      const plain = await ask.line({ ...sight, map: sight.map.map((row) => row.replace(/[234]/g, FLOOR)) });
      return samePath(plain, await ask.line(sight)) || 'Without the routes, the line is another.';
    },
  ),
  law('open-view', 'sight-limit', 'With nothing in the way, every line has 5 cells.', async (sight, ask) => {
    const room = SIGHT_STEPS + 1;
    const map = mapOf(2 * room + 1, 2 * room + 1, () => FLOOR);
    const { length } = await ask.line({ ...sight, map, chuchu: { row: room, column: room } });
    return length === SIGHT_STEPS + 1 || `In an empty hall, the line has ${length} cells.`;
  }),
];
