import { type Case, HEIGHT, type Path, WIDTH } from '../../../engine/heroes/vocabulary.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { firstRepeat, successive } from '../../shared/lists.ts';
import { cellsOf } from '../common/answer.ts';
import { distance, isWithin, keyOf } from '../common/cells.ts';
import { lawsOf } from './observe.ts';

/** The cells on a shortest route, printCounted by flooding the field; 0 when there is none. */
function flooded({ attacker, target, units }: Path): number {
  const cellsTo = new Int16Array(WIDTH * HEIGHT);
  const at = ({ x, y }: Point): number => y * WIDTH + x;
  for (const unit of units) cellsTo[at(unit)] = -Number(unit.alive);
  cellsTo[at(attacker)] = 1;
  const wave = [attacker];
  for (const from of wave) {
    for (let way = 0; way < 9; way++) {
      const to = { x: from.x + (way % 3) - 1, y: from.y + Math.floor(way / 3) - 1 };
      if (!isWithin(to) || cellsTo[at(to)] !== 0) continue;
      cellsTo[at(to)] = (cellsTo[at(from)] as number) + 1;
      wave.push(to);
    }
  }
  return cellsTo[at(target)] as number;
}

const law = lawsOf('path', cellsOf);

export const pathInvariants: readonly Invariant<Case>[] = [
  law(
    'right-ends',
    'path-ends',
    'A route runs from the attacker to the target.',
    ({ attacker, target }, cells) =>
      cells.length === 0 ||
      (samePoint(cells[0] as Point, attacker) && samePoint(cells.at(-1) as Point, target)),
  ),
  law(
    'step-by-step',
    'path-steps',
    'A route stays on the field, steps to neighbours, and repeats no cell.',
    (_path, cells) =>
      cells.every((cell) => isWithin(cell)) &&
      !firstRepeat(cells, keyOf) &&
      successive(cells).every((step) => distance(...step) === 1),
  ),
  law('round-the-living', 'obstacles', "A route enters no living bystander's cell.", ({ units }, cells) =>
    units.every((unit) => !unit.alive || !cells.some((cell) => samePoint(cell, unit))),
  ),
  law(
    'dead-are-no-obstacle',
    'obstacles',
    'Removing the dead leaves the length as it is.',
    async (path, cells, ask) =>
      (await ask({ ...path, units: path.units.filter(({ alive }) => alive) })).length === cells.length,
  ),
  law(
    'as-short-as-a-flood',
    'shortest',
    'A route is as long as breadth-first search makes it.',
    (path, cells) => cells.length === 0 || cells.length === flooded(path),
  ),
  law(
    'empty-when-unreachable',
    'no-route',
    'The answer is empty exactly when a flood does not reach the target.',
    (path, cells) => (cells.length === 0) === (flooded(path) === 0),
  ),
  law(
    'straight-on-an-empty-field',
    'shortest',
    'On an empty field, a route has max(|dx|, |dy|) + 1 cells.',
    async (path, _cells, ask) =>
      (await ask({ ...path, units: [] })).length === distance(path.attacker, path.target) + 1,
  ),
  law(
    'same-length-back',
    'shortest',
    'The way back is as long as the way there.',
    async (path, cells, ask) =>
      (await ask({ ...path, attacker: path.target, target: path.attacker })).length === cells.length,
  ),
  law(
    'fewer-obstacles-no-longer',
    'shortest',
    'Removing an obstacle never lengthens a route, or loses it.',
    async (path, cells, ask) => {
      const { length } = await ask({ ...path, units: path.units.slice(1) });
      return cells.length === 0 || (length > 0 && length <= cells.length);
    },
  ),
];
