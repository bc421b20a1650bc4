/**
 * A person at the arrow keys, which no task asks of a program. Reaching the goal wins, and nothing changes once the
 * game is won or out of time. Time passes only through `wait`, so the caller owns the clock.
 */
import { NO_CELL, stepFrom } from '../search/grid.ts';
import { DIRECTIONS, type Direction, type Maze } from './vocabulary.ts';

export const TIME_LIMIT_MS: number = 5 * 60 * 1000;

export interface Play {
  readonly maze: Maze;
  readonly timed: boolean;
  /** The player's tile. */
  readonly position: number;
  /** Those that were not blocked. */
  readonly moves: number;
  readonly elapsedMs: number;
  readonly status: 'playing' | 'won' | 'out-of-time';
}

export function startPlay(maze: Maze, timed: boolean): Play {
  return { maze, timed, position: maze.start, moves: 0, elapsedMs: 0, status: 'playing' };
}

/** One tile. A wall or the edge changes nothing, and costs nothing. */
export function move(play: Play, direction: Direction): Play {
  const position = stepFrom(play.maze, play.position, DIRECTIONS[direction]);
  if (play.status !== 'playing' || position === NO_CELL) return play;
  return {
    ...play,
    position,
    moves: play.moves + 1,
    status: position === play.maze.goal ? 'won' : 'playing',
  };
}

/** Time runs out only once the limit is past, so a goal reached on the very limit wins. */
export function wait(play: Play, ms: number): Play {
  if (!(ms >= 0)) throw new RangeError(`the clock cannot move by ${ms} ms`);
  if (play.status !== 'playing') return play;
  const elapsedMs = play.elapsedMs + ms;
  return play.timed && elapsedMs > TIME_LIMIT_MS
    ? { ...play, elapsedMs: TIME_LIMIT_MS, status: 'out-of-time' }
    : { ...play, elapsedMs };
}
