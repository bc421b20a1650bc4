import { digitAt, isFloor, moved } from '../../../../engine/dungeon/map.ts';
import { drawnDirection } from '../../../../engine/dungeon/sight.ts';
import { type LevelMap, SIGHT_STEPS, type Sight } from '../../../../engine/dungeon/vocabulary.ts';
import { printPositions } from '../../../../engine/print.ts';
import type { Step } from '../../../../engine/search/grid.ts';
import type { Position } from '../../../../engine/vocabulary.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Program } from '../../../shared/mutants.ts';
import type { Path } from '../../common/answer.ts';

export interface SightModel {
  heading(drawn: Step): Step;
  readonly steps: number;
  /** Whether the line goes on to a cell of the map. */
  enters(map: LevelMap, to: Position, from: Position): boolean;
  /** What it does with the cell that stops it; null for a crash. */
  stopped(map: LevelMap, cell: Position): Path | null;
  write(line: Path): string;
}

const RIGHT: SightModel = {
  heading: (drawn) => drawn,
  steps: SIGHT_STEPS,
  enters: isFloor,
  stopped: () => [],
  write: printPositions,
};

function answer(model: SightModel, sight: Sight, choice: Choice): string | null {
  const { map, chuchu } = sight;
  const heading = model.heading(drawnDirection(sight, choice));
  const line = [chuchu];
  while (line.length <= model.steps) {
    const from = line.at(-1) as Position;
    const to = moved(from, heading);
    if (digitAt(map, to) === undefined || !model.enters(map, to, from)) {
      const rest = model.stopped(map, to);
      return rest && model.write([...line, ...rest]);
    }
    line.push(to);
  }
  return model.write(line);
}

export const sightProgram: Program<Sight, SightModel> = { tasks: ['sight'], right: RIGHT, answer };
