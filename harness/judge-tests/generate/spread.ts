import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Edit } from '../../source/edit.ts';

/** All the edits in a seeded order. Each next one is on a line, and of a kind, that the earlier ones have had least. */
export function* spread(edits: readonly Edit[], seed: number): Generator<Edit> {
  const random = new fc.Random(xoroshiro128plus(seed));
  const left = edits.map((edit) => ({
    edit,
    lot: random.nextDouble(),
    keys: [edit.kind, `${edit.file}:${edit.line}`],
  }));
  const times = new Map<string, number>();
  const cost = ({ keys, lot }: (typeof left)[number]): number =>
    keys.reduce((total, key) => total + (times.get(key) ?? 0), lot);
  while (left.length > 0) {
    const next = left.reduce((best, each) => (cost(each) < cost(best) ? each : best));
    left.splice(left.indexOf(next), 1);
    for (const key of next.keys) times.set(key, (times.get(key) ?? 0) + 1);
    yield next.edit;
  }
}
