/** The four searches side by side. At each step, each expands one tile. */
import { searchMaze } from '../../engine/maze/search.ts';
import { type Maze, SEARCHES, type Search } from '../../engine/maze/vocabulary.ts';
import { plural } from '../../harness/base/text.ts';
import type { Choice } from '../../harness/model/game.ts';
import { box, element, quiet } from '../parts/dom.ts';
import { paint, picture } from '../parts/picture.ts';
import { transport } from '../parts/transport.ts';
import { type Sketcher, sketcher } from './scene.ts';

const TITLES: Readonly<Record<Search, string>> = {
  dfs: 'Depth-first',
  bfs: 'Breadth-first',
  gbfs: 'Greedy best-first',
  astar: 'A*',
};

interface Lane {
  readonly root: HTMLElement;
  readonly length: number;
  show(step: number): void;
}

function lane(task: Search, maze: Maze, readings: Choice, sketch: Sketcher): Lane {
  const { path, expanded } = searchMaze({ task, maze }, readings);
  const [figure, said] = [picture(), quiet()];
  const result = path.length > 0 ? `Path of ${plural(path.length - 1, 'step')}.` : 'There is no route.';
  let shown: number | undefined;
  const show = (step: number): void => {
    const count = Math.min(step, expanded.length);
    if (count === shown) return;
    shown = count;
    const done = count === expanded.length;
    paint(
      figure,
      sketch({
        passed: expanded.subarray(0, count),
        at: done ? undefined : expanded[count - 1],
        path: done ? path : [],
      }),
    );
    said.replaceChildren(`${plural(count, 'tile')} expanded. `, done ? element('strong', {}, result) : '');
  };
  const heading = element('h2', {}, TITLES[task]);
  const root = element('section', { className: 'card', ariaLabel: TITLES[task] }, heading, said, figure);
  return { root, length: expanded.length, show };
}

export function race(maze: Maze, readings: Choice, signal: AbortSignal): HTMLElement {
  const sketch = sketcher(maze, { passed: 'Expanded', at: 'Being expanded' });
  const lanes = SEARCHES.map((task) => lane(task, maze, readings, sketch));
  const controls = transport((step) => {
    for (const each of lanes) each.show(step);
  }, signal);
  controls.load(Math.max(...lanes.map(({ length }) => length)), 0);
  if (!matchMedia('(prefers-reduced-motion)').matches) controls.play();
  return box(
    'stack',
    box('card sticky', controls.root),
    box(
      'race',
      lanes.map(({ root }) => root),
    ),
  );
}
