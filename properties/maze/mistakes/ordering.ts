/** Searches that take the wrong tile from the frontier. */

import type { Mutant } from '../../shared/mutants.ts';
import { distanceLeft, type Method, type Offer, ORDERS, type Order } from '../common/method.ts';
import { expandedTiles, follow } from '../judge/order.ts';
import { isRightSearch } from '../judge/search.ts';
import type { RuleId } from '../rules.ts';
import type { SearchModel } from './models/search.ts';

function inOrder(orders: Method['orders']): Partial<Method> {
  return { orders, shortest: false };
}

function rankedBy(rank: Order['rank']): Partial<Method> {
  return inOrder([
    { rank, revises: true },
    { rank, revises: false },
  ]);
}

const squared = ({ down, right }: Offer): number => down ** 2 + right ** 2;
const signed = ({ down, right }: Offer): number => down + right;
/** More than any distance on a grid that a program is given. */
const FAR = 1000;
const NEVER_REVISES = ORDERS.astar[1] as Order;

export const orderingMutants: readonly Mutant<RuleId, SearchModel>[] = [
  {
    id: 'dfs-with-a-queue',
    rule: 'depth-first',
    tasks: ['dfs'],
    sentence: 'The search is breadth-first: it takes the oldest tile of the frontier, not the newest.',
    change: { method: inOrder(ORDERS.bfs) },
  },
  {
    id: 'bfs-with-a-stack',
    rule: 'breadth-first',
    tasks: ['bfs'],
    sentence: 'The search is depth-first: it takes the newest tile of the frontier, not the oldest.',
    change: { method: inOrder(ORDERS.dfs) },
  },
  {
    id: 'bfs-with-a-heuristic',
    rule: 'breadth-first',
    tasks: ['bfs'],
    sentence: 'The search is A*: it favours tiles near the goal, and does not finish each distance first.',
    change: { method: { orders: ORDERS.astar } },
  },
  {
    id: 'greedy-counts-steps',
    rule: 'greedy',
    tasks: ['gbfs'],
    sentence: 'The search is A*: it adds the steps so far to the distance.',
    change: { method: inOrder(ORDERS.astar) },
  },
  {
    id: 'greedy-straight-line',
    rule: 'greedy',
    tasks: ['gbfs'],
    sentence: 'Tiles are ranked by the straight-line distance, not the Manhattan distance.',
    change: { method: rankedBy(squared) },
  },
  {
    id: 'greedy-farthest-first',
    rule: 'greedy',
    tasks: ['gbfs'],
    sentence: 'The tile farthest from the goal is taken first, as from a max-heap.',
    change: { method: rankedBy((offer) => -distanceLeft(offer)) },
  },
  {
    id: 'greedy-among-neighbours',
    rule: 'greedy',
    tasks: ['gbfs'],
    sentence: "Only the latest tile's neighbours are compared, not the whole frontier.",
    change: { method: rankedBy((offer) => distanceLeft(offer) - FAR * offer.turn) },
  },
  {
    id: 'greedy-signed-distance',
    rule: 'greedy',
    tasks: ['gbfs'],
    sentence: 'Tiles are expanded as if the distance added the differences with their signs.',
    change: {
      method: inOrder([
        { rank: signed, revises: false },
        { rank: (offer) => -signed(offer), revises: false },
      ]),
    },
  },
  {
    id: 'astar-never-revises',
    rule: 'shortest',
    tasks: ['astar'],
    sentence:
      'A tile keeps the first route that reached it, even when a shorter one is found while it waits.',
    alone: true,
    change: {
      method: inOrder([NEVER_REVISES]),
      fits(instance, answer, method) {
        if (!isRightSearch(instance, answer, method)) return false;
        const { replay } = follow(instance, expandedTiles(instance.maze, answer), method, NEVER_REVISES);
        return answer.path.length === 0 || replay.steps[instance.maze.goal] === answer.path.length - 1;
      },
    },
  },
  {
    id: 'astar-forgets-steps',
    rule: 'a-star',
    tasks: ['astar'],
    sentence: 'The search is greedy: it ranks tiles by the distance alone, without the steps so far.',
    change: { method: inOrder(ORDERS.gbfs) },
  },
  {
    id: 'astar-doubled-distance',
    rule: 'a-star',
    tasks: ['astar'],
    sentence: 'Tiles are expanded as if the distance counted double beside the steps.',
    change: { method: rankedBy((offer) => offer.steps + 2 * distanceLeft(offer)) },
  },
  {
    id: 'astar-squared-distance',
    rule: 'a-star',
    tasks: ['astar'],
    sentence:
      'Tiles are expanded as if the heuristic were the squared straight-line distance, which is too high.',
    change: { method: rankedBy((offer) => offer.steps + squared(offer)) },
  },
  {
    id: 'astar-without-heuristic',
    rule: 'a-star',
    tasks: ['astar'],
    sentence: 'Tiles are ranked by their steps alone, so the search spreads like a breadth-first one.',
    change: { method: { orders: ORDERS.bfs } },
  },
  {
    id: 'astar-straight-line',
    rule: 'a-star',
    tasks: ['astar'],
    sentence:
      'Tiles are expanded as if the heuristic were the straight-line distance, not the Manhattan distance.',
    change: { method: rankedBy((offer) => offer.steps + Math.sqrt(squared(offer))) },
  },
  {
    id: 'runs-past-the-goal',
    rule: 'expansion',
    sentence: 'The search goes on after the goal, until the frontier is empty.',
    change: { method: { stopsAtGoal: false } },
  },
];
