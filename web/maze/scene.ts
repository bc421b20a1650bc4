/** A walk or a search, laid over the maze as the game itself draws it. */
import type { Maze } from '../../engine/maze/vocabulary.ts';
import type { Piece, Scene } from '../../harness/model/scene.ts';
import { positionOf } from '../../properties/maze/common/answer.ts';
import { draw } from '../../properties/maze/draw.ts';

export interface Progress {
  readonly passed: Iterable<number>;
  /** The tile of the player, or the one being expanded. */
  readonly at: number | undefined;
  readonly path: readonly number[];
}

export type Sketcher = (progress: Progress) => Scene;

export function sketcher(maze: Maze, names: { readonly passed: string; readonly at: string }): Sketcher {
  const whole = draw({ task: 'bfs', maze }, {}).overview as Scene;
  const fixed = whole.pieces.filter(({ shape }) => shape !== 'shade');
  const shade = { shape: 'shade', label: '', tint: 'blue', title: names.passed } as const;
  const head = { shape: 'unit', label: '@', tint: 'yellow', title: names.at } as const;
  return ({ passed, at, path }) => {
    const shades = [...passed].map((tile): Piece => ({ ...positionOf(maze, tile), ...shade }));
    const cells = path.map((tile) => positionOf(maze, tile));
    return {
      ...whole,
      pieces: [...fixed, ...(at === undefined ? [] : [{ ...positionOf(maze, at), ...head }]), ...shades],
      trails: cells.length > 0 ? [{ cells, role: 'expected', title: '' }] : [],
    };
  };
}
