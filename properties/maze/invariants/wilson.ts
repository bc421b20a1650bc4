import type { Case } from '../../../engine/maze/vocabulary.ts';
import type { Invariant } from '../../../harness/game.ts';

export const openTileCount: Invariant<Case> = {
  id: 'open-tile-count',
  rule: 'perfect',
  sentence: 'A maze of W by H cells has 2WH - 1 open tiles among its (2W + 1)(2H + 1).',
  async check(subject, solve) {
    if (subject.task !== 'wilson') return undefined;
    const { width, height, count } = subject;
    const tiles = (await solve(subject)).replace(/\s/g, '');
    const size = (2 * width + 1) * (2 * height + 1);
    if (tiles.length !== count * size) return `There are ${tiles.length} tiles in all, not ${count * size}.`;
    for (let maze = 0; maze < count; maze++) {
      const open = tiles.slice(maze * size, (maze + 1) * size).replaceAll('#', '').length;
      if (open !== 2 * width * height - 1) return `Maze ${maze + 1} has ${open} open tiles.`;
    }
    return undefined;
  },
};
