import { coverOf, openUnits } from '../../../engine/heroes/targets.ts';
import type { Targets, Unit } from '../../../engine/heroes/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Drawing, Scene } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { readingOf, sceneOf, TINTS, unitPiece } from './scene.ts';

export function drawTargets(army: Targets, choice: Choice, actual: readonly Point[] | undefined): Drawing {
  const open = openUnits(army, choice);
  const sceneWith = (listed: readonly Point[]): Scene =>
    sceneOf(
      army.units.map((unit) => {
        const isListed = listed.some((cell) => samePoint(cell, unit));
        if (isListed !== open.includes(unit)) {
          return isListed
            ? pieceAt(unit, 'unit', '+', 'yellow', 'Listed, but covered or dead')
            : pieceAt(unit, 'unit', '-', 'yellow', 'Open, but not listed');
        }
        return isListed
          ? pieceAt(unit, 'unit', 'O', 'green', 'Open unit')
          : unitPiece(unit, TINTS[army.side]);
      }),
    );
  const stateOf = (unit: Unit): string => {
    const cover = coverOf(army, unit, choice);
    return !unit.alive ? 'is dead' : cover ? `is covered by ${placeOf(cover)}` : 'is open';
  };
  const reasons = [
    readingOf('cover', choice),
    ...army.units.map((unit) => `${placeOf(unit)} ${stateOf(unit)}.`),
  ];
  return {
    overview: sceneWith(actual ?? open),
    steps: [
      {
        scene: sceneWith(open),
        title: `${plural(open.length, 'open unit')} in the ${army.side} army`,
        reasons,
      },
    ],
  };
}
