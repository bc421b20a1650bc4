import { digitAt } from '../../../../engine/dungeon/map.ts';
import type { LevelMap, Patroller, Return } from '../../../../engine/dungeon/vocabulary.ts';
import { printPositions } from '../../../../engine/print.ts';
import type { Position } from '../../../../engine/vocabulary.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import { firstRepeat } from '../../../shared/lists.ts';
import type { Program } from '../../../shared/mutants.ts';
import { holds } from '../../../shared/places.ts';
import { type Path, readLists } from '../../common/answer.ts';
import { keyOf, type Terrain, terrainOf } from '../../common/terrain.ts';
import { type Errand, reviewErrand } from '../../judge/backtrack.ts';
import { ownOr } from './fits.ts';
import { AS_IS, type Notation } from './walking.ts';

export interface BacktrackModel {
  terrain(map: LevelMap, choice: Choice, spectre: Patroller): Terrain;
  isHome(map: LevelMap, cell: Position, spectre: Patroller): boolean;
  readonly atDeadEnd: 'backs out' | 'keeps it' | 'gives up';
  readonly clearsMarks: boolean;
  readonly notation: Notation;
  /** What it prints in place of an empty list. */
  readonly noWay: string;
}

export function isOwn(map: LevelMap, cell: Position, { route }: Patroller): boolean {
  return digitAt(map, cell) === String(route);
}

const RIGHT: BacktrackModel = {
  terrain: terrainOf,
  isHome: isOwn,
  atDeadEnd: 'backs out',
  clearsMarks: true,
  notation: AS_IS,
  noWay: printPositions([]),
};

function errandOf(model: BacktrackModel, map: LevelMap, spectre: Patroller, choice: Choice): Errand {
  const terrain = model.terrain(map, choice, spectre);
  return { map, spectre, terrain, isHome: (cell) => model.isHome(map, cell, spectre) };
}

function explore(
  { atDeadEnd }: BacktrackModel,
  { spectre, terrain, isHome }: Errand,
  marks: Set<number>,
): Path {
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

function answer(model: BacktrackModel, { map, spectres }: Return, choice: Choice): string {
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

function couldPrint(
  model: BacktrackModel,
  { map, spectres }: Return,
  output: string,
  choice: Choice,
): boolean {
  const lines = output.split('\n').map((line) => `${line.trim()}\n`);
  if (model.noWay !== RIGHT.noWay && lines.includes(RIGHT.noWay)) return false;
  const lists = readLists(
    lines.map((line) => (line === model.noWay ? RIGHT.noWay : line)).join(''),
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
      return path !== undefined && reviewErrand(errand, path).breaches.length === 0;
    });
  });
}

export const backtrackProgram: Program<Return, BacktrackModel> = {
  tasks: ['backtrack'],
  right: RIGHT,
  answer,
  fits: ownOr(answer, couldPrint),
};
