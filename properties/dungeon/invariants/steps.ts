/** Laws of a single step, most of which compare a case with a changed one. */
import { isFloor, widthOf } from '../../../engine/dungeon/map.ts';
import {
  type Case,
  DIRECTIONS,
  FLOOR,
  type Pursuit,
  SIGHT_STEPS,
  WALL,
} from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/game.ts';
import { range } from '../../shared/lists.ts';
import type { Path } from '../answer.ts';
import { samePath } from '../judge/replay.ts';
import { cellsOf, mapOf, swapped, transposed, withDigit } from '../maps.ts';
import { costOf, firstRepeat, holds, ROUNDING } from '../terrain.ts';
import { type Asker, law } from './observe.ts';

const mirroredSight = law(
  'sight',
  {
    id: 'sight-mirrors',
    rule: 'sight-direction',
    sentence: 'Mirroring the map and the direction mirrors the line.',
  },
  async (sight, ask) => {
    const flip = ({ row, column }: Position): Position => ({ row, column: widthOf(sight.map) - 1 - column });
    const map = sight.map.map((row) => [...row].reverse().join(''));
    // East is number 0 and West is number 4.
    const draw = (12 - (sight.draw % DIRECTIONS.length)) % DIRECTIONS.length;
    const mirrored = await ask.line({ ...sight, map, chuchu: flip(sight.chuchu), draw });
    return samePath(mirrored.map(flip), await ask.line(sight))
      ? undefined
      : 'The mirrored map gives another line.';
  },
);

const wallCutsSight = law(
  'sight',
  {
    id: 'wall-cuts-sight',
    rule: 'sight-stop',
    sentence: 'A new wall on the line ends it just before that cell.',
  },
  async (sight, ask) => {
    const line = await ask.line(sight);
    for (const steps of range(1, line.length - 1)) {
      const cell = line[steps] as Position;
      const cut = await ask.line({ ...sight, map: withDigit(sight.map, cell, WALL) });
      if (!samePath(cut, line.slice(0, steps)))
        return `A wall at ${placeOf(cell)} does not end the line there.`;
    }
    return undefined;
  },
);

const routesHideNothing = law(
  'sight',
  {
    id: 'routes-hide-nothing',
    rule: 'sight-stop',
    sentence: 'Turning routes into plain floor changes no line.',
  },
  async (sight, ask) => {
    const plain = await ask.line({ ...sight, map: sight.map.map((row) => row.replace(/[234]/g, FLOOR)) });
    return samePath(plain, await ask.line(sight)) ? undefined : 'Without the routes, the line is another.';
  },
);

const openView = law(
  'sight',
  { id: 'open-view', rule: 'sight-limit', sentence: 'With nothing in the way, every line has 5 cells.' },
  async (sight, ask) => {
    const room = SIGHT_STEPS + 1;
    const map = mapOf(2 * room + 1, 2 * room + 1, () => FLOOR);
    const { length } = await ask.line({ ...sight, map, chuchu: { row: room, column: room } });
    return length === SIGHT_STEPS + 1 ? undefined : `In an empty hall, the line has ${length} cells.`;
  },
);

const searchesApart = law(
  'backtrack',
  {
    id: 'searches-leave-no-marks',
    rule: 'return-search',
    sentence: 'A spectre finds a way back in company exactly when it finds one alone.',
  },
  async (subject, ask) => {
    const together = await ask.waysBack(subject);
    for (const [index, spectre] of subject.spectres.entries()) {
      const [alone] = await ask.waysBack({ ...subject, spectres: [spectre] });
      if ((alone?.length === 0) !== (together[index]?.length === 0))
        return `Spectre ${index + 1} fares differently when it is alone.`;
    }
    return undefined;
  },
);

