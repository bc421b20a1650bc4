import { route, terrainOf } from '../../../engine/heroes/path.ts';
import { HEIGHT, type Path, WIDTH } from '../../../engine/heroes/vocabulary.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { distance } from '../common/cells.ts';
import type { RuleId } from '../rules.ts';
import { type PathModel, RIGHT } from './models/path.ts';
import { boxedIn, cornerShy, overestimating, turnsOnly, wandering } from './models/searches.ts';

/** A search that revisits cells grows fourfold with each step, and is lost beyond about this many. */
const HOPELESS_DISTANCE = 5;

function exactly(does: (path: Path) => readonly Point[]): PathModel['withoutRoute'] {
  return {
    does,
    shows: (cells, { path }) =>
      cells.length === does(path).length &&
      does(path).every((cell, index) => samePoint(cell, cells[index] as Point)),
  };
}

export const pathMutants: readonly Mutant<RuleId, PathModel>[] = [
  {
    id: 'path-without-start',
    rule: 'path-ends',
    sentence: "Leaves the attacker's own cell out of the route.",
    change: {
      writing: { write: (cells) => cells.slice(1), restore: (cells, { attacker }) => [attacker, ...cells] },
    },
  },
  {
    id: 'path-without-target',
    rule: 'path-ends',
    sentence: "Stops one cell short of the target, as the assignment's mistaken example does.",
    change: {
      writing: { write: (cells) => cells.slice(0, -1), restore: (cells, { target }) => [...cells, target] },
    },
  },
  {
    id: 'path-backwards',
    rule: 'path-ends',
    sentence: 'Returns the route from the target to the attacker.',
    change: { writing: { write: (cells) => cells.toReversed(), restore: (cells) => cells.toReversed() } },
  },
  {
    id: 'start-only',
    rule: 'path-ends',
    sentence: "Returns the attacker's cell and nothing else.",
    sweeping: true,
    change: {
      search: {
        does: ({ path }) => [path.attacker],
        shows: (cells, { path }) => cells.length === 1 && samePoint(cells[0] as Point, path.attacker),
      },
    },
  },
  {
    id: 'jump-points-only',
    rule: 'path-steps',
    sentence: 'Returns only some cells of the route, such as its jump points, and skips those between.',
    change: { search: turnsOnly },
  },
  {
    id: 'field-too-large',
    rule: 'path-steps',
    sentence: 'Takes the field to be larger than 27 by 21, and walks round its edge.',
    change: { field: { width: WIDTH + 1, height: HEIGHT + 1 } },
    variants: [
      { field: { width: WIDTH, height: WIDTH } },
      { field: { width: 2 * WIDTH, height: 2 * WIDTH } },
    ],
  },
  {
    id: 'dead-block',
    rule: 'obstacles',
    sentence: 'Treats dead units as obstacles.',
    change: { blocks: () => true },
  },
  {
    id: 'obstacles-ignored',
    rule: 'obstacles',
    sentence: 'Walks through living units.',
    change: { blocks: () => false },
  },
  {
    id: 'targets-lines-left-open',
    rule: 'obstacles',
    sentence: "Units in the target's row or column do not block.",
    change: { blocks: ({ alive, x, y }, { target }) => alive && x !== target.x && y !== target.y },
  },
  {
    id: 'dead-block-off-targets-lines',
    rule: 'obstacles',
    sentence: "Dead units block, and units in the target's row or column do not, even if they live.",
    change: { blocks: ({ x, y }, { target }) => x !== target.x && y !== target.y },
  },
  {
    id: 'edges-as-hash-keys',
    rule: 'obstacles',
    sentence:
      'Walks through units, and never finishes a long search. One cause is a set of Edges, which have no equals().',
    sweeping: true,
    change: {
      blocks: () => false,
      givesUp: ({ attacker, target }) => distance(attacker, target) > HOPELESS_DISTANCE,
    },
  },
  {
    id: 'cuts-no-corners',
    rule: 'obstacles',
    sentence: 'Refuses a diagonal step past the corner of a unit.',
    change: { search: cornerShy(1) },
    variants: [{ search: cornerShy(2) }],
  },
  {
    id: 'estimate-too-high',
    rule: 'shortest',
    sentence: 'Finds a shortest route on an empty field, but takes one that is too long round units.',
    change: { search: overestimating },
  },
  {
    id: 'any-route-will-do',
    rule: 'shortest',
    sentence: 'Returns a route that is too long, even on an empty field.',
    change: { search: wandering },
  },
  {
    id: 'search-boxed-in',
    rule: 'no-route',
    sentence: 'Keeps near the rectangle between the two ends, and misses a wide detour.',
    change: { search: boxedIn(5) },
    variants: [0, 1, 2, 3].map((margin) => ({ search: boxedIn(margin) })),
  },
  {
    id: 'field-too-small',
    rule: 'no-route',
    sentence: 'Takes the field to be smaller than 27 by 21, and never enters its last rows or columns.',
    change: { field: { width: WIDTH - 1, height: HEIGHT - 1 } },
    variants: [{ field: { width: HEIGHT, height: WIDTH } }],
  },
  {
    id: 'never-finds-a-route',
    rule: 'no-route',
    sentence: "Always returns an empty list. One cause is that the target's own cell counts as an obstacle.",
    sweeping: true,
    change: { search: { does: () => [], shows: () => false }, withoutRoute: RIGHT.withoutRoute },
  },
  {
    id: 'lone-end-without-route',
    rule: 'no-route',
    sentence: 'Without a route, it still adds an end to the list, which should be empty.',
    change: { withoutRoute: exactly(({ target }) => [target]) },
    variants: [
      exactly(({ attacker }) => [attacker]),
      exactly(({ attacker, target }) => [attacker, target]),
    ].map((withoutRoute) => ({ withoutRoute })),
  },
  {
    id: 'route-invented',
    rule: 'no-route',
    sentence: 'Without a route, it returns some other way in place of an empty list.',
    change: {
      withoutRoute: {
        does: (path) => route({ ...path, units: [] }, terrainOf({})),
        shows: (cells) => cells.length > 0,
      },
    },
  },
  {
    id: 'null-without-route',
    rule: 'no-route',
    sentence: 'Without a route, it returns null in place of an empty list.',
    change: { withoutRoute: 'null' },
  },
  {
    id: 'crash-without-route',
    rule: 'no-route',
    sentence: 'Gives no answer when there is no route.',
    change: { withoutRoute: 'crash' },
  },
];
