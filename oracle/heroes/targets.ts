import type { Unit } from './path.ts';

/**
 * Whether another unit covers this one, from how far off it stands. Both distances are as the left army
 * counts them: `ahead` grows with x, towards the front, and `along` with y. For the right army both are negated.
 * `dy` is the difference in y, which is never negated.
 */
export type Cover = (ahead: number, along: number, dy: number) => boolean;

/** The reading `cover`. */
export const COVERS: Readonly<Record<string, Cover>> = {
  adjacent: (ahead, along) => along === 0 && ahead === 1,
  front: (ahead, along) => along === 0 && ahead > 0,
  'rear-adjacent': (ahead, along) => along === 0 && ahead === -1,
  rear: (ahead, along) => along === 0 && ahead < 0,
  'column-end': (ahead, along) => ahead === 0 && along < 0,
  'column-end-flipped': (ahead, along) => ahead === 0 && along > 0,
  'column-lowest': (ahead, _along, dy) => ahead === 0 && dy < 0,
  'column-highest': (ahead, _along, dy) => ahead === 0 && dy > 0,
  'y-neighbour': (ahead, along) => ahead === 0 && along === -1,
  'y-neighbour-flipped': (ahead, along) => ahead === 0 && along === 1,
};

/** In input order. */
export function targets<Member extends Unit>(
  army: readonly Member[],
  isLeft: boolean,
  covers: Cover,
): Member[] {
  const sign = isLeft ? 1 : -1;
  // living-targets
  const living = army.filter((unit) => unit.alive);
  // cover
  return living.filter(
    (unit) =>
      !living.some((other) => covers(sign * (other.x - unit.x), sign * (other.y - unit.y), other.y - unit.y)),
  );
}
