/** A route is judged by its validity and its length, never by its cells. */

import { acrossEmptyField, route, type Terrain, terrainOf } from '../../../engine/heroes/path.ts';
import type { Path } from '../../../engine/heroes/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, breachBy, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { firstRepeat, successive, sum } from '../../shared/lists.ts';
import { withEnds } from '../../shared/mend.ts';
import { distance, isDiagonal, isWithin, keyOf } from '../common/cells.ts';
import type { RuleId } from '../rules.ts';

const ROUNDING = 1e-9;
const FOUR_NOTE = 'Routes never step diagonally, so they are shortest for four directions only.';

export function lengthOf(cells: readonly Point[], { diagonal }: Terrain): number {
  return sum(successive(cells).map(([from, to]) => (isDiagonal(from, to) ? diagonal : 1)));
}

function isWeighted({ diagonal }: Terrain): boolean {
  return diagonal > 1 && diagonal < Infinity;
}

function isShortest(path: Path, cells: readonly Point[], terrain: Terrain): boolean {
  const { attacker, target } = path;
  const direct = acrossEmptyField(terrain)(Math.abs(attacker.y - target.y), Math.abs(attacker.x - target.x));
  if (lengthOf(cells, terrain) <= direct + ROUNDING) return true;
  const isWithinBest = (costs: Terrain): boolean =>
    lengthOf(cells, costs) <= lengthOf(route(path, costs), costs) + ROUNDING;
  return isWithinBest(terrain) || (isWeighted(terrain) && isWithinBest({ ...terrain, diagonal: Math.SQRT2 }));
}

/** What is wrong with cells as a way from the attacker to the target, however long. There is at least one. */
export function stepBreaches(
  { attacker, target, units }: Path,
  cells: readonly Point[],
  terrain: Terrain,
): Breach<RuleId>[] {
  const steps = successive(cells);
  const other = (cell: Point | undefined, end: Point): Point | undefined =>
    samePoint(cell as Point, end) ? undefined : cell;
  return [
    ...breachBy(
      other(cells[0], attacker),
      'path-ends',
      'The route does not start on the attacker.',
      (cell) => `The route starts at ${placeOf(cell)}, and the attacker is at ${placeOf(attacker)}.`,
      'wrong-start',
    ),
    ...breachBy(
      other(cells.at(-1), target),
      'path-ends',
      'The route does not end on the target.',
      (cell) => `The route ends at ${placeOf(cell)}, and the target is at ${placeOf(target)}.`,
      'wrong-end',
    ),
    ...breachBy(
      cells.find((cell) => !isWithin(cell, terrain.width, terrain.height)),
      'path-steps',
      'The route leaves the field.',
      (cell) => `${placeOf(cell)} is off the field.`,
      'off-field',
    ),
    ...breachBy(
      steps.find(([from, to]) => distance(from, to) > 1),
      'path-steps',
      'The route skips cells.',
      ([from, to]) => `The route jumps from ${placeOf(from)} to ${placeOf(to)}.`,
      'jump',
    ),
    ...breachBy(
      firstRepeat(cells, keyOf),
      'path-steps',
      'The route visits a cell twice.',
      (cell) => `The route visits ${placeOf(cell)} twice.`,
      'revisit',
    ),
    ...breachBy(
      units.find((unit) => unit.alive && cells.some((cell) => samePoint(cell, unit))),
      'obstacles',
      'The route passes through a living unit.',
      (unit) => `The route passes through the living unit at ${placeOf(unit)}.`,
      'through-unit',
    ),
    ...breachBy(
      steps.find(([from, to]) => terrain.diagonal === Infinity && isDiagonal(from, to)),
      'path-steps',
      'The route steps diagonally.',
      ([from, to]) => `With four directions, there is no step from ${placeOf(from)} to ${placeOf(to)}.`,
      'diagonal',
    ),
  ];
}

/** Whether an answer that is valid in itself would be right on this field. */
function wouldDo(path: Path, cells: readonly Point[], terrain: Terrain): boolean {
  if (cells.length === 0) return route(path, terrain).length === 0;
  return stepBreaches(path, cells, terrain).length === 0 && isShortest(path, cells, terrain);
}

