import { digitAt } from '../../../engine/dungeon/map.ts';
import type { LevelMap, Patroller, Return } from '../../../engine/dungeon/vocabulary.ts';
import { printPositions } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/game.ts';
import { firstRepeat } from '../../shared/lists.ts';
import { holds } from '../../shared/places.ts';
import { type Path, readLists } from '../common/answer.ts';
import { keyOf, type Terrain, terrainOf } from '../common/terrain.ts';
import { type Errand, errandBreach } from '../judge/backtrack.ts';
import {
  AS_IS,
  BACKWARDS,
  isPlain,
  type Notation,
  offLineZero,
  onlyWhere,
  roundCorners,
  WITHOUT_START,
  withoutWalls,
  wrappingRows,
} from './models/walking.ts';
import { type Catalogue, catalogueOf, type Slip } from './slip.ts';

interface Model {
  terrain(map: LevelMap, choice: Choice, spectre: Patroller): Terrain;
  isHome(map: LevelMap, cell: Position, spectre: Patroller): boolean;
  readonly atDeadEnd: 'backs out' | 'keeps it' | 'gives up';
  readonly clearsMarks: boolean;
  readonly notation: Notation;
  /** What it prints in place of an empty list. */
  readonly noWay: string;
}

function isOwn(map: LevelMap, cell: Position, { route }: Patroller): boolean {
  return digitAt(map, cell) === String(route);
}

const right: Model = {
  terrain: terrainOf,
  isHome: isOwn,
  atDeadEnd: 'backs out',
  clearsMarks: true,
  notation: AS_IS,
  noWay: printPositions([]),
};

function errandOf(model: Model, map: LevelMap, spectre: Patroller, choice: Choice): Errand {
  const terrain = model.terrain(map, choice, spectre);
  return { map, spectre, terrain, isHome: (cell) => model.isHome(map, cell, spectre) };
}

function explore({ atDeadEnd }: Model, { spectre, terrain, isHome }: Errand, marks: Set<number>): Path {
  const path: Position[] = [spectre];
  const entered = [...path];
  marks.add(keyOf(spectre));
  for (let cell = path.at(-1); cell; cell = path.at(-1)) {
    if (isHome(cell)) return atDeadEnd === 'keeps it' ? entered : path;
    const next = terrain(cell).find((each) => !marks.has(keyOf(each)));
    if (next) {
      marks.add(keyOf(next));
      path.push(next);
      entered.push(next);
    } else if (atDeadEnd === 'gives up') break;
    else path.pop();
  }
  return [];
}

function answer(model: Model, { map, spectres }: Return, choice: Choice): string {
  const marks = new Set<number>();
  const texts = spectres.map((spectre) => {
    if (model.clearsMarks) marks.clear();
    const path = explore(model, errandOf(model, map, spectre, choice), marks);
    return path.length > 0 ? printPositions(model.notation.write(path)) : model.noWay;
  });
  return texts.join('');
}

/** The path that is left of a search's cells once its dead ends are dropped; undefined if no search gives them. */
function withoutDeadEnds({ terrain }: Errand, entered: Path): Path | undefined {
  const path = entered.slice(0, 1);
  const marks = new Set(path.map(keyOf));
  for (const cell of entered.slice(1)) {
    path.length = path.findLastIndex((from) => terrain(from).some((next) => !marks.has(keyOf(next)))) + 1;
    const from = path.at(-1);
    if (!from || !holds(terrain(from), cell)) return undefined;
    path.push(cell);
    marks.add(keyOf(cell));
  }
  return firstRepeat(entered, keyOf) ? undefined : path;
}

