/** Builds the edges of a graph, which drawing at random would hardly ever find. */
import type fc from 'fast-check';
import { pairOf } from '../graphs.ts';
import { oneIn, pick, shuffled } from './plan.ts';

const TRIES = 50;

/** Vertices count from 0. `laws` are names of `GRAPHS`; the edges may still break one that leaves no room. */
export function drawEdges(
  random: fc.Random,
  vertices: number,
  count: number,
  laws: readonly string[],
): [number, number][] {
  const joins = laws.includes('tree') || laws.includes('connected');
  const parentOf = pick(random, [
    (child: number) => child - 1,
    () => 0,
    (child: number) => (child - 1) >> 1,
    (child: number) => random.nextInt(0, child - 1),
    (child: number) => random.nextInt(0, child - 1),
  ]);
  const edges: [number, number][] = [];
  for (let child = 1; joins && child < vertices; child++) edges.push([parentOf(child), child]);
  const key = (edge: readonly number[]): string => pairOf([`${edge[0]}`, `${edge[1]}`]);
  const taken = new Set(edges.map(key));
  const any = (): number => random.nextInt(0, vertices - 1);
  const isBarred = ([from, to]: [number, number]): boolean =>
    (from === to && vertices > 1) || (laws.includes('simple') && taken.has(key([from, to])));
  while (edges.length < count) {
    let edge: [number, number] = [any(), any()];
    for (let tries = 0; tries < TRIES && isBarred(edge); tries++) edge = [any(), any()];
    taken.add(key(edge));
    edges.push([Math.min(...edge), Math.max(...edge)]);
  }
  if (oneIn(random, 4)) return edges;
  // Only the vertices that occur need new names, however many there may be.
  const used = [...new Set(edges.flat())];
  const names = new Map(shuffled(random, used).map((name, at) => [used[at], name]));
  return shuffled(random, edges).map((edge) => {
    const [from, to] = edge.map((end) => names.get(end)) as [number, number];
    return laws.includes('acyclic') || random.nextBoolean() ? [from, to] : [to, from];
  });
}
