/** A person in the maze. The clock starts with their first move. */
import { move, type Play, startPlay, TIME_LIMIT_MS, wait } from '../../engine/maze/play.ts';
import { searchMaze } from '../../engine/maze/search.ts';
import type { Maze } from '../../engine/maze/vocabulary.ts';
import { plural } from '../../harness/base/text.ts';
import {
  boardCard,
  box,
  type Child,
  element,
  figures,
  fill,
  notice,
  panel,
  quiet,
  spoken,
} from '../parts/dom.ts';
import { type Arrow, arrowKeys, arrowPad, keyHelp, onKeys } from '../parts/keys.ts';
import { paint, picture } from '../parts/picture.ts';
import { sketcher } from './scene.ts';

const TICK_MS = 200;

function clock({ timed, elapsedMs }: Play): string {
  const seconds = timed ? Math.ceil((TIME_LIMIT_MS - elapsedMs) / 1000) : Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function outcome({ status, moves }: Play, shortest: readonly number[]): Child {
  const best =
    shortest.length > 0 ? `The shortest way takes ${shortest.length - 1}.` : 'There is no way to the goal.';
  if (status === 'won')
    return notice('good', element('strong', {}, `You reached the goal in ${plural(moves, 'move')}.`), best);
  if (status === 'out-of-time') return notice('bad', element('strong', {}, 'Time is up.'), best);
  return quiet('Walk from S to G. The clock starts with your first move.');
}

export function walk(maze: Maze, timed: boolean, signal: AbortSignal): HTMLElement {
  const { path } = searchMaze({ task: 'bfs', maze });
  const sketch = sketcher(maze, { passed: 'Visited', at: 'You' });
  const visited = new Set([maze.start]);
  const [figure, score, said] = [picture(), box(''), spoken('status')];
  let play = startPlay(maze, timed);
  let checked = performance.now();

  const showBoard = (): void => {
    paint(
      figure,
      sketch({ passed: visited, at: play.position, path: play.status === 'playing' ? [] : path }),
    );
  };
  const update = (way?: Arrow): void => {
    const [before, now] = [play, performance.now()];
    if (play.moves > 0) play = wait(play, now - checked);
    checked = now;
    if (way) play = move(play, way.name);
    visited.add(play.position);
    if (play.position !== before.position || play.status !== before.status) showBoard();
    if (play.status !== before.status) fill(said, outcome(play, path));
    fill(score, figures({ Moves: play.moves, [timed ? 'Time left' : 'Time']: clock(play) }));
  };
  const timer = setInterval(() => update(), TICK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  onKeys(window, arrowKeys(update), signal);
  showBoard();
  update();
  fill(said, outcome(play, path));
  const help = keyHelp(['← ↑ → ↓', 'walk'], ['R', 'start again'], ['N', 'new maze']);
  const standing = Object.assign(panel('Your walk', score, said, help), { className: 'card standing' });
  return box('columns', boardCard(figure, arrowPad(update)), standing);
}