/** For an answer that is empty or too long, where `best` is a route. */
function shortfall(
  path: Path,
  cells: readonly Point[],
  best: readonly Point[],
  terrain: Terrain,
): Breach<RuleId> {
  const size = (way: readonly Point[]): string =>
    isWeighted(terrain) ? `length ${lengthOf(way, terrain).toFixed(1)}` : plural(way.length, 'cell');
  const [symptom, rule, fact] =
    cells.length === 0
      ? (['no-answer', 'no-route', `The answer is empty, but there is a route of ${size(best)}.`] as const)
      : ([
          'too-long',
          'shortest',
          `The route has ${size(cells)}, and the shortest has ${size(best)}.`,
        ] as const);
  const raised = { ...path, units: path.units.map((unit) => ({ ...unit, alive: true })) };
  if (path.units.some(({ alive }) => !alive) && wouldDo(raised, cells, terrain))
    return breach('obstacles', 'Dead units block the way.', `${fact} Dead units do not block.`, symptom);
  const isRightForFour = wouldDo(path, cells, terrainOf({ moves: 'four' }));
  if (isRightForFour) {
    const found = breach<RuleId>(
      rule,
      'The route never steps diagonally.',
      `${fact} That is right for four directions only.`,
      symptom,
    );
    return weakBeside(found, 'obstacles', ...(rule === 'shortest' ? [] : (['shortest'] as const)));
  }
  const found = breach<RuleId>(
    rule,
    cells.length === 0 ? 'A route that exists is not found.' : 'The route is longer than the shortest.',
    fact,
    symptom,
  );
  // Whoever shuns a cell that is free both goes the long way round and misses routes.
  return rule === 'shortest' ? weakBeside(found, 'obstacles', 'no-route') : weakBeside(found, 'obstacles');
}

/** All that is wrong. Known mistakes ask on other terrain. */
export function pathBreaches(path: Path, cells: readonly Point[], terrain: Terrain): Breach<RuleId>[] {
  const invalid = cells.length > 0 ? stepBreaches(path, cells, terrain) : [];
  if (invalid.length === 0) {
    const isRight = cells.length > 0 ? isShortest(path, cells, terrain) : wouldDo(path, cells, terrain);
    return isRight ? [] : [shortfall(path, cells, route(path, terrain), terrain)];
  }
  // A step that is not allowed is more useful to hear of than that there is no route.
  const isForbiddenStep = ['through-unit', 'diagonal'].includes(invalid[0]?.symptom as string);
  if (isForbiddenStep || route(path, terrain).length > 0) return invalid;
  return [
    breach(
      'no-route',
      'A route is returned where there is none.',
      `There is no route, but the answer has ${plural(cells.length, 'cell')}.`,
      'invented',
    ),
  ];
}

/** A route that is backwards, or lacks an end, may still be a shortest one round the obstacles. */
export function reviewPath(path: Path, cells: readonly Point[], choice: Choice): Review<RuleId> {
  const terrain = terrainOf(choice);
  const found = pathBreaches(path, cells, terrain);
  const whole = withEnds(cells, path.attacker, path.target, samePoint);
  const isMended = found.length > 0 && cells.length > 0 && stepBreaches(path, whole, terrain).length === 0;
  const exists = (): boolean => route(path, terrain).length > 0;
  const breaches = isMended ? [...found, ...pathBreaches(path, whole, terrain)] : found;
  if (found[0]?.symptom === 'through-unit' && !exists()) {
    const reason = `There is no route. ${found[0].reason}`;
    return {
      breaches: [
        weakBeside(
          breach<RuleId>('no-route', 'Without a route, a way through units is returned.', reason),
          'obstacles',
        ),
      ],
    };
  }
  if (found[0]?.symptom === 'invented' && cells.length > 2)
    return { breaches: [weakBeside(found[0], 'path-steps')] };
  function kept(): RuleId[] {
    const best = route(path, terrain);
    const isFar = cells.length > 1 && best.length > 2;
    const free = route({ ...path, units: [] }, terrain);
    return rulesWhere<RuleId>({
      'path-ends': cells.length > 1,
      'path-steps': isFar,
      obstacles: isFar && lengthOf(best, terrain) > lengthOf(free, terrain) + ROUNDING,
      shortest:
        isFar &&
        (isMended || found.length === 0
          ? breaches.every(({ symptom }) => symptom !== 'too-long')
          : whole.length <= best.length),
      'no-route': best.length === 0 && cells.length === 0,
    });
  }
  return { breaches, kept, notes: choice.moves === 'four' && cells.length > 0 ? [FOUR_NOTE] : [] };
}
