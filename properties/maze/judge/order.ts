import type { Maze, Search, SearchCase } from '../../../engine/maze/vocabulary.ts';
import { NO_CELL } from '../../../engine/search/grid.ts';
import { type Breach, breach, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { product } from '../../shared/lists.ts';
import { type Answer, openTileAt, placeOfTile, tilesAt } from '../common/answer.ts';
import { type Method, neighboursBy, type Order, Replay } from '../common/method.ts';
import type { RuleId } from '../rules.ts';
import { strayIn } from './path.ts';

export const ORDER_RULES: Readonly<Record<Search, RuleId>> = {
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

/** Fewer tiles than this can come in the right order by luck. */
const TELLING = 5;
const WITH_DIAGONALS = neighboursBy(
  product([-1, 0, 1], [-1, 0, 1]).flatMap(([down, right]) =>
    down === 0 && right === 0 ? [] : { down, right },
  ),
);

function whyOutOfTurn({ task, maze }: SearchCase, replay: Replay, tile: number, best: number): string {
  const [taken, due] = [placeOfTile(maze, tile), placeOfTile(maze, best)];
  const from = (each: number): string => placeOfTile(maze, replay.parents[each] as number);
  if (task === 'dfs')
    return `The search goes back to ${from(tile)} to expand ${taken}, while ${due} is waiting beside the later tile ${from(best)}.`;
  if (task === 'bfs' && replay.ranks[best] === 0)
    return `${taken} is expanded after the goal has joined the queue.`;
  return `${taken} is expanded while ${due} is waiting (${RANKED_BY[task]}: ${replay.ranks[tile]} against ${replay.ranks[best]}).`;
}

const expansion = (title: string, reason: string): Breach<RuleId> => breach('expansion', title, reason);

interface Followed {
  readonly replay: Replay;
  readonly breaches: readonly Breach<RuleId>[];
  /** The number of tiles before the first that is out of turn or out of reach. */
  readonly kept: number;
  /** No tile was passed over that the search came back to, and none came from nowhere. */
  readonly isOrderly: boolean;
}

/** A tile that is listed again, or a start that is left out, does not stop it. */
export function follow(
  instance: SearchCase,
  tiles: readonly number[],
  method: Method,
  order: Order,
): Followed {
  const { maze, task } = instance;
  const replay = new Replay(maze, order, method.neighbours);
  const place = (tile: number): string => placeOfTile(maze, tile);
  const isOver = (): boolean => method.stopsAtGoal && replay.stateOf(maze.goal) === 'expanded';
  const breaches: Breach<RuleId>[] = [];
  const note = (found: Breach<RuleId>): unknown =>
    breaches.some(({ title }) => title === found.title) || breaches.push(found);
  let astray: { kept: number; isOrderly: boolean } | undefined;
  if (tiles[0] !== undefined && tiles[0] !== maze.start) {
    note(
      expansion(
        'The expanded tiles do not begin at the start.',
        `The first tile expanded is ${place(tiles[0])}, not the start ${place(maze.start)}.`,
      ),
    );
    replay.expand(maze.start);
  }
  for (const [kept, tile] of tiles.entries()) {
    if (isOver()) {
      note(expansion('The search goes on after the goal.', `${place(tile)} is expanded after the goal.`));
      break;
    }
    if (replay.stateOf(tile) === 'expanded') {
      note(expansion('A tile is expanded twice.', `${place(tile)} is expanded twice.`));
      continue;
    }
    if (replay.stateOf(tile) === 'unseen') {
      const early = expansion(
        'A tile is expanded that is not in the frontier.',
        `${place(tile)} is expanded before any of its neighbours.`,
      );
      return {
        replay,
        breaches: [...breaches, weakBeside(early, 'path')],
        kept,
        ...astray,
        isOrderly: false,
      };
    }
    const best = astray ? tile : (replay.best() as number);
    if ((replay.ranks[best] as number) < (replay.ranks[tile] as number)) {
      // A search that cannot get to a tile passes it over too.
      const found = breach(
        ORDER_RULES[task],
        'Tiles leave the frontier in the wrong order.',
        whyOutOfTurn(instance, replay, tile, best),
      );
      note(
        weakBeside(
          found,
          'no-route',
          ...(breaches.length > 0 || !tiles.includes(best) ? (['expansion'] as const) : []),
        ),
      );
      astray = { kept, isOrderly: !tiles.includes(best) };
    }
    replay.expand(tile);
  }
  const left = isOver() ? undefined : replay.best();
  if (left !== undefined) {
    const short = expansion(
      'The expanded tiles end too early.',
      `The expanded tiles end without the goal, while ${place(left)} is waiting.`,
    );
    note(weakBeside(short, 'no-route'));
  }
  return { replay, breaches, kept: tiles.length, isOrderly: true, ...astray };
}

/** The assignment's own program lists the start twice. */
export function expandedTiles(maze: Maze, { expanded }: Answer): number[] {
  const tiles = tilesAt(maze, expanded);
  return tiles[0] === maze.start && tiles[1] === maze.start ? tiles.slice(1) : tiles;
}

/** Of the ways to run the search, the one that the answer keeps to longest. */
function furthest(instance: SearchCase, tiles: readonly number[], method: Method): Followed {
  let best: Followed | undefined;
  for (const order of method.orders) {
    const followed = follow(instance, tiles, method, order);
    if (followed.breaches.length === 0) return followed;
    if (!best || followed.kept > best.kept) best = followed;
  }
  return best as Followed;
}

export function reviewOrder(instance: SearchCase, answer: Answer, method: Method): Review<RuleId> {
  const { maze, task } = instance;
  const stray = strayIn(maze, answer.expanded);
  if (stray)
    return {
      breaches: [
        weakBeside(
          expansion('A tile is expanded that is not open.', `The expanded tiles hold ${stray}.`),
          'path',
        ),
      ],
    };
  const tiles = expandedTiles(maze, answer);
  const { replay, breaches, isOrderly } = furthest(instance, tiles, method);
  const unseen = answer.path
    .map((position) => openTileAt(maze, position))
    .find((tile) => tile !== NO_CELL && replay.stateOf(tile) !== 'expanded');
  const offPath = unseen !== undefined && breaches.length === 0;
  const reason = offPath && `The path uses ${placeOfTile(maze, unseen)}, which was never expanded.`;
  // Given the steps that it takes, a search that also goes diagonally may still be in order.
  const wider =
    breaches.length > 0 &&
    furthest(instance, tiles, { ...method, neighbours: WITH_DIAGONALS }).breaches.length === 0;
  const found = wider ? breaches.map((each) => weakBeside(each, 'path', ...(each.suspects ?? []))) : breaches;
  function kept(): RuleId[] {
    const isSound = breaches.every(({ rule }) => rule !== 'expansion');
    return tiles.length < TELLING
      ? []
      : rulesWhere<RuleId>({ expansion: isSound || wider, [ORDER_RULES[task]]: isOrderly || wider });
  }
  return {
    breaches: reason
      ? [weakBeside(expansion('The path uses a tile that was never expanded.', reason), 'path', 'no-route')]
      : found,
    kept,
  };
}

export function keepsOrder(instance: SearchCase, answer: Answer, method: Method): boolean {
  return reviewOrder(instance, answer, method).breaches.length === 0;
}
