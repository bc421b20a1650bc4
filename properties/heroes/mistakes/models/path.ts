import { route, type Terrain, terrainOf } from '../../../../engine/heroes/path.ts';
import { cellText, HEIGHT, type Path, type Unit, WIDTH } from '../../../../engine/heroes/vocabulary.ts';
import { printCounted } from '../../../../engine/print.ts';
import type { Point } from '../../../../engine/vocabulary.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Program } from '../../../shared/mutants.ts';
import { answerIn, cellsOf, reports } from '../../common/answer.ts';
import { isWithin } from '../../common/cells.ts';
import { pathBreaches } from '../../judge/path.ts';

/** The case as a program sees it. */
export interface World {
  readonly path: Path;
  readonly terrain: Terrain;
}

/** One step of a program, with the test by which its work is known in any other's answer. */
interface Habit<Does> {
  readonly does: Does;
  readonly shows: (cells: readonly Point[], world: World) => boolean;
}

export interface PathModel {
  readonly blocks: (unit: Unit, path: Path) => boolean;
  readonly field: Pick<Terrain, 'width' | 'height'>;
  readonly search: Habit<(world: World) => readonly Point[]>;
  /** How a route that was found is written down, and how to get it back. */
  readonly writing: {
    readonly write: (cells: readonly Point[]) => readonly Point[];
    readonly restore: (cells: readonly Point[], path: Path) => readonly Point[];
  };
  readonly withoutRoute: Habit<(path: Path) => readonly Point[]> | 'null' | 'crash';
  readonly givesUp: (path: Path) => boolean;
}

export function symptomsOf(cells: readonly Point[], { path, terrain }: World): string[] {
  return pathBreaches(path, cells, terrain).map(({ symptom }) => symptom as string);
}

export const RIGHT: PathModel = {
  blocks: ({ alive }) => alive,
  field: { width: WIDTH, height: HEIGHT },
  search: {
    does: ({ path, terrain }) => route(path, terrain),
    shows: (cells, world) => symptomsOf(cells, world).length === 0,
  },
  writing: { write: (cells) => cells, restore: (cells) => cells },
  withoutRoute: { does: () => [], shows: (cells) => cells.length === 0 },
  givesUp: () => false,
};

/** Undefined when an end lies outside the program's field. */
function worldOf({ blocks, field }: PathModel, path: Path, choice: Choice): World | undefined {
  const isInside = (cell: Point): boolean => isWithin(cell, field.width, field.height);
  const units = path.units
    .filter((unit) => blocks(unit, path) && isInside(unit))
    .map((unit) => ({ ...unit, alive: true }));
  if (!isInside(path.attacker) || !isInside(path.target)) return undefined;
  return { path: { ...path, units }, terrain: { ...terrainOf(choice), ...field } };
}

function answer(model: PathModel, path: Path, choice: Choice): string | null {
  if (model.givesUp(path)) return null;
  const world = worldOf(model, path, choice);
  const cells = world ? model.search.does(world) : [];
  if (cells.length > 0) return printCounted(model.writing.write(cells).map(cellText));
  if (model.withoutRoute === 'crash') return null;
  return model.withoutRoute === 'null'
    ? 'fault null-result\n'
    : printCounted(model.withoutRoute.does(path).map(cellText));
}

function fits(model: PathModel, path: Path, output: string | null, choice: Choice): boolean {
  const given = answerIn(output);
  const { search, withoutRoute, field } = model;
  const world = worldOf(model, path, choice);
  // What a program does with a cell outside its own arrays is anybody's guess.
  if (!world) return true;
  if (
    !given &&
    (model.givesUp(path) || path.units.some((unit) => !isWithin(unit, field.width, field.height)))
  )
    return true;
  const cells = given?.faults.length === 0 ? cellsOf(given) : undefined;
  if (search.does(world).length > 0)
    return cells !== undefined && search.shows(model.writing.restore(cells, path), world);
  if (withoutRoute === 'crash') return !given;
  if (withoutRoute === 'null') return given !== null && reports(given, 'null-result');
  return cells !== undefined && withoutRoute.shows(cells, world);
}

export const pathProgram: Program<Path, PathModel> = { tasks: ['path'], right: RIGHT, answer, fits };