function couldPrint(model: Model, { map, spectres }: Return, output: string, choice: Choice): boolean {
  const lines = output.split('\n').map((line) => `${line.trim()}\n`);
  if (model.noWay !== right.noWay && lines.includes(right.noWay)) return false;
  const lists = readLists(
    lines.map((line) => (line === model.noWay ? right.noWay : line)).join(''),
    spectres.length,
  );
  if (typeof lists === 'string') return false;
  return spectres.every((spectre, index) => {
    const errand = errandOf(model, map, spectre, choice);
    const written = lists[index] as Path;
    if (!model.clearsMarks && index > 0) {
      // Which cells the earlier searches marked is unknown, but their paths are among them.
      const marked = lists.slice(0, index).flat();
      if (written.length === 0) return !errand.isHome(spectre);
      if (written.slice(1).some((cell) => holds(marked, cell))) return false;
    }
    return model.notation.read(written, spectre, written.at(-1) ?? spectre).some((list) => {
      const path = model.atDeadEnd === 'keeps it' ? withoutDeadEnds(errand, list) : list;
      return path !== undefined && !errandBreach(errand, path);
    });
  });
}

const slips: readonly Slip<Model>[] = [
  {
    id: 'return-through-walls',
    rule: 'return-moves',
    sentence: 'The way back goes through walls.',
    change: { terrain: (map, choice) => terrainOf(withoutWalls(map), choice) },
  },
  {
    id: 'return-wraps-round-rows',
    rule: 'return-moves',
    sentence: 'A move off the side of the map comes in again on the other side.',
    change: { terrain: wrappingRows },
  },
  {
    id: 'return-keeps-dead-ends',
    rule: 'return-moves',
    sentence: 'The cells of a dead end stay in the path after the search has backed out of it.',
    change: { atDeadEnd: 'keeps it' },
  },
  {
    id: 'return-path-backwards',
    rule: 'return-moves',
    sentence: 'The path is printed from the route to the spectre.',
    change: { notation: BACKWARDS },
  },
  {
    id: 'return-omits-start',
    rule: 'return-moves',
    sentence: "The path leaves out the spectre's own cell.",
    change: { notation: WITHOUT_START },
  },
  {
    id: 'return-to-any-route',
    rule: 'return-arrival',
    sentence: "The search ends on any patrol route, not only on the spectre's own.",
    change: { isHome: (map, cell) => Number(digitAt(map, cell)) > 1 },
  },
  {
    id: 'return-always-to-route-2',
    rule: 'return-arrival',
    sentence: 'Every spectre looks for route 2.',
    change: { isHome: (map, cell) => digitAt(map, cell) === '2' },
  },
  {
    id: 'return-start-not-tested',
    rule: 'return-arrival',
    sentence: 'Arrival is tested only after a move, so a spectre that is on its route already leaves it.',
    change: { isHome: (map, cell, spectre) => isOwn(map, cell, spectre) && !samePosition(cell, spectre) },
  },
  {
    id: 'return-blocked-by-other-routes',
    rule: 'return-search',
    sentence: "The other spectres' routes count as walls.",
    change: {
      terrain: (map, choice, spectre) =>
        onlyWhere((_, to) => isPlain(map, to) || isOwn(map, to, spectre))(map, choice),
    },
  },
  {
    id: 'return-cuts-no-corners',
    rule: 'return-search',
    sentence: 'A diagonal move is refused when a wall is beside it.',
    change: { terrain: roundCorners },
  },
  {
    id: 'return-misses-line-zero',
    rule: 'return-search',
    sentence: 'Row 0 and column 0 count as outside the map.',
    change: { terrain: offLineZero },
  },
  {
    id: 'return-gives-up-at-dead-end',
    rule: 'return-search',
    sentence: 'The search ends at its first dead end, and never backs out to try another way.',
    change: { atDeadEnd: 'gives up' },
  },
  {
    id: 'return-marks-never-cleared',
    rule: 'return-search',
    sentence: "The marks of one spectre's search stay, and block the next.",
    change: { clearsMarks: false },
  },
  {
    id: 'return-no-way-is-minus-one',
    rule: 'output-format',
    sentence: 'With no way back, it prints -1. An empty list is the line 0.',
    change: { noWay: '-1\n' },
  },
];

export const returnMistakes: Catalogue = catalogueOf<Return, Model>(
  { task: 'backtrack', right, answer, couldPrint },
  slips,
);
