import { digitAt } from '../../../engine/dungeon/map.ts';
import type { LevelMap, Patroller, Return } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { withEnds } from '../../shared/mend.ts';
import type { Path } from '../common/answer.ts';
import { reachable, type Terrain, terrainOf } from '../common/terrain.ts';
import type { RuleId } from '../rules.ts';
import { whyNoWalk } from './walk.ts';

/** One spectre's way back, as the rules or a mistaken program see it. */
export interface Errand {
  readonly map: LevelMap;
  readonly spectre: Patroller;
  readonly terrain: Terrain;
  isHome(cell: Position): boolean;
}

function errandOf(map: LevelMap, spectre: Patroller, choice: Choice): Errand {
  const isHome = (cell: Position): boolean => digitAt(map, cell) === String(spectre.route);
  return { map, spectre, terrain: terrainOf(map, choice), isHome };
}

function arrivalBreaches({ spectre, isHome }: Errand, path: Path): Breach<RuleId>[] {
  const route = `route ${spectre.route}`;
  const [home, last] = [path.find(isHome), path.at(-1) as Position];
  if (!home)
    return [
      breach(
        'return-arrival',
        "The path does not end on the spectre's route.",
        `The path ends at ${placeOf(last)}, which is not on ${route}.`,
      ),
    ];
  const reason = `The path is on ${route} at ${placeOf(home)} already, but goes on.`;
  return home === last
    ? []
    : [breach('return-arrival', 'The path goes on after it has reached the route.', reason)];
}

/** A path that is backwards, or lacks its start, may still arrive where it should. */
export function reviewErrand(errand: Errand, path: Path): Review<RuleId> {
  const { map, spectre, terrain, isHome } = errand;
  if (path.length === 0) {
    const home = reachable(terrain, spectre).find(isHome);
    const reason =
      home && `No path is given, but route ${spectre.route} can be reached, at ${placeOf(home)}.`;
    if (!reason) return { breaches: [] };
    const found = breach<RuleId>('return-search', 'A way back that exists is not found.', reason);
    return {
      breaches: [
        weakBeside(found, 'return-arrival', ...(isHome(spectre) ? (['return-moves'] as const) : [])),
      ],
    };
  }
  const fault = whyNoWalk(map, terrain, spectre, path);
  const whole = withEnds<Position>(path, spectre, undefined, samePosition);
  const moves = fault ? [breach<RuleId>('return-moves', 'The path is no walk from the spectre.', fault)] : [];
  const isFar = whole.length > 2;
  return {
    breaches: [...moves, ...arrivalBreaches(errand, whole)],
    kept: () =>
      rulesWhere<RuleId>({ 'return-moves': isFar, 'return-arrival': isFar, 'return-search': isFar }),
  };
}

export function reviewReturn(
  { map, spectres }: Return,
  paths: readonly Path[],
  choice: Choice,
): Review<RuleId> {
  const reviews = spectres.map((spectre, index) =>
    reviewErrand(errandOf(map, spectre, choice), paths[index] as Path),
  );
  const whose = (index: number): string => (spectres.length > 1 ? `Spectre ${index + 1}: ` : '');
  return {
    breaches: reviews.flatMap(({ breaches }, index) =>
      breaches.map((each) => ({ ...each, reason: whose(index) + each.reason })),
    ),
    kept: () => reviews.flatMap(({ kept }) => kept?.() ?? []),
  };
}
