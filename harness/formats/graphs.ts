/** What the conditions on a list of edges mean. */
import { groupBy } from '../base/lists.ts';

export type Edge = readonly [from: string, to: string];

function isConnected(edges: readonly Edge[], vertices: bigint): boolean {
  const parents = new Map<string, string>();
  function rootOf(vertex: string): string {
    let root = vertex;
    while (parents.has(root)) root = parents.get(root) as string;
    for (let at = vertex; at !== root; ) {
      const next = parents.get(at) as string;
      parents.set(at, root);
      at = next;
    }
    return root;
  }
  for (const [from, to] of edges) if (rootOf(from) !== rootOf(to)) parents.set(rootOf(from), rootOf(to));
  return BigInt(parents.size) >= vertices - 1n;
}

function isAcyclic(edges: readonly Edge[]): boolean {
  const [leaving, waiting] = [groupBy(edges, ([from]) => from), groupBy(edges, ([, to]) => to)];
  const free = edges.filter(([from]) => !waiting.has(from));
  for (const [, to] of free) {
    const left = waiting.get(to) as Edge[];
    left.pop();
    if (left.length === 0) for (const edge of leaving.get(to) ?? []) free.push(edge);
  }
  return free.length === edges.length;
}

export const pairOf = (edge: Edge): string => edge.toSorted().join(' ');

export const GRAPHS: Readonly<Record<string, (edges: readonly Edge[], vertices: bigint) => boolean>> = {
  tree: (edges, vertices) => BigInt(edges.length) === vertices - 1n && isConnected(edges, vertices),
  connected: isConnected,
  simple: (edges) =>
    edges.every(([from, to]) => from !== to) && new Set(edges.map(pairOf)).size === edges.length,
  acyclic: isAcyclic,
};