const arrivalIsFinal = law(
  'backtrack',
  {
    id: 'arrival-is-final',
    rule: 'return-arrival',
    sentence: 'A spectre that has come back does not move again.',
  },
  async (subject, ask) => {
    const paths = await ask.waysBack(subject);
    const spectres = subject.spectres.map((spectre, index) => ({ ...spectre, ...paths[index]?.at(-1) }));
    const again = await ask.waysBack({ ...subject, spectres });
    const restless = paths.findIndex((path, index) => !samePath(path.slice(-1), again[index] as Path));
    return restless < 0 ? undefined : `From the end of its path, spectre ${restless + 1} does not stay.`;
  },
);

/** A pursuit that fails is dearer than any other. */
async function priceOf(ask: Asker, pursuit: Pursuit): Promise<number> {
  const [path] = await ask.lists(pursuit);
  return path.length > 0 ? costOf(path) : Number.MAX_SAFE_INTEGER;
}

const pursuitSymmetry = law(
  'astar',
  {
    id: 'pursuit-is-symmetric',
    rule: 'pursuit-cost',
    sentence: 'The cost is the same with the two ends swapped, and on the transposed map.',
  },
  async (pursuit, ask) => {
    const { map, spectre, player } = pursuit;
    const cost = await priceOf(ask, pursuit);
    const differs = async (other: Pursuit): Promise<boolean> =>
      Math.abs((await priceOf(ask, other)) - cost) > ROUNDING;
    if (await differs({ ...pursuit, spectre: player, player: spectre }))
      return 'The way back has another cost.';
    const turned = { ...pursuit, map: transposed(map), spectre: swapped(spectre), player: swapped(player) };
    return (await differs(turned)) ? 'The transposed map has another cost.' : undefined;
  },
);

const fewerWalls = law(
  'astar',
  {
    id: 'fewer-walls-cost-no-more',
    rule: 'pursuit-cost',
    sentence: 'Taking a wall away never makes the path dearer.',
  },
  async (pursuit, ask) => {
    const cost = await priceOf(ask, pursuit);
    const walls = cellsOf(pursuit.map).filter((cell) => !isFloor(pursuit.map, cell));
    for (const wall of walls.slice(walls.length / 2).slice(0, 3)) {
      if ((await priceOf(ask, { ...pursuit, map: withDigit(pursuit.map, wall, FLOOR) })) > cost + ROUNDING)
        return `Without the wall at ${placeOf(wall)}, the path is dearer.`;
    }
    return undefined;
  },
);

const pursuitMeetsReturn = law(
  'astar',
  {
    id: 'both-searches-agree',
    rule: 'pursuit-path',
    sentence: "A* reaches the player exactly when backtracking reaches a route on the player's cell.",
  },
  async (pursuit, ask) => {
    const bare = pursuit.map.map((row) => row.replaceAll('2', FLOOR));
    const map = withDigit(bare, pursuit.player, '2');
    const [back] = await ask.waysBack({
      task: 'backtrack',
      map,
      spectres: [{ route: 2, ...pursuit.spectre }],
    });
    const [path] = await ask.lists(pursuit);
    return samePath(path.slice(-1), (back as Path).slice(-1))
      ? undefined
      : 'The two searches end differently.';
  },
);

const closedOnce = law(
  'astar',
  {
    id: 'closed-once',
    rule: 'pursuit-closed',
    sentence: 'No cell is closed twice, and the path runs over closed cells.',
  },
  async (pursuit, ask) => {
    const [path, closed] = await ask.lists(pursuit);
    const again = firstRepeat(closed);
    if (again) return `${placeOf(again)} is closed twice.`;
    const unclosed = path.find((cell) => !samePosition(cell, pursuit.player) && !holds(closed, cell));
    return unclosed && `${placeOf(unclosed)} is on the path, and was never closed.`;
  },
);

export const stepInvariants: readonly Invariant<Case>[] = [
  mirroredSight,
  wallCutsSight,
  routesHideNothing,
  openView,
  searchesApart,
  arrivalIsFinal,
  pursuitSymmetry,
  fewerWalls,
  pursuitMeetsReturn,
  closedOnce,
];
