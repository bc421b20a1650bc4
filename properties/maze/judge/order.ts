import type { Maze, Search, SearchCase } from '../../../engine/maze/vocabulary.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { type Answer, placeOfTile, tilesAt } from '../common/answer.ts';
import { type Method, type Order, Replay } from '../common/method.ts';
import type { RuleId } from '../rules.ts';
import { strayIn } from './path.ts';

const RULE_OF: Readonly<Record<Search, RuleId>> = {
  dfs: 'depth-first',
  bfs: 'breadth-first',
  gbfs: 'greedy',
  astar: 'a-star',
};

/** What a rank stands for, in the searches where it means something to a reader. */
export const RANKED_BY = {
  bfs: 'steps from the start',
  gbfs: 'distance to the goal',
  astar: 'steps plus distance',
} as const;

function outOfTurn({ task, maze }: SearchCase, replay: Replay, tile: number, best: number): Breach<RuleId> {
  const [taken, due] = [placeOfTile(maze, tile), placeOfTile(maze, best)];
  const from = (each: number): string => placeOfTile(maze, replay.parents[each] as number);
  const rule = RULE_OF[task];
  if (task === 'dfs') {
    const reason = `The search goes back to ${from(tile)} to expand ${taken}, while ${due} is waiting beside the later tile ${from(best)}.`;
    return breach(rule, reason);
  }
  if (task === 'bfs' && replay.ranks[best] === 0)
    return breach(rule, `${taken} is expanded after the goal has joined the queue.`);
  const ranks = `${replay.ranks[tile]} against ${replay.ranks[best]}`;
  return breach(rule, `${taken} is expanded while ${due} is waiting (${RANKED_BY[task]}: ${ranks}).`);
}

function whyNotWaiting(maze: Maze, replay: Replay, tile: number): string {
  const place = placeOfTile(maze, tile);
  if (replay.stateOf(tile) === 'expanded') return `${place} is expanded twice.`;
  return replay.stateOf(maze.start) === 'waiting'
    ? `The first tile expanded is ${place}, not the start ${placeOfTile(maze, maze.start)}.`
    : `${place} is expanded before any of its neighbours.`;
}

interface Followed {
  readonly replay: Replay;
  /** The number of tiles that kept to the order. */
  readonly kept: number;
  readonly found?: Breach<RuleId>;
}

export function follow(
  instance: SearchCase,
  tiles: readonly number[],
  method: Method,
  order: Order,
): Followed {
  const { maze } = instance;
  const replay = new Replay(maze, order, method.neighbours);
  const isOver = (): boolean => method.stopsAtGoal && replay.stateOf(maze.goal) === 'expanded';
  const broken = (kept: number, reason: string): Followed => ({
    replay,
    kept,
    found: breach('expansion', reason),
  });
  for (const [kept, tile] of tiles.entries()) {
    if (isOver()) return broken(kept, `${placeOfTile(maze, tile)} is expanded after the goal.`);
    if (replay.stateOf(tile) !== 'waiting') return broken(kept, whyNotWaiting(maze, replay, tile));
    const best = replay.best() as number;
    if ((replay.ranks[best] as number) < (replay.ranks[tile] as number))
      return { replay, kept, found: outOfTurn(instance, replay, tile, best) };
    replay.expand(tile);
  }
  const left = isOver() ? undefined : replay.best();
  if (left === undefined) return { replay, kept: tiles.length };
  const reason = `The expanded tiles end without the goal, while ${placeOfTile(maze, left)} is waiting.`;
  return broken(tiles.length, reason);
}

/** The assignment's own program lists the start twice. */
export function expandedTiles(maze: Maze, { expanded }: Answer): number[] {
  const tiles = tilesAt(maze, expanded);
  return tiles[0] === maze.start && tiles[1] === maze.start ? tiles.slice(1) : tiles;
}

/** Of the ways to run the search, the one that the answer keeps to longest gives the reason. */
export function orderBreach(
  instance: SearchCase,
  answer: Answer,
  method: Method,
): Breach<RuleId> | undefined {
  const { maze } = instance;
  const stray = strayIn(maze, answer.expanded);
  if (stray) return breach('expansion', `The expanded tiles hold ${stray}.`);
  const tiles = expandedTiles(maze, answer);
  let furthest: Followed | undefined;
  for (const order of method.orders) {
    const followed = follow(instance, tiles, method, order);
    if (!followed.found) {
      const unseen = tilesAt(maze, answer.path).find((tile) => followed.replay.stateOf(tile) !== 'expanded');
      if (unseen === undefined) return undefined;
      const reason = `The path uses ${placeOfTile(maze, unseen)}, which was never expanded.`;
      return breach('expansion', reason);
    }
    if (!furthest || followed.kept > furthest.kept) furthest = followed;
  }
  return furthest?.found;
}
