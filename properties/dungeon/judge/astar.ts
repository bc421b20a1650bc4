import { pursue } from '../../../engine/dungeon/astar.ts';
import { isFloor } from '../../../engine/dungeon/map.ts';
import type { Pursuit } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { withEnds } from '../../shared/mend.ts';
import { holds } from '../../shared/places.ts';
import type { Path } from '../common/answer.ts';
import { costOf, keyOf, leastCost, ROUNDING, reachable, samePath, type Terrain } from '../common/terrain.ts';
import type { RuleId } from '../rules.ts';
import { described, replay, soundMetrics } from './replay.ts';
import { obstacleAt, whyNoWalk } from './walk.ts';

export function whyNoPath(
  { map, spectre, player }: Pursuit,
  terrain: Terrain,
  path: Path,
): string | undefined {
  const last = path.at(-1);
  if (!last)
    return holds(reachable(terrain, spectre), player) ? 'No path is given, but there is one.' : undefined;
  const reason = whyNoWalk(map, terrain, spectre, path);
  if (reason || samePosition(last, player)) return reason;
  return `The path ends at ${placeOf(last)}, but the player is at ${placeOf(player)}.`;
}

function whyNoClosedList(pursuit: Pursuit, terrain: Terrain, path: Path, closed: Path): string | undefined {
  const { map, spectre, player } = pursuit;
  const [first] = closed;
  if (first ? !samePosition(first, spectre) : !samePosition(spectre, player))
    return `The closed list must begin with the spectre's cell, ${placeOf(spectre)}.`;
  const earlier = new Set<number>();
  const opened = new Set([keyOf(spectre)]);
  for (const cell of closed) {
    if (!isFloor(map, cell)) return `On the closed list, ${obstacleAt(map, cell)}.`;
    if (earlier.has(keyOf(cell))) return `${placeOf(cell)} is closed twice.`;
    if (!opened.has(keyOf(cell))) return `${placeOf(cell)} is closed before any of its neighbours.`;
    earlier.add(keyOf(cell));
    for (const next of terrain(cell)) opened.add(keyOf(next));
  }
  const missing = path.slice(0, -1).find((cell) => !earlier.has(keyOf(cell)));
  return missing && `${placeOf(missing)} is on the path, but not on the closed list.`;
}

function whyTooDear(
  pursuit: Pursuit,
  terrain: Terrain,
  [path, closed]: Pair,
  choice: Choice,
): string | undefined {
  if (path.length === 0) return undefined;
  const [cost, least] = [costOf(path), leastCost(terrain, pursuit.spectre, pursuit.player)];
  if (cost < least + ROUNDING) return undefined;
  const dearer = `The path costs ${cost.toFixed(2)}, and the cheapest ${least.toFixed(2)}.`;
  if (choice.astar !== 'as-described') return dearer;
  const isFaithful = soundMetrics(choice).some((left) =>
    samePath(replay(pursuit, terrain, described(left), closed) ?? [], path),
  );
  return isFaithful ? undefined : `${dearer} Nor does the described A* lead to it with this closed list.`;
}

export type Pair = readonly [path: Path, closed: Path];

/** A path that is backwards, or lacks an end, is still held against the closed list and the cheapest cost. */
export function reviewPursuit(
  pursuit: Pursuit,
  terrain: Terrain,
  [path, closed]: Pair,
  choice: Choice,
): Review<RuleId> {
  const { spectre, player } = pursuit;
  const inPath = whyNoPath(pursuit, terrain, path);
  const whole = inPath && path.length > 0 ? withEnds(path, spectre, player, samePosition) : path;
  const sound = inPath && whyNoPath(pursuit, terrain, whole) ? [] : whole;
  const inClosed = whyNoClosedList(pursuit, terrain, sound, closed);
  const inCost = whyTooDear(pursuit, terrain, [sound, closed], choice);
  const breaches: Breach<RuleId>[] = [];
  if (inPath)
    breaches.push(
      breach(
        'pursuit-path',
        path.length > 0
          ? 'The path does not lead from the spectre to the player.'
          : 'A way that exists is not found.',
        inPath,
      ),
    );
  if (inClosed) {
    const found = breach<RuleId>(
      'pursuit-closed',
      'The closed list is not that of a search from the spectre.',
      inClosed,
    );
    // A search that steps where it may not closes those cells too.
    const isStray = closed.some((cell) => !isFloor(pursuit.map, cell));
    breaches.push(isStray ? weakBeside(found, 'pursuit-path') : found);
  }
  if (inCost)
    breaches.push(
      weakBeside(
        breach<RuleId>('pursuit-cost', 'The path is dearer than the cheapest.', inCost),
        'pursuit-path',
        ...(inClosed ? (['pursuit-closed'] as const) : []),
      ),
    );
  const isFar = whole.length > 2 && path.length > 1;
  const kept = (): RuleId[] =>
    rulesWhere<RuleId>({
      'pursuit-path': isFar,
      'pursuit-cost':
        isFar &&
        (sound.length > 0 ? !inCost : costOf(whole) < leastCost(terrain, spectre, player) + ROUNDING),
      'pursuit-closed': closed.length > 1 && !inClosed,
    });
  return { breaches, kept };
}

export function describedIsDearer(pursuit: Pursuit): boolean {
  const costUnder = (astar: string): number => costOf(pursue(pursuit, { astar }).path);
  return costUnder('as-described') > costUnder('shortest') + ROUNDING;
}
