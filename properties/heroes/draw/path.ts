import { route, terrainOf } from '../../../engine/heroes/path.ts';
import type { Path } from '../../../engine/heroes/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Drawing } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { distance } from '../common/cells.ts';
import { readingOf, sceneOf, trailOf, unitPiece } from './scene.ts';

export function drawPath(path: Path, choice: Choice, actual: readonly Point[] | undefined): Drawing {
  const { attacker, target, units } = path;
  const cells = route(path, terrainOf(choice));
  const pieces = [
    ...units.map((unit) => unitPiece(unit, 'wall')),
    pieceAt(attacker, 'unit', 'A', 'blue', 'Attacker'),
    pieceAt(target, 'unit', 'T', 'red', 'Target'),
  ];
  const expected = trailOf(cells, 'expected', 'A shortest route');
  const crossed = units.filter((unit) => cells.some((cell) => samePoint(cell, unit)));
  const facts =
    cells.length === 0
      ? [`Living units cut every way from ${placeOf(attacker)} to ${placeOf(target)}.`]
      : [
          `From ${placeOf(attacker)} to ${placeOf(target)} it takes ${plural(cells.length - 1, 'step')}; the direct line has ${distance(attacker, target)}.`,
          ...crossed.map((unit) => `It crosses the dead unit at ${placeOf(unit)}.`),
        ];
  const title = cells.length === 0 ? 'No route' : `A route of ${plural(cells.length, 'cell')}`;
  return {
    overview: sceneOf(pieces, [...expected, ...trailOf(actual ?? [], 'actual', "The program's route")]),
    steps: [{ scene: sceneOf(pieces, expected), title, reasons: [readingOf('moves', choice), ...facts] }],
  };
}
