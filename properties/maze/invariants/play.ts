/** Laws of human play, tried with keys and pauses drawn from the case's own maze. */

import * as engine from '../../../engine/maze/play.ts';
import { type Case, DIRECTIONS, type Direction, type Maze } from '../../../engine/maze/vocabulary.ts';
import { Random } from '../../../engine/random.ts';
import { distanceTo, manhattan } from '../../../engine/search/grid.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { openTileAt, positionOf } from '../common/answer.ts';
import { searchLaw } from './observe.ts';

type Play = engine.Play;
type Rules = Pick<typeof engine, 'startPlay' | 'move' | 'wait'>;

const FIVE_MINUTES = 300_000;
const TURNS = 24;
/** Sums of these often meet the limit exactly. */
const PAUSES = [0, 0, 0, 0, 1, 30_000, 30_000, 60_000];
const OPPOSITES = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

interface Turn {
  readonly before: Play;
  readonly pause: number;
  readonly waited: Play;
  readonly key: Direction;
  readonly after: Play;
}

function* turnsIn(maze: Maze, { startPlay, move, wait }: Rules): Generator<Turn> {
  const random = new Random(maze.start * maze.blocked.length + maze.goal);
  for (const timed of [true, false]) {
    let before = startPlay(maze, timed);
    for (let left = TURNS; left > 0; left--) {
      const [pause, key] = [random.pick(PAUSES), random.pick(Object.keys(DIRECTIONS) as Direction[])];
      const waited = wait(before, pause);
      const after = move(waited, key);
      yield { before, pause, waited, key, after };
      before = after;
    }
  }
}

function same(one: Play, other: Play): boolean {
  return (['position', 'moves', 'elapsedMs', 'status'] as const).every(
    (field) => one[field] === other[field],
  );
}

function isBlocked({ waited: { maze, position }, key }: Turn): boolean {
  const { row, column } = positionOf(maze, position);
  return openTileAt(maze, { row: row + DIRECTIONS[key].down, column: column + DIRECTIONS[key].right }) < 0;
}

/** Takes the rules of play, so that a test can hand in faulty ones. */
export function playInvariants(rules: Rules = engine): Invariant<Case>[] {
  const law = (id: string, sentence: string, holds: (turn: Turn) => boolean): Invariant<Case> =>
    searchLaw(id, 'path', sentence, ({ maze }) => {
      const turn = [...turnsIn(maze, rules)].find((each) => !holds(each));
      return (
        !turn ||
        `With the key ${turn.key} after ${turn.before.elapsedMs + turn.pause} ms, this does not hold: ${sentence}`
      );
    });
  return [
    law(
      'play-stays-on-open-tiles',
      'A key moves the player one open tile, and a blocked key changes nothing.',
      (turn) => {
        const { waited, after } = turn;
        if (waited.status !== 'playing') return true;
        if (isBlocked(turn)) return same(waited, after);
        const { maze, position } = after;
        return maze.blocked[position] === 0 && distanceTo(maze, position, manhattan)(waited.position) === 1;
      },
    ),
    law('play-goes-back', 'The opposite key undoes a move.', (turn) => {
      const { waited, key, after } = turn;
      if (after.status !== 'playing' || isBlocked(turn)) return true;
      return rules.move(after, OPPOSITES[key]).position === waited.position;
    }),
    law(
      'play-ends-once',
      'A game is won on the goal and nowhere else, and nothing changes once it is over.',
      ({ before, waited, after }) => {
        if ((after.status === 'won') !== (after.position === after.maze.goal)) return false;
        return (
          (before.status === 'playing' || same(before, waited)) &&
          (waited.status === 'playing' || same(waited, after))
        );
      },
    ),
    law(
      'play-time-limit',
      'Time runs out only in a timed game, once more than five minutes have passed.',
      ({ before, pause, waited }) => {
        const isLate = before.timed && before.elapsedMs + pause > FIVE_MINUTES;
        return before.status !== 'playing' || (waited.status === 'out-of-time') === isLate;
      },
    ),
  ];
}
