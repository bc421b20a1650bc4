import { digitAt } from '../../../engine/dungeon/map.ts';
import type { Case, Chase } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import type { Path } from '../common/answer.ts';
import { floorOf } from '../common/maps.ts';
import { samePath, terrainOf } from '../common/terrain.ts';
import { whyNoWalk } from '../judge/walk.ts';
import { flight, lawsOf } from './observe.ts';

const law = lawsOf('backtrack');

export const backtrackInvariants: readonly Invariant<Case>[] = [
  law(
    'searches-leave-no-marks',
    'return-search',
    'A spectre finds a way back in company exactly when it finds one alone.',
    async (instance, ask) => {
      const together = await ask.waysBack(instance);
      for (const [index, spectre] of instance.spectres.entries()) {
        const [alone] = await ask.waysBack({ ...instance, spectres: [spectre] });
        if ((alone?.length === 0) !== (together[index]?.length === 0))
          return `Spectre ${index + 1} fares differently when it is alone.`;
      }
      return true;
    },
  ),
  law(
    'arrival-is-final',
    'return-arrival',
    'A spectre that has come back does not move again.',
    async (instance, ask) => {
      const paths = await ask.waysBack(instance);
      const spectres = instance.spectres.map((spectre, index) => ({ ...spectre, ...paths[index]?.at(-1) }));
      const again = await ask.waysBack({ ...instance, spectres });
      const restless = paths.findIndex((path, index) => !samePath(path.slice(-1), again[index] as Path));
      return restless < 0 || `From the end of its path, spectre ${restless + 1} does not stay.`;
    },
  ),
  law(
    'return-after-a-chase',
    'return-moves',
    'A spectre that leaves its route to follow the player finds a way back to it.',
    async ({ map, spectres }, ask) => {
      for (const { route } of spectres) {
        const isHome = (cell: Position): boolean => digitAt(map, cell) === String(route);
        const home = floorOf(map).find(isHome);
        if (!home) continue;
        const run = await flight(ask, { task: 'breadcrumbs', map, spectre: home, index: -1, trail: [home] });
        const { spectre } = run.at(-1) as Chase;
        const [path] = (await ask.waysBack({
          task: 'backtrack',
          map,
          spectres: [{ route, ...spectre }],
        })) as [Path];
        const end = path.at(-1);
        if (!end || !isHome(end))
          return `Lured to ${placeOf(spectre)}, it does not get back to route ${route}.`;
        const reason = whyNoWalk(map, terrainOf(map, {}), spectre, path);
        if (reason) return reason;
      }
      return true;
    },
  ),
];
