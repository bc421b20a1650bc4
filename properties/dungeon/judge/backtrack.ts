import { digitAt } from '../../../engine/dungeon/map.ts';
import type { LevelMap, Patroller, Return } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach } from '../../shared/breach.ts';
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

export function errandBreach(
  { map, spectre, terrain, isHome }: Errand,
  path: Path,
): Breach<RuleId> | undefined {
  const route = `route ${spectre.route}`;
  const last = path.at(-1);
  if (!last) {
    const home = reachable(terrain, spectre).find(isHome);
    return (
      home && breach('return-search', `No path is given, but ${route} can be reached, at ${placeOf(home)}.`)
    );
  }
  const fault = whyNoWalk(map, terrain, spectre, path);
  if (fault) return breach('return-moves', fault);
  const home = path.find(isHome);
  if (!home) return breach('return-arrival', `The path ends at ${placeOf(last)}, which is not on ${route}.`);
  if (home === last) return undefined;
  return breach('return-arrival', `The path is on ${route} at ${placeOf(home)} already, but goes on.`);
}

export function returnBreach(
  { map, spectres }: Return,
  paths: readonly Path[],
  choice: Choice,
): Breach<RuleId> | undefined {
  for (const [index, spectre] of spectres.entries()) {
    const found = errandBreach(errandOf(map, spectre, choice), paths[index] as Path);
    if (found)
      return spectres.length > 1 ? breach(found.rule, `Spectre ${index + 1}: ${found.reason}`) : found;
  }
  return undefined;
}
