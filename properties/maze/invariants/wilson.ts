import type { Case } from '../../../engine/maze/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { wilsonLaw } from './observe.ts';

export const wilsonInvariants: readonly Invariant<Case>[] = [
  wilsonLaw(
    'open-tile-count',
    'perfect',
    'A maze of W by H cells has 2WH - 1 open tiles among its (2W + 1)(2H + 1).',
    ({ width, height, count }, tiles) => {
      const size = (2 * width + 1) * (2 * height + 1);
      if (tiles.length !== count * size)
        return `There are ${tiles.length} tiles in all, not ${count * size}.`;
      for (let maze = 0; maze < count; maze++) {
        const open = tiles.slice(maze * size, (maze + 1) * size).replaceAll('#', '').length;
        if (open !== 2 * width * height - 1) return `Maze ${maze + 1} has ${open} open tiles.`;
      }
      return true;
    },
  ),
];
