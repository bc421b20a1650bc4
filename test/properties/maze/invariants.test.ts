import * as play from '../../../engine/maze/play.ts';
import { maze } from '../../../properties/maze/game.ts';
import { playInvariants } from '../../../properties/maze/invariants/play.ts';
import { shorthandsFor, solverWith, testInvariantsFail, unsteady } from '../../support/games.ts';

const { known } = shorthandsFor(maze);

const right = (instance) => maze.solve(instance, {});
const by = (id) => solverWith(maze, known(id));
const as = (task, other) => (instance) =>
  right(instance.task === task ? { ...instance, task: other } : instance);

const CULPRITS = {
  'path-is-a-walk': 'path-backwards',
  'length-and-parity': 'path-without-goal',
  'one-route-one-path': (instance) => (instance.task === 'gbfs' ? by('path-backwards') : right)(instance),
  'path-when-reachable': 'only-down-and-right',
  'same-length-any-way-up': as('bfs', 'dfs'),
  'opening-never-lengthens': as('astar', 'dfs'),
  'expansion-spreads': 'tiles-listed-again',
  'depths-never-fall': as('bfs', 'astar'),
  'sums-never-fall': as('astar', 'bfs'),
  'maze-is-left-alone': (instance) => {
    const answer = right(instance);
    instance.maze?.blocked.fill(1);
    return answer;
  },
  'open-tile-count': 'loops-not-erased',
  'parse-and-print': unsteady(),
};

const FAULTY_PLAY = {
  'play-stays-on-open-tiles': { move: (state, key) => play.move(play.move(state, key), key) },
  'play-goes-back': {
    move: (state, key) =>
      play.move(state, key).position === state.maze.start ? state : play.move(state, key),
  },
  'play-ends-once': { move: (state, key) => play.move({ ...state, status: 'playing' }, key) },
  'play-time-limit': {
    wait: (state, ms) =>
      state.timed && state.elapsedMs + ms === 300_000 ? play.wait(state, ms + 1) : play.wait(state, ms),
  },
};

/** The laws of play ask no solver, so each is given faulty rules to play by. */
const invariants = maze.invariants.map(
  (law) => playInvariants({ ...play, ...FAULTY_PLAY[law.id] }).find(({ id }) => id === law.id) ?? law,
);
const unasked = Object.fromEntries(Object.keys(FAULTY_PLAY).map((id) => [id, right]));

testInvariantsFail(maze, { ...CULPRITS, ...unasked }, { cases: 100, invariants });
