import { solve } from '../../../engine/maze/solve.ts';
import type { WilsonCase } from '../../../engine/maze/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Drawing, Step } from '../../../harness/model/scene.ts';
import { gridOfTiles, readMazes } from '../common/answer.ts';
import { sampleBreach } from '../judge/sample.ts';
import { sceneOf } from './scene.ts';

const MAX_MAZES_DRAWN = 5;

/** With a program's mazes, the overview is the one at fault. */
export function drawWilson(request: WilsonCase, actual?: string): Drawing {
  const { width, height, count } = request;
  const first = { ...request, count: Math.min(count, MAX_MAZES_DRAWN) };
  const cells = width * height;
  const steps = (readMazes(first, solve(first)) as string[]).map(
    (tiles, index): Step => ({
      title: `Maze ${index + 1} of ${count}`,
      reasons: [
        `Random walks, with their loops erased, join ${plural(cells, 'cell')} by ${plural(cells - 1, 'passage')}.`,
        'Any other perfect maze of this size would be as right, and as likely.',
      ],
      scene: sceneOf(gridOfTiles(request, tiles)),
    }),
  );
  const mazes = readMazes(request, actual ?? '');
  const more = count > MAX_MAZES_DRAWN && { note: `The steps show only the first ${MAX_MAZES_DRAWN} mazes.` };
  if (typeof mazes === 'string') return { overview: steps[0]?.scene, steps, ...more };
  return {
    ...more,
    overview: sceneOf(sampleBreach(request, mazes)?.grid ?? gridOfTiles(request, mazes[0] as string)),
    steps,
  };
}
